import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const objectMethods: FeatureModule<"object-methods"> = {
  name: "object-methods",
  summary: "object.__init__, object.__setattr__ and the like, called by name",
  isFine: true,
  signs: {
    attributes: {
      "__init__ __getattribute__ __setattr__ __delattr__": ({ object }, scope) =>
        scope.wordOf(object) === "object",
    },
  },
  probes: [
    withA("pass", "object.__init__(A())"),
    withA("pass", "a = A()", "object.__setattr__(a, 'x', 1)", "a.x"),
    withA("x = 1", "object.__getattribute__(A(), 'x')"),
  ],
};
