/** Statements that call hooks: when each part of one is evaluated, and what runs as it is left. */

import {
  assign,
  assignAll,
  attempt,
  call,
  chain,
  def,
  defineClass,
  dict,
  dot,
  finallyDo,
  item,
  keyword,
  type Line,
  lambda,
  leave,
  list,
  loop,
  or,
  raise,
  returns,
  str,
  type Term,
  update,
  within,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { callBase, defineAndUse, printed, say, usableLines, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

const noted = (label: string, value: Term) => call("note", str(label), value);

const PLACE = dot(noted("object", "box"), "x");
const ITEM = item(noted("container", "box"), noted("key", 0));
const VALUE = noted("value", 1);

const ORDERED: readonly Line[] = [
  update(PLACE, "+", VALUE),
  update(ITEM, "+", VALUE),
  assign(PLACE, VALUE),
  assign(ITEM, VALUE),
  assignAll([PLACE, ITEM], VALUE),
  assign([PLACE, ITEM], [VALUE, noted("second value", 2)]),
  loop(PLACE, list(VALUE)),
  call(dot(noted("object", "box"), "f"), VALUE, keyword("k", noted("keyword", 2))),
  dict([noted("key", 0), PLACE]),
  chain(PLACE, "<", ITEM, "<", VALUE),
];

/** Each part of a target is evaluated once, and in its turn. */
function orderEvaluation(builder: CaseBuilder): void {
  const { dice } = builder;
  const hook = (name: string, signature: string, result: Term) =>
    assign(name, lambda(signature, or(say(name), result)));
  const members = usableMembers(builder, [
    assign(
      "x",
      call("property", lambda("self", noted("get x", 0)), lambda("self, value", say("set x", "value"))),
    ),
    assign("f", call("property", lambda("self", noted("get method", lambda("x, k", list("x", "k")))))),
    hook("__getitem__", "self, key", 1),
    hook("__setitem__", "self, key, value", null),
  ]);
  const lines = usableLines(builder, dice.sample(ORDERED, 4));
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

const EXITS: readonly Line[] = [
  returns(str("returned")),
  returns(str("returned")),
  leave("break"),
  leave("continue"),
  raise(call("KeyError", str("inside"))),
];

/** `__exit__` runs once however the block is left, and may swallow an error or raise its own. */
function leaveManager(builder: CaseBuilder): void {
  const { dice } = builder;
  const ending = () => dice.pick<Line>([returns(null), returns(true), raise("ValueError")]);
  const members = [
    def("__init__", "self, x", assign("self.x", "x")),
    def("__enter__", "self", say("enter", "self.x"), returns("self.x")),
    def("__exit__", "self, kind, error, _", say("exit", "self.x", "kind", "error"), ending()),
  ];
  const uses = dice.sample(EXITS, 2).map((exit) => {
    const inner = within(call("Manager", "turn"), "entered", exit);
    const block = dice.oneOf<Line>(
      () => inner,
      () => within(call("Manager", str("outer")), "outer", inner),
      () => ({ ...inner, items: [{ manager: call("Manager", str("first")) }, ...inner.items] }),
      () => finallyDo([inner], say("finally")),
    );
    return [def("run", "", loop("turn", [0, 1], block), returns(str("end"))), call("run")];
  });
  defineAndUse(builder, [defineClass("Manager", [], ...members)], uses);
}

/** A method raises one of the program's own errors, and a function handles it or lets it pass. */
function raiseAndHandle(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = dice.pick(["Exception", "KeyError", "AttributeError"]);
  const given = dice.pick<Term[]>([[], ["code"], [str("refused"), "code"]]);
  const start = [
    assign("self.code", "code"),
    ...dice.some([callBase(builder, ["Problem", base], "__init__", ...given)], 0.8),
  ];
  const members = [
    def("__init__", "self, code=0", ...start),
    ...dice.some([def("__str__", "self", returns(str("Problem.__str__")))], 0.3),
  ];
  const thrown = dice.pick([
    "Detail",
    call("Detail", 4),
    call("Problem", 4),
    call("Detail", keyword("code", 4)),
  ]);
  const seen = say("caught", "error", "error.args", "error.code", call("str", "error"));
  const handled = attempt(
    raise(thrown),
    dice.pick<Term>(["Problem", "Detail", base, ["TypeError", "Problem"]]),
    seen,
    ...dice.some([dice.pick([raise("error"), returns("error")])], 0.5),
  );
  defineAndUse(
    builder,
    [defineClass("Problem", [base], ...usableMembers(builder, members)), defineClass("Detail", ["Problem"])],
    [[def("run", "", dice.chance(0.5) ? handled : finallyDo([handled], say("finally"))), show(call("run"))]],
  );
}

export const STATEMENT_STEPS: readonly StepGenerator[] = [
  { name: "order-evaluation", weight: 0.8, generate: orderEvaluation },
  { name: "leave-with-block", weight: 1.2, generate: leaveManager },
  { name: "raise-and-handle", weight: 0.8, generate: raiseAndHandle },
];
