import type { FeatureModule } from "../../feature-module.js";
import { lines, withA } from "../../probe-text.js";

export const lengthHints: FeatureModule<"length-hints"> = {
  name: "length-hints",
  summary: "__length_hint__",
  requires: ["iteration"],
  isFine: true,
  signs: { words: "__length_hint__" },
  probes: [
    lines("iter([1]).__length_hint__()"),
    withA(
      ["def __iter__(self): return iter([])", "def __length_hint__(self): return print(1) or 0"],
      "list(A())",
    ),
  ],
};
