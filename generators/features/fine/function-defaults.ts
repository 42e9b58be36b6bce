import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const F = "def f(x=1): pass";

export const functionDefaults: FeatureModule<"function-defaults"> = {
  name: "function-defaults",
  summary: "__defaults__ and __kwdefaults__",
  requires: ["function-attributes"],
  isFine: true,
  signs: { words: "__defaults__ __kwdefaults__" },
  probes: [lines(F, "f.__defaults__"), lines(F, "f.__kwdefaults__")],
};
