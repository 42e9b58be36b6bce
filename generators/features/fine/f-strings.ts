import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { lines } from "../../probe-text.js";

export const fStrings: FeatureModule<"f-strings"> = {
  name: "f-strings",
  summary: "Formatted string literals",
  isFine: true,
  signs: { syntax: { fstring: always } },
  probes: [lines("x = 1", "f'{x}'")],
};
