import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const typesModule: FeatureModule<"types-module"> = {
  name: "types-module",
  summary: "The types module",
  isFine: true,
  modules: ["types"],
  signs: { words: "types" },
  probes: [lines("import types")],
};
