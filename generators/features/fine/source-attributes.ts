import {
  assign,
  call,
  compare,
  def,
  defineClass,
  del,
  dot,
  type Line,
  loop,
  str,
  update,
} from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { defineAndUse, usableMembers } from "../../parts/own-classes.js";
import { withA } from "../../probe-text.js";
import { show } from "../../show.js";

/** The compiler lists what is stored through the name `self`, whatever that is bound to. */
const MEMBERS: readonly Line[] = [
  def("f", "self", assign("self.y", 1), assign("self.x", "self.read")),
  def("g", "this", assign("this.other", 1)),
  def("h", "self", def("inner", "", assign("self.nested", 1)), del("self.deleted")),
  def("i", "self", update("self.added", "+", 1), assign("self.y.deeper", 1)),
  def("j", "self", loop(["self.first", "self.second"], []), assign("self.__p", 1)),
  defineClass("Inner", [], def("f", "self", assign("self.inner", 1))),
];

function describeSource(builder: CaseBuilder): void {
  const members = usableMembers(builder, builder.dice.sample(MEMBERS, 2));
  // The line itself depends on where the case stands in a script.
  const lineOf = (owner: string) => dot(owner, "__firstlineno__");
  defineAndUse(
    builder,
    [defineClass("Base", [], ...members), defineClass("Sub", ["Base"])],
    [
      show([call("sorted", "Base.__static_attributes__"), "Sub.__static_attributes__"]),
      show([call("type", lineOf("Base")), compare(lineOf("Sub"), ">", 0)]),
      [assign("Base.__module__", str("elsewhere")), call("hasattr", "Base", str("__firstlineno__"))],
    ],
  );
}

export const sourceAttributes: FeatureModule<"source-attributes"> = {
  name: "source-attributes",
  summary: "A class's __static_attributes__ and __firstlineno__",
  requires: ["metadata"],
  since: "3.13",
  isFine: true,
  signs: { words: "__static_attributes__ __firstlineno__" },
  probes: [
    withA("def f(self): self.x = 1", "A.__static_attributes__"),
    withA("pass", "A.__firstlineno__ > 0"),
  ],
  steps: [{ name: "describe-source", weight: 1.5, generate: describeSource }],
};
