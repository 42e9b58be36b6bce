import type { FeatureModule } from "../../feature-module.js";
import { isSpecialMethod } from "../../inspection/queries.js";
import { withA } from "../../probe-text.js";

export const propertyHooks: FeatureModule<"property-hooks"> = {
  name: "property-hooks",
  summary: "Special methods that are properties",
  requires: ["hook-descriptors"],
  isFine: true,
  signs: {
    members: {
      "*": ({ name, wrappers }, scope) =>
        wrappers.some((wrapper) => scope.wordOf(wrapper) === "property") && isSpecialMethod(name),
    },
  },
  probes: [
    withA("__add__ = property(lambda self: lambda other: 1)", "A() + 2"),
    withA("__call__ = property(lambda self: lambda: 1)", "A()()"),
    withA("__getitem__ = property(lambda self: lambda key: key)", "A()[1]"),
    withA("__repr__ = property(lambda self: lambda: 'a')", "repr(A())"),
  ],
};
