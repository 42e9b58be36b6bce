import { assign, call, defineClass, dot, lambda, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { failure, type Site } from "../hooks.js";
import { installHook } from "../parts/changes.js";
import { SET_NAME } from "../parts/descriptors.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { body, lines } from "../probe-text.js";
import { show } from "../show.js";

/** `__set_name__` runs once for each name, only at creation, and from the type of the value. */
function nameDescriptors(builder: CaseBuilder): void {
  const { dice, descriptorClasses } = builder;
  if (descriptorClasses.length === 0) return;
  const type = dice.pick(descriptorClasses);
  const made = call(type.name, ...(type.builtin?.contents ?? []));
  const refusing = { ...SET_NAME, good: undefined, body: (site: Site) => [failure(site)] };
  if (dice.chance(0.6)) installHook(builder, dice.pick(type.mro), dice.chance(0.5) ? SET_NAME : refusing);
  const body = dice.pick([
    [assign("y", made), assign("x", "y")],
    [assign("x", made), assign("y", made)],
    [assign("x", made), assign("x.__set_name__", lambda("*args", call("print", str("own __set_name__"))))],
    [assign("x", call("staticmethod", made))],
  ]);
  builder.reserve(SCRATCH);
  const header: Term[] = dice.some([builder.anyClass().name], 0.6);
  builder.add(defineClass(SCRATCH, header, ...body), show(call("getattr", SCRATCH, str("y"), null)));
  if (dice.chance(0.3)) builder.add(assign(dot(SCRATCH, "x"), made));
}

export const setName: FeatureModule<"set-name"> = {
  name: "set-name",
  summary: "__set_name__ at class creation",
  signs: { words: "__set_name__" },
  probes: [
    lines(body("D", "def __set_name__(self, cls, name): print(name)"), "class A: x = D()"),
    lines(body("D", "def __set_name__(self, cls, name): cls.y = 1"), "class A: x = D()", "A.y"),
  ],
  steps: [{ name: "name-descriptors", weight: 3, generate: nameDescriptors }],
  favours: { "define-with-every-hook": 2 },
};
