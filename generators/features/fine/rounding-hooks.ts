import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const roundingHooks: FeatureModule<"rounding-hooks"> = {
  name: "rounding-hooks",
  summary: "__round__, __trunc__, __floor__ and __ceil__",
  requires: ["conversions"],
  isFine: true,
  signs: { words: "__round__ __trunc__ __floor__ __ceil__ round" },
  probes: [
    withA("def __round__(self): return 1", "round(A())"),
    withA("def __floor__(self): return 1", "import math", "math.floor(A())"),
    withA("def __trunc__(self): return 1", "import math", "math.trunc(A())"),
  ],
};
