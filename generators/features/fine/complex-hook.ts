import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const complexHook: FeatureModule<"complex-hook"> = {
  name: "complex-hook",
  summary: "complex() and __complex__",
  requires: ["conversions"],
  isFine: true,
  signs: { words: "__complex__ complex" },
  probes: [
    withA("def __complex__(self): return complex(1, 2)", "complex(A())"),
    withA("def __float__(self): return 1.5", "complex(A())"),
  ],
};
