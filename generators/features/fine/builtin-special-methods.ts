import type { FeatureModule } from "../../feature-module.js";
import { isSpecialMethod } from "../../inspection/queries.js";
import { DEFAULT_HOOKS } from "../../inspection/words.js";
import { lines } from "../../probe-text.js";

const GETTER = "def get(self): return 1";

export const builtinSpecialMethods: FeatureModule<"builtin-special-methods"> = {
  name: "builtin-special-methods",
  summary: "The special methods of built-in objects, called by name",
  isFine: true,
  signs: {
    attributes: {
      "*": ({ object, name }, scope) =>
        name !== "__new__" &&
        scope.isBuiltin(object) &&
        isSpecialMethod(name) &&
        !(scope.wordOf(object) === "object" && DEFAULT_HOOKS.test(name)),
    },
  },
  probes: [
    lines("int.__add__(1, 2)"),
    lines("[1].__len__()"),
    lines("object.__eq__(1, 1)"),
    lines(GETTER, "property(get).__get__(2)"),
    lines("def f(self): return self", "f.__get__(1)()"),
  ],
};
