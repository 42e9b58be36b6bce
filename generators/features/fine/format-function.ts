import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const formatFunction: FeatureModule<"format-function"> = {
  name: "format-function",
  summary: "The format function",
  requires: ["formatting"],
  isFine: true,
  signs: { words: "format" },
  probes: [lines("format(1)")],
};
