import type { FeatureModule } from "../feature-module.js";
import { B_OF_A, withMeta } from "../probe-text.js";

export const metaclasses: FeatureModule<"metaclasses"> = {
  name: "metaclasses",
  summary: "Subclasses of type, the winning metaclass and conflicts",
  themeChance: 0.5,
  signs: {
    header: ({ form, bases, keywords }, scope) =>
      (form === "statement" && keywords.some(({ name }) => name === "metaclass")) ||
      scope.classBelow(bases).kind === "metaclass",
  },
  probes: [withMeta("pass", "type(A) is M"), withMeta("x = 1", B_OF_A, "B.x")],
  favours: { "try-definition": 1 },
};
