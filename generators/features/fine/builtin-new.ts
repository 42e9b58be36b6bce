import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const builtinNew: FeatureModule<"builtin-new"> = {
  name: "builtin-new",
  summary: "The __new__ of built-in types other than object",
  requires: ["constructors"],
  isFine: true,
  signs: {
    attributes: {
      __new__: ({ object }, scope) => scope.isBuiltin(object) && scope.wordOf(object) !== "object",
    },
  },
  probes: [lines("int.__new__(int, 1)"), lines("list.__new__(list)"), lines("tuple.__new__(tuple)")],
};
