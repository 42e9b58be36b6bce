import type { FeatureModule } from "../../feature-module.js";
import { isSpecialMethod } from "../../inspection/queries.js";
import { lines, withA } from "../../probe-text.js";

export const typeMethods: FeatureModule<"type-methods"> = {
  name: "type-methods",
  summary: "type.__call__, type.__setattr__ and the like, called by name",
  requires: ["metaclasses"],
  isFine: true,
  signs: {
    attributes: {
      "*": ({ object, name }, scope) =>
        scope.wordOf(object) === "type" && (name === "__dict__" || name === "mro" || isSpecialMethod(name)),
    },
  },
  probes: [
    withA("pass", "type(type.__call__(A)) is A"),
    withA("pass", "type.__setattr__(A, 'x', 1)", "A.x"),
    withA("pass", "type.mro(A)[0] is A"),
    lines("type.__new__(type, 'A', (), {'x': 1}).x"),
  ],
};
