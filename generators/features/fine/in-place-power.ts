import type { FeatureModule } from "../../feature-module.js";
import { lines, withA } from "../../probe-text.js";

export const inPlacePower: FeatureModule<"in-place-power"> = {
  name: "in-place-power",
  summary: "The operators **= and @=",
  requires: ["in-place"],
  isFine: true,
  signs: {
    words: "__ipow__ __imatmul__",
    syntax: { augmentedAssign: ({ operator }) => operator === "**" || operator === "@" },
  },
  probes: [
    lines("x = 2", "x **= 3", "x"),
    withA("def __imatmul__(self, other): return 1", "a = A()", "a @= 2", "a"),
  ],
};
