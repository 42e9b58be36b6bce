import type { FeatureModule } from "../../feature-module.js";
import { isOnFunction } from "../../inspection/queries.js";
import { lines } from "../../probe-text.js";

const F = "def f(x=1): pass";

export const functionWrites: FeatureModule<"function-writes"> = {
  name: "function-writes",
  summary: "Setting attributes of a function",
  requires: ["function-attributes"],
  isFine: true,
  signs: { writes: { "*": isOnFunction } },
  probes: [lines(F, "f.x = 1", "f.x")],
};
