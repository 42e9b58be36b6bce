import type { FeatureModule } from "../feature-module.js";
import { lines, withA } from "../probe-text.js";

export const classKeywords: FeatureModule<"class-keywords"> = {
  name: "class-keywords",
  summary: "Keywords in a class statement, besides metaclass",
  signs: { header: ({ keywords }) => keywords.some(({ name }) => name !== "metaclass") },
  probes: [
    withA("def __init_subclass__(cls, x): print(x)", "class B(A, x=1): pass"),
    lines("def make(name, bases, namespace, x): return x", "class A(metaclass=make, x=1): pass", "A"),
  ],
  favours: { "try-definition": 2 },
};
