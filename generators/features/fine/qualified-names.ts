import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const qualifiedNames: FeatureModule<"qualified-names"> = {
  name: "qualified-names",
  summary: "__qualname__",
  requires: ["metadata"],
  isFine: true,
  signs: { words: "__qualname__" },
  probes: [withA("pass", "A.__qualname__"), withA("def f(self): pass", "A.f.__qualname__")],
};
