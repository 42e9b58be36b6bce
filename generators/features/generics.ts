import { assign, call, defineClass, item, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { drawBoxMembers, usesOfBox } from "../parts/generic-classes.js";
import { defineAndSample, drawBase, namesOf } from "../parts/library-classes.js";
import { lines } from "../probe-text.js";

function defineGeneric(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = drawBase(builder, 0.7, () => true);
  const generic = dice.weighted([
    [20, item("typing.Generic", "T")],
    [1, item("typing.Generic", dice.pick([["T", "T"], "int"]))],
  ]);
  const bases = dice.sample([generic, ...namesOf(base)], 2);
  const definition = defineClass("Box", bases, ...drawBoxMembers(builder, base));
  if (builder.once("type-variable", assign("T", call("typing.TypeVar", str("T")))))
    defineAndSample(builder, ["Box"], [definition], usesOfBox(builder, base), 7);
}

const BOX = lines("import typing", "T = typing.TypeVar('T')", "class A(typing.Generic[T]): pass");

export const generics: FeatureModule<"generics"> = {
  name: "generics",
  summary: "Subclasses of typing.Generic",
  requires: ["class-getitem", "typing-module"],
  themeChance: 0.03,
  signs: { words: "typing.Generic typing.TypeVar" },
  probes: [`${BOX}type(A[int]()) is A\n`, `${BOX}A.__parameters__ == (T,)\n`],
  steps: [{ name: "define-generic", weight: 10, generate: defineGeneric }],
};
