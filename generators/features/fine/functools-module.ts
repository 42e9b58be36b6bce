import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const functoolsModule: FeatureModule<"functools-module"> = {
  name: "functools-module",
  summary: "The functools module",
  isFine: true,
  modules: ["functools"],
  signs: { words: "functools" },
  probes: [lines("import functools")],
};
