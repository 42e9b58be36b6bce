import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const slotNames: FeatureModule<"slot-names"> = {
  name: "slot-names",
  summary: "The __slotnames__ that reducing an instance leaves on its class",
  requires: ["reduction"],
  isFine: true,
  signs: { words: "__slotnames__" },
  probes: [withA("pass", "x = A().__reduce_ex__(2)", "A.__slotnames__")],
};
