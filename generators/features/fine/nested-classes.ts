import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const nestedClasses: FeatureModule<"nested-classes"> = {
  name: "nested-classes",
  summary: "A class statement in the body of another",
  isFine: true,
  signs: { syntax: { class: (_, scope) => scope.owner !== undefined } },
  probes: [withA("class B: x = 1", "A.B.x")],
};
