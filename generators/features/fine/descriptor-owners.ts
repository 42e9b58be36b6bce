import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const descriptorOwners: FeatureModule<"descriptor-owners"> = {
  name: "descriptor-owners",
  summary: "The __objclass__ of a built-in descriptor",
  requires: ["builtin-descriptors"],
  isFine: true,
  signs: { words: "__objclass__" },
  probes: [lines("str.upper.__objclass__ is str"), lines("int.__add__.__objclass__ is int")],
};
