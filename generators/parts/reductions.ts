/** How cases look at what `__reduce_ex__` and `__getstate__` give. */

import {
  assign,
  call,
  compare,
  def,
  each,
  item,
  keyword,
  list,
  returns,
  send,
  slice,
  starred,
  type Term,
  when,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { show } from "../show.js";

/** `show` names only the type of a dictionary or a function, and here they are what matters. The order of attributes is private. */
const UNFOLD = def(
  "unfold",
  "value",
  assign("kind", call("type", "value")),
  when(compare("kind", "is", "tuple"), returns(each(call("unfold", "part"), "part", "value"))),
  when(
    compare("kind", "is", "dict"),
    returns(call("sorted", each(show(["key", item("value", "key")]), "key", "value"), keyword("key", "str"))),
  ),
  when(compare("kind", "is", call("type", "show")), returns("value.__name__")),
  returns(show("value")),
);

export function unfold(builder: CaseBuilder, value: Term): Expression {
  builder.once("unfold", UNFOLD);
  return call("unfold", value);
}

/** Protocols 0 and 1 take one route, and the later ones another. */
export const drawProtocolNumber = ({ dice }: CaseBuilder): number => dice.pick([0, 1, 2, 2, 2, 3, 4, 5]);

export const reduced = (subject: Term, protocol: Term): Expression =>
  send(subject, "__reduce_ex__", protocol);

/** The new object that a reduction describes, before it is given its state. */
export const remade = (reduction: Term): Expression =>
  each(show(call(item("parts", 0), starred(item("parts", 1)))), "parts", list(reduction));

/** The first of the list items and of the dictionary items, which must come as iterators. */
export const firstItems = (reduction: Term): Expression =>
  each(
    show(call("next", "items", null)),
    "items",
    item(reduction, slice(3, null)),
    compare("items", "is not", null),
  );
