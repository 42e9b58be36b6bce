import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const mroAttribute: FeatureModule<"mro-attribute"> = {
  name: "mro-attribute",
  summary: "__mro__",
  requires: ["hierarchy-attributes"],
  isFine: true,
  signs: { words: "__mro__" },
  probes: [withA("pass", "A.__mro__[0] is A")],
};
