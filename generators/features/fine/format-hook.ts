import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const formatHook: FeatureModule<"format-hook"> = {
  name: "format-hook",
  summary: "__format__",
  requires: ["formatting"],
  isFine: true,
  signs: { words: "__format__" },
  probes: [
    withA("def __format__(self, spec): return 'a'", "format(A())"),
    withA("def __format__(self, spec): return 'a'", "'{}'.format(A())"),
  ],
};
