import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const dictDisplays: FeatureModule<"dict-displays"> = {
  name: "dict-displays",
  summary: "Unpacking into a dictionary, as in {**a}",
  isFine: true,
  signs: { syntax: { dict: ({ entries }) => entries.some(({ key }) => !key) } },
  probes: [lines("x = {'k': 1}", "{**x}")],
};
