import type { FeatureModule } from "../../feature-module.js";
import { withA, withMeta } from "../../probe-text.js";

export const instanceCheckHooks: FeatureModule<"instance-check-hooks"> = {
  name: "instance-check-hooks",
  summary: "__instancecheck__ and __subclasscheck__",
  requires: ["instance-checks"],
  isFine: true,
  signs: { words: "__instancecheck__ __subclasscheck__" },
  probes: [
    withMeta("def __instancecheck__(cls, value): return True", "isinstance(1, A)"),
    withMeta("def __subclasscheck__(cls, other): return True", "issubclass(int, A)"),
    withA("def __instancecheck__(self, value): return True", "isinstance(1, A())"),
  ],
};
