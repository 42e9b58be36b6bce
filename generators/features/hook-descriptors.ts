import type { Expression } from "../../program/syntax.js";
import type { FeatureModule } from "../feature-module.js";
import { isSpecialMethod } from "../inspection/queries.js";
import type { Scope } from "../inspection/scope.js";
import { CLASS_HOOKS } from "../inspection/words.js";
import { withA } from "../probe-text.js";

/** Some special methods are classmethods or staticmethods anyway. */
function isDisguise(name: string, wrapper: Expression, scope: Scope): boolean {
  return scope.wordOf(wrapper) === "property" || (!CLASS_HOOKS.has(name) && scope.isClass(wrapper));
}

export const hookDescriptors: FeatureModule<"hook-descriptors"> = {
  name: "hook-descriptors",
  summary: "Special methods that are properties, classmethods, staticmethods or other descriptors",
  signs: {
    members: {
      "*": ({ name, wrappers }, scope) =>
        wrappers.some((wrapper) => isDisguise(name, wrapper, scope)) && isSpecialMethod(name),
    },
  },
  probes: [
    withA("__radd__ = property(lambda self: lambda other: 1)", "2 + A()"),
    withA("__repr__ = classmethod(lambda cls: 'a')", "repr(A())"),
    withA("__call__ = staticmethod(lambda: 1)", "A()()"),
    withA("__getitem__ = staticmethod(lambda key: key)", "A()[1]"),
    withA("__add__ = classmethod(lambda cls, other: cls is A)", "A() + 2"),
  ],
};
