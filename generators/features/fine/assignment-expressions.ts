import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { lines } from "../../probe-text.js";

export const assignmentExpressions: FeatureModule<"assignment-expressions"> = {
  name: "assignment-expressions",
  summary: "The := operator",
  isFine: true,
  signs: { syntax: { named: always } },
  probes: [lines("def f(): return [(x := 1), x]", "f()")],
};
