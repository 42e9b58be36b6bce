/** When each part of a statement or an expression is evaluated. Every compiler decides that anew. */

import {
  annotate,
  assign,
  assignAll,
  binary,
  call,
  chain,
  compare,
  decorated,
  def,
  defineClass,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  lambda,
  list,
  loop,
  or,
  slice,
  starred,
  str,
  type Term,
  update,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { defineAndUse, printed, say, usableLines, usableMembers } from "../parts/own-classes.js";

const noted = (label: string, value: Term) => call("note", str(label), value);

const BOX = noted("object", "box");
const PLACE = dot(BOX, "x");
const ITEM = item(noted("container", "box"), noted("key", 0));
const VALUE = noted("value", 1);
const METHOD = dot(BOX, "f");
const KEYWORD = keyword("k", noted("keyword", 2));
const DECORATOR = noted("decorator", lambda("made", noted("decorated", "made")));

const STORES: readonly Line[] = [
  update(PLACE, "+", VALUE),
  update(ITEM, "+", VALUE),
  // The result is stored, even though it is the object that was read.
  update(dot(BOX, "items"), "+", list(VALUE)),
  assign(PLACE, VALUE),
  assign(ITEM, VALUE),
  assignAll([PLACE, ITEM], VALUE),
  assign([PLACE, ITEM], [VALUE, noted("second value", 2)]),
  loop(PLACE, list(VALUE)),
  del(ITEM),
];

const EXPRESSIONS: readonly Line[] = [
  call(METHOD, VALUE),
  call(METHOD, VALUE),
  call(METHOD, VALUE, KEYWORD),
  call(METHOD, starred(list(VALUE)), KEYWORD),
  call(METHOD, VALUE, { value: dict([noted("name", str("k")), PLACE]) }),
  dict([noted("key", 0), PLACE]),
  chain(PLACE, "<", ITEM, "<", VALUE),
  compare(VALUE, "in", list(PLACE, ITEM)),
  binary(PLACE, "-", ITEM),
  item(list(VALUE), slice(PLACE, ITEM)),
];

const DEFINITIONS: readonly Line[] = [
  defineClass("Part", [], annotate("x", noted("annotation", "int"), VALUE)),
  defineClass(
    "Part",
    [noted("base", "object"), keyword("metaclass", noted("metaclass", "type"))],
    say("body"),
  ),
  decorated(DECORATOR, defineClass("Part", [noted("base", "object")], say("body"))),
  decorated(DECORATOR, {
    ...def("part", "x"),
    parameters: [{ name: "x", passing: "positional", default: VALUE }],
  }),
];

/** Each part is evaluated once, and in its turn. */
function orderEvaluation(builder: CaseBuilder): void {
  const { dice } = builder;
  const hook = (name: string, signature: string, result: Term) =>
    assign(name, lambda(signature, or(say(name), result)));
  const property = (name: string, value: Term) =>
    assign(
      name,
      call(
        "property",
        lambda("self", noted(`${name} is read`, value)),
        lambda("self, value", say(`${name} is set`, "value")),
      ),
    );
  const members = usableMembers(builder, [
    property("x", 0),
    property("items", list()),
    property("f", lambda("x, k=0", list("x", "k"))),
    hook("__getitem__", "self, key", 1),
    hook("__setitem__", "self, key, value", null),
    hook("__delitem__", "self, key", null),
  ]);
  const drawn = [...dice.sample(STORES, 3), ...dice.sample(EXPRESSIONS, 2), dice.pick(DEFINITIONS)];
  const lines = usableLines(builder, drawn);
  defineAndUse(
    builder,
    [
      assign("note", lambda("label, value", or(call("print", "label"), "value"))),
      defineClass("Box", [], ...members),
      assign("box", call("Box")),
    ],
    dice.chance(0.5) ? lines : [[def("run", "box", ...lines.map(printed)), call("run", "box")]],
  );
}

export const EVALUATION_ORDER_STEPS: readonly StepGenerator[] = [
  { name: "order-evaluation", weight: 0.9, generate: orderEvaluation },
];
