import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const exceptionChaining: FeatureModule<"exception-chaining"> = {
  name: "exception-chaining",
  summary: "__cause__, __suppress_context__ and __traceback__",
  isFine: true,
  signs: { words: "__cause__ __suppress_context__ __traceback__" },
  probes: [lines("ValueError().__cause__"), lines("ValueError().__suppress_context__")],
};
