/** Statements that call hooks: what runs as one is left. */

import {
  assign,
  attempt,
  call,
  def,
  defineClass,
  finallyDo,
  item,
  keyword,
  type Line,
  leave,
  loop,
  raise,
  returns,
  str,
  type Term,
  within,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { callBase, defineAndUse, say, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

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
    // The store to the target is already inside the block, and fails for all but the plain name.
    const target = dice.chance(0.8)
      ? "entered"
      : dice.pick<Term>([["first", "second"], "turn.x", item("turn", 0)]);
    const inner = within(call("Manager", "turn"), target, exit);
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
  { name: "leave-with-block", weight: 1.2, generate: leaveManager },
  { name: "raise-and-handle", weight: 0.8, generate: raiseAndHandle },
];
