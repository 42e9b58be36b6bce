import type { FeatureModule } from "../feature-module.js";
import { lines } from "../probe-text.js";

export const operatorModule: FeatureModule<"operator-module"> = {
  name: "operator-module",
  summary: "Operations spelt as functions of the operator module",
  requires: ["arithmetic"],
  modules: ["operator"],
  signs: { words: "operator" },
  probes: [lines("import operator", "operator.add(1, 2)"), lines("import operator", "operator.lt(1, 2)")],
};
