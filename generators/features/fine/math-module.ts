import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const mathModule: FeatureModule<"math-module"> = {
  name: "math-module",
  summary: "The math module",
  isFine: true,
  modules: ["math"],
  signs: { words: "math" },
  probes: [lines("import math")],
};
