import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const indexHook: FeatureModule<"index-hook"> = {
  name: "index-hook",
  summary: "__index__",
  requires: ["conversions"],
  isFine: true,
  signs: { words: "__index__" },
  probes: [
    withA("def __index__(self): return 1", "[2, 3][A()]"),
    withA("def __index__(self): return 1", "'ab'[A()]"),
    withA("def __index__(self): return 1", "bin(A())"),
  ],
};
