import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const gcModule: FeatureModule<"gc-module"> = {
  name: "gc-module",
  summary: "gc.collect()",
  isFine: true,
  isUnmodelled: true,
  modules: ["gc"],
  signs: { words: "gc" },
  probes: [lines("import gc", "collected = gc.collect()")],
};
