import {
  assign,
  attempt,
  call,
  decorated,
  def,
  defineClass,
  dot,
  type Line,
  returns,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { lines, withA } from "../probe-text.js";

const ENDLESS = call("Endless");

const LOOPS: readonly (readonly [member: Line, trigger: Line])[] = [
  [def("__getattr__", "self, name", returns("self.other")), dot(ENDLESS, "x")],
  [def("__getattribute__", "self, name", returns("self.other")), dot(ENDLESS, "x")],
  [def("__setattr__", "self, name, value", assign("self.other", "value")), assign(dot(ENDLESS, "x"), 1)],
  [decorated("property", def("x", "self", returns("self.x"))), dot(ENDLESS, "x")],
  [def("__init__", "self", ENDLESS), ENDLESS],
  [def("__repr__", "self", returns(call("repr", "self"))), call("repr", ENDLESS)],
  [def("__call__", "self", returns(call("self"))), call(ENDLESS)],
];

function recurse(builder: CaseBuilder): void {
  const [member, trigger] = builder.dice.pick(LOOPS);
  builder.once(
    "Endless",
    defineClass("Endless", [], member),
    attempt(trigger, "RecursionError", call("print", str("too deep"))),
  );
}

export const recursion: FeatureModule<"recursion"> = {
  name: "recursion",
  summary: "Hooks that recurse without end",
  requires: ["getattr-hook"],
  themeChance: 0.02,
  signs: { words: "RecursionError" },
  probes: [
    lines("def f(): f()", "try: f()", "except RecursionError: print(1)"),
    withA("def f(self): self.f()", "try: A().f()", "except RecursionError: print(1)"),
  ],
  steps: [{ name: "recurse", weight: 6, generate: recurse }],
};
