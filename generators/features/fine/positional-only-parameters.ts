import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const positionalOnlyParameters: FeatureModule<"positional-only-parameters"> = {
  name: "positional-only-parameters",
  summary: "Parameters that come before /",
  isFine: true,
  signs: { syntax: { function: ({ parameters }) => parameters[0]?.passing === "positionalOnly" } },
  probes: [lines("def f(x, /, y): return x", "f(1, y=2)")],
};
