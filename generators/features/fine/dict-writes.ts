import type { FeatureModule } from "../../feature-module.js";
import { isInstanceDict } from "../../inspection/queries.js";
import { withA } from "../../probe-text.js";

export const dictWrites: FeatureModule<"dict-writes"> = {
  name: "dict-writes",
  summary: "Changing an instance through its __dict__",
  requires: ["instance-dict"],
  isFine: true,
  signs: {
    itemWrite: isInstanceDict,
    attributes: {
      "clear update pop popitem setdefault": ({ object }, scope) => isInstanceDict(object, scope),
    },
  },
  probes: [
    withA("pass", "a = A()", "a.__dict__['x'] = 1", "a.x"),
    withA("pass", "a = A()", "a.__dict__.update({'x': 1})", "a.x"),
  ],
};
