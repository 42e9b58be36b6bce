import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const classQualnames: FeatureModule<"class-qualnames"> = {
  name: "class-qualnames",
  summary: "The __qualname__ of a class",
  requires: ["qualified-names"],
  isFine: true,
  signs: { attributes: { __qualname__: ({ object }, scope) => scope.isClass(object) } },
  probes: [withA("pass", "A.__qualname__"), withA("class B: pass", "A.B.__qualname__")],
};
