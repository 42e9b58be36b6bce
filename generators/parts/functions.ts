/** The function `g`, which steps inspect, bind and wrap. */

import {
  type Argument,
  assign,
  call,
  compare,
  def,
  dot,
  keyword,
  type Line,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { builtinRepr, show } from "../show.js";

/** A closure with a docstring. */
function defineG(signature: string): Line[] {
  const g = def("g", signature, str("About g."), returns(list("n", show("self"), "k", "flag")));
  return [def("outer", "n", g, returns("g")), assign("g", call("outer", 0))];
}

const FULL_G = defineG("self, k=1, *args, flag=2");

const PLAIN_G = defineG("self, k=1, flag=2");

/** Adds steps that may use the function `g`. */
export const withG = (builder: CaseBuilder, ...lines: Line[]): boolean =>
  builder.allows(lines) &&
  builder.once("g", ...(builder.has("keyword-only-parameters") ? FULL_G : PLAIN_G)) &&
  builder.add(...lines);

export function useWrapper(builder: CaseBuilder, wrapper: string): void {
  const { dice } = builder;
  const wrapped = call(wrapper, dice.chance(0.85) ? "g" : "a");
  const seen = dice.weighted<Term>([
    [
      3,
      dot(
        wrapped,
        dice.pick([
          "__func__",
          "__wrapped__",
          "__name__",
          "__qualname__",
          "__module__",
          "__isabstractmethod__",
        ]),
      ),
    ],
    [1, call("sorted", dot(wrapped, "__dict__"))],
    [0.5, compare(dot(wrapped, "__doc__"), "is", null)],
    [1, call(wrapped, "a")],
    [3, call(send(wrapped, "__get__", ...dice.pick<Term[]>([["a"], [null, "A"], ["a", "B"], ["A"]])), 3)],
    [1, call(wrapper, ...dice.pick<Argument[]>([[], ["g", 1], [keyword("function", "g")]]))],
    [0.7, send(call(`${wrapper}.__new__`, wrapper), "__get__", "a")],
    [1, builtinRepr(wrapped)],
  ]);
  withG(builder, show(seen));
}

export const WRAPPER_FIELDS =
  "__func__ __wrapped__ __name__ __module__ __dict__ __annotations__ __annotate__ __isabstractmethod__";
