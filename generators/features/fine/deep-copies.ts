import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const deepCopies: FeatureModule<"deep-copies"> = {
  name: "deep-copies",
  summary: "copy.deepcopy and __deepcopy__",
  requires: ["copy"],
  isFine: true,
  signs: { words: "copy.deepcopy __deepcopy__" },
  probes: [
    withA("pass", "import copy", "a = A()", "a.x = [1]", "copy.deepcopy(a).x is a.x"),
    withA("def __deepcopy__(self, memo): return 1", "import copy", "copy.deepcopy(A())"),
  ],
};
