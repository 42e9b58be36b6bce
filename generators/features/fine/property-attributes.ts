import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const GETTER = "def get(self): return 1";

export const propertyAttributes: FeatureModule<"property-attributes"> = {
  name: "property-attributes",
  summary: "fget, fset and fdel",
  requires: ["properties"],
  isFine: true,
  signs: { words: ".fget .fset .fdel" },
  probes: [lines(GETTER, "property(get).fget is get"), lines(GETTER, "property(get).fset")],
};
