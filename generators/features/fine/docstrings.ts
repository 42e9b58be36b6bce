import type { FeatureModule } from "../../feature-module.js";
import { lines, withA } from "../../probe-text.js";

export const docstrings: FeatureModule<"docstrings"> = {
  name: "docstrings",
  summary: "__doc__",
  requires: ["metadata"],
  isFine: true,
  signs: { words: "__doc__" },
  probes: [withA("'text'", "A.__doc__"), lines("def f(): 'text'", "f.__doc__")],
};
