import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const superAttributes: FeatureModule<"super-attributes"> = {
  name: "super-attributes",
  summary: "__thisclass__ and __self_class__",
  requires: ["super"],
  isFine: true,
  signs: { words: "__thisclass__ __self_class__" },
  probes: [
    withA("pass", "super(A, A()).__thisclass__ is A"),
    withA("pass", "super(A, A()).__self_class__ is A"),
  ],
};
