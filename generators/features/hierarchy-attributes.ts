import type { FeatureModule } from "../feature-module.js";
import { B_OF_A, withA } from "../probe-text.js";

export const hierarchyAttributes: FeatureModule<"hierarchy-attributes"> = {
  name: "hierarchy-attributes",
  summary: "Reading __mro__, __base__ and mro()",
  signs: {
    words: "__mro__ __base__",
    attributes: {
      mro: ({ object }, scope) =>
        object.kind === "name" && !["type", "object"].includes(scope.wordOf(object)),
    },
  },
  probes: [
    withA("pass", "A.__mro__[0] is A"),
    withA("pass", "A.mro()[0] is A"),
    withA("pass", B_OF_A, "B.__base__ is A"),
  ],
  favours: { "read-ancestry": 4 },
};
