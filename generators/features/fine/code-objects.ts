import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const F = "def f(x=1): pass";

export const codeObjects: FeatureModule<"code-objects"> = {
  name: "code-objects",
  summary: "A function's __code__",
  requires: ["function-attributes"],
  isFine: true,
  signs: { words: "__code__" },
  probes: [lines(F, "f.__code__.co_name"), lines(F, "f.__code__ is f.__code__")],
};
