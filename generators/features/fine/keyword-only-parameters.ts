import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const keywordOnlyParameters: FeatureModule<"keyword-only-parameters"> = {
  name: "keyword-only-parameters",
  summary: "Parameters that come after *args",
  isFine: true,
  signs: {
    syntax: { function: ({ parameters }) => parameters.some(({ passing }) => passing === "keywordOnly") },
  },
  probes: [lines("def f(x=1, *args, y=2): return y", "f(y=3)")],
};
