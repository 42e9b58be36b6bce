import { edit } from "../../edit.js";
import { fault } from "../patch.js";

export const SPECIAL_METHOD_FAULTS = [
  fault(
    "special-method-read-from-instance",
    "An instance's own attribute overrides a special method",
    edit(
      "slots/special-methods.ts",
      "if (isMethodLike(found)) return",
      "if (!self.mro && self.dict?.has(name)) return self.dict.get(name); if (isMethodLike(found)) return",
    ),
  ),
  fault(
    "special-method-always-gets-self",
    "A special method is called with the instance, whatever kind of descriptor it is",
    edit(
      "slots/special-methods.ts",
      "if (isMethodLike(found))",
      "if (isMethodLike(found) || found.wrapped !== undefined)",
    ),
    edit(
      "slots/special-methods.ts",
      "new PyMethod(found, self)",
      "new PyMethod(isMethodLike(found) ? found : found.wrapped, self)",
    ),
  ),
  fault(
    "reflected-first-without-override",
    "A subclass's reflected operator goes first even if it is only inherited",
    edit("slots/number-dispatch.ts", "&& overrides(rightType, leftType, reflection)", ""),
  ),
  fault(
    "reflected-never-first",
    "A subclass's reflected operator has no priority",
    edit("slots/number-dispatch.ts", "overrides(rightType, leftType, reflection)", "false"),
  ),
  fault(
    "reflected-tried-for-same-type",
    "The reflected operator is tried when both operands have one type",
    edit("slots/number-dispatch.ts", "leftType !== rightType &&", ""),
    edit("slots/number-dispatch.ts", "|| typeOf(left) === typeOf(right)", ""),
  ),
  fault(
    "in-place-does-not-fall-back",
    "NotImplemented from an in-place operator ends the search",
    edit("protocols/arithmetic.ts", "result === NotImplemented && mayFallBack", "!inPlace"),
  ),
  fault(
    "comparison-priority-needs-override",
    "Comparison gives a subclass priority only if it overrides, as arithmetic does",
    edit(
      "protocols/comparison.ts",
      "&& isSubtype(typeOf(right), typeOf(left))",
      "&& isSubtype(typeOf(right), typeOf(left)) && typeOf(right).dict.has(COMPARISON_METHODS[reflected])",
    ),
  ),
  fault(
    "ne-ignores-eq",
    "The default != compares identity",
    edit("types/object.ts", 'if (operator !== "!=") return NotImplemented;', "return NotImplemented;"),
  ),
  fault(
    "ne-inverts-not-implemented",
    "The default != takes NotImplemented from __eq__ for true",
    edit(
      "types/object.ts",
      "equal === NotImplemented ? equal :",
      "equal === NotImplemented ? (typeOf(self).slots.compare === compareObjects ? equal : false) :",
    ),
  ),
  fault(
    "eq-keeps-inherited-hash",
    "Defining __eq__ leaves __hash__ alone",
    edit("classes/creation.ts", 'type.dict.set("__hash__", None);', ""),
  ),
  fault(
    "truth-ignores-len",
    "An instance without __bool__ is always true",
    edit(
      "protocols/conversion.ts",
      "!length || length(value) > 0n",
      "!length || type.isHeap || length(value) > 0n",
    ),
  ),
  fault(
    "none-does-not-block-fallback",
    "__iter__ = None or __contains__ = None falls back as if it were absent",
    edit(
      "slots/dispatch.ts",
      'findMethodCarelessly(self, "__iter__");',
      '[findMethodCarelessly(self, "__iter__")].find((found) => found !== None);',
    ),
    edit(
      "slots/dispatch.ts",
      "if (method === undefined) return searchByIteration",
      "if (method === undefined || method === None) return searchByIteration",
    ),
  ),
  fault(
    "exit-looked-up-after-enter",
    "__enter__ runs before __exit__ is known to exist",
    edit(
      "protocols/context-managers.ts",
      "const exit = early ?? requireMethod(manager, form, form.exit);",
      "const entered = call(enter); const exit = early ?? requireMethod(manager, form, form.exit);",
    ),
    edit("protocols/context-managers.ts", "entered: call(enter)", "entered"),
  ),
  fault(
    "isinstance-ignores-claimed-class",
    "isinstance does not consult __class__",
    edit("protocols/instance-checks.ts", "return isSubtype(claimed, type);", "return false;"),
  ),
];
