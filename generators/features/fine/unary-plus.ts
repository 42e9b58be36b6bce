import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const unaryPlus: FeatureModule<"unary-plus"> = {
  name: "unary-plus",
  summary: "The unary + operator",
  requires: ["arithmetic"],
  isFine: true,
  signs: { words: "__pos__", syntax: { unary: ({ operator }) => operator === "+" } },
  probes: [lines("x = 1", "+x")],
};
