import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const unboundSuper: FeatureModule<"unbound-super"> = {
  name: "unbound-super",
  summary: "super with one argument",
  requires: ["super"],
  isFine: true,
  signs: { calls: { super: ({ args }) => args.length === 1 } },
  probes: [withA("pass", "type(super(A)) is super")],
};
