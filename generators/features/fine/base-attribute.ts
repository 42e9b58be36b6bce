import type { FeatureModule } from "../../feature-module.js";
import { B_OF_A, withA } from "../../probe-text.js";

export const baseAttribute: FeatureModule<"base-attribute"> = {
  name: "base-attribute",
  summary: "__base__",
  requires: ["hierarchy-attributes"],
  isFine: true,
  signs: { words: "__base__" },
  probes: [withA("pass", B_OF_A, "B.__base__ is A")],
};
