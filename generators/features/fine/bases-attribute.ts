import type { FeatureModule } from "../../feature-module.js";
import { B_OF_A, withA } from "../../probe-text.js";

export const basesAttribute: FeatureModule<"bases-attribute"> = {
  name: "bases-attribute",
  summary: "The __bases__ of a class",
  isFine: true,
  signs: { words: "__bases__" },
  probes: [withA("pass", B_OF_A, "B.__bases__[0] is A")],
};
