import {
  assign,
  assignAll,
  call,
  compare,
  declare,
  def,
  defineClass,
  each,
  finallyDo,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
  term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { defineAndUse } from "../parts/own-classes.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

/** Inspection cannot tell that these names hold classes. */
const qualifiedName = (builder: CaseBuilder, type: string) =>
  builder.has("class-qualnames") ? [`${type}.__qualname__`] : [];

/** Members of `Made`, each with a way to look at it through `made`. */
function drawMembers(builder: CaseBuilder): (readonly [member: Line, seen: Term])[] {
  const called = (name: string) => send(call("made"), name);
  const inherited = send(call("super"), "f");
  const inner = defineClass("Inner", [], def("f", "self", returns("x")));
  const all: (readonly [Line, Term])[] = [
    // The body's own `x` hides the function's from the body, but not from the scopes inside it.
    [assign(["x", "y"], [list("n"), each("x", "_", [0])]), ["made.x", "made.y"]],
    [assign("z", list("x", "n")), "made.z"],
    [def("read", "self", returns(list("n", "x"))), called("read")],
    [
      def("change", "self", declare("nonlocal", "n"), assign("n", list("n")), returns("n")),
      [called("change"), called("change")],
    ],
    [def("f", "self", returns(list("n", inherited))), called("f")],
    [def("f", "self", returns(list(call(lambda("", "self")), inherited))), called("f")],
    [def("own", "self", returns(compare("__class__", "is", "Made"))), called("own")],
    [def("same", "self", returns(call("Made"))), compare(call("type", called("same")), "is", "made")],
    [inner, send(call("made.Inner"), "f")],
    [inner, ["made.Inner.f.__qualname__", ...qualifiedName(builder, "made.Inner")]],
    [assign("names", ["__module__", "__qualname__"]), "made.names"],
  ];
  return builder.dice
    .sample(all, 5)
    .filter(([member, seen]) => builder.allows([defineClass("Made", [], member), term(seen)]));
}

/** Each call makes a new class, with variables and a `__class__` cell of its own. */
function makeInFunction(builder: CaseBuilder): void {
  const { dice } = builder;
  const members = drawMembers(builder);
  const definition = defineClass("Made", ["base"], ...members.map(([member]) => member));
  const body = [
    ...dice.some([declare("global", "Made")], 0.25),
    assign("x", str("the function's x")),
    dice.chance(0.2) ? finallyDo([definition], assign("x", str("rebound"))) : definition,
    returns("Made"),
  ];
  defineAndUse(
    builder,
    [
      assignAll(["x", "Made"], str("global")),
      defineClass("Plain", [], assign("f", lambda("self", str("Plain.f")))),
      def("make", "n, base", ...body),
      assign("first", call("make", 1, "Plain")),
      assign("second", call("make", 2, dice.pick(["Plain", "first"]))),
    ],
    [...members.map(([, seen]) => seen), ...qualifiedName(builder, "made")].map((seen) =>
      each(show(seen), "made", ["first", "second"]),
    ),
  );
}

export const localClasses: FeatureModule<"local-classes"> = {
  name: "local-classes",
  summary: "Classes inside functions, and the variables that their bodies and methods see",
  signs: { syntax: { class: (_, scope) => scope.callable !== undefined } },
  probes: [
    lines("def make():", "    class A: x = 1", "    return A", "make().x"),
    lines("def make(n):", "    class A:", "        def f(self): return n", "    return A", "make(1)().f()"),
  ],
  steps: [{ name: "make-in-function", weight: 4, weightElsewhere: 1.1, generate: makeInFunction }],
};
