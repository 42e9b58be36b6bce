import {
  assign,
  call,
  decorated,
  def,
  defineClass,
  dict,
  lambda,
  list,
  or,
  returns,
  send,
  str,
  type Term,
  term,
} from "../../program/build.js";
import type { Expression, StatementOf } from "../../program/syntax.js";
import { someNode } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Scope } from "../inspection/scope.js";
import { defineAndUse, say } from "../parts/own-classes.js";
import { body, lines } from "../probe-text.js";
import { show } from "../show.js";

/** `tag("outer")` says when it is evaluated, and its result says when it is applied. */
const defineTag = (result: Term) =>
  def(
    "tag",
    "label",
    say("evaluate", "label"),
    returns(lambda("target", or(say("apply", "label", "target"), result))),
  );

const tagged = <Definition extends StatementOf<"function" | "class">>(
  builder: CaseBuilder,
  definition: Definition,
) =>
  ["inner", ...builder.dice.some(["outer"], 0.5)].reduce(
    (so, label) => decorated(call("tag", str(label)), so),
    definition,
  );

/** The name gets what the decorator returns, and the methods keep the class that was written. */
function decorateClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const subclass = call("type", str("Wrapped"), ["target"], dict());
  const result = dice.pick(builder.usable<Term>(["target", subclass, subclass, lambda("", call("target"))]));
  const own = builder.has("super") ? "__class__" : call("type", "self");
  const members = [say("body"), def("f", "self", returns(own))];
  defineAndUse(
    builder,
    [defineTag(result), tagged(builder, defineClass("Tagged", [], ...members))],
    [show(["Tagged", send(call("Tagged"), "f")])],
  );
}

/** What the decorator returns binds or not by its own type. */
function decorateMethod(builder: CaseBuilder): void {
  const { dice } = builder;
  const wrapper = lambda("*args", list("label", call("target", "*args")));
  const wraps = call(call("functools.wraps", "target"), wrapper);
  const result = dice.pick(
    builder.usable<Term>([wrapper, wrapper, wraps, call("Caller", "target"), "target"]),
  );
  const caller = defineClass(
    "Caller",
    [],
    def("__init__", "self, target", assign("self.target", "target")),
    def("__call__", "self, *args", returns(send("self", "target", "*args"))),
  );
  const needsCaller = someNode(term(result), (node) => node.kind === "name" && node.name === "Caller");
  const method = tagged(builder, def("f", "*args", returns("args")));
  const [outermost] = builder.usable(dice.some([dice.pick(["classmethod", "staticmethod"])], 0.4));
  defineAndUse(
    builder,
    [
      ...(needsCaller ? [caller] : []),
      defineTag(result),
      defineClass("Tagged", [], outermost ? decorated(outermost, method) : method),
    ],
    [show([send(call("Tagged"), "f", 1), send("Tagged", "f", 1)])],
  );
}

/** One of the program's functions, or the result of calling one. */
function isOwn(decorator: Expression, scope: Scope): boolean {
  return scope.valueOf(decorator.kind === "call" ? decorator.callee : decorator).kind === "function";
}

const hasOwnDecorator = ({ decorators }: StatementOf<"function" | "class">, scope: Scope) =>
  decorators.some((decorator) => isOwn(decorator, scope));

export const decorators: FeatureModule<"decorators"> = {
  name: "decorators",
  summary: "The program's own decorators, on classes and methods",
  signs: { syntax: { function: hasOwnDecorator, class: hasOwnDecorator } },
  probes: [
    lines("def one(target): return 1", "@one", "class A: pass", "A"),
    lines("def one(target): return 1", body("A", "@one", "def f(self): pass"), "A.f"),
  ],
  steps: [
    { name: "decorate-class", weight: 2, weightElsewhere: 0.9, generate: decorateClass },
    { name: "decorate-method", weight: 2, weightElsewhere: 0.7, generate: decorateMethod },
  ],
};
