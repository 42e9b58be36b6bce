import { assign, call, compare, defineClass, each, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";

/** A private name takes the class's name, less its leading underscores. */
function tryPrivateSlots(builder: CaseBuilder): void {
  const { dice } = builder;
  const name = dice.pick(["_Z", "__Z", "__", "Z_"]);
  const slot = dice.pick(["__p", "__p_", "__p__", "_p", "é"]);
  const slots = each("key", "key", call("sorted", `${name}.__dict__`), compare(str(slot), "in", "key"));
  builder.add(defineClass(name, [], assign("__slots__", [str(slot)])), slots);
}

export const privateNames: FeatureModule<"private-names"> = {
  name: "private-names",
  summary: "Mangling of names that start with two underscores",
  themeChance: 0.06,
  signs: { words: "__private" },
  probes: [withA("__x = 1", "A._A__x"), withA("__x = 1", "hasattr(A, '__x')")],
  steps: [{ name: "try-private-slots", weight: 2, uses: ["class-dict"], generate: tryPrivateSlots }],
};
