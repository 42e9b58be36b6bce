import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const vars: FeatureModule<"vars"> = {
  name: "vars",
  summary: "The vars function",
  isFine: true,
  signs: { words: "vars" },
  probes: [withA("pass", "a = A()", "a.x = 1", "vars(a)['x']"), withA("x = 1", "vars(A)['x']")],
};
