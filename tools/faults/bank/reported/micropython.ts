/** Mistakes that were reported against MicroPython and CircuitPython. */

import { edit } from "../../../edit.js";
import { reported } from "../../patch.js";

export const MICROPYTHON_FAULTS = [
  reported(
    "micropython/micropython#2699",
    "thrown-exit-forbids-yield",
    "throw(GeneratorExit) minds that the generator yields again, as close() does",
    edit(
      "types/generator.ts",
      'throw: (self, args) => yieldedOrStop(self.throw(checkedException("throw", args))),',
      'throw(self, args) { const value = yieldedOrStop(self.throw(checkedException("throw", args))); if (args[0] === types.GeneratorExit || args[0].type === types.GeneratorExit) throw self.ignoredExit(); return value; },',
    ),
  ),
  reported(
    "micropython/micropython#2720",
    "super-gives-raw-property",
    "super gives a property itself, and not its value",
    edit(
      "types/super.ts",
      'decided("super.found", selfClass, name);',
      "if (typeOf(found) === types.property) return found;",
    ),
  ),
  reported(
    "micropython/micropython#5181",
    "super-lacks-default-setattr",
    "super does not find the __setattr__ of object",
    edit(
      "types/super.ts",
      'decided("super.found", selfClass, name);',
      'if (found === types.object.dict.get("__setattr__")) return getInstanceAttribute(proxy, "no such attribute");',
    ),
  ),
  reported(
    "micropython/micropython#2328",
    "int-times-object-skips-rmul",
    "An int times an instance does not ask __rmul__",
    edit(
      "slots/number-dispatch.ts",
      "if (!asksRight) return NotImplemented;",
      'if (!asksRight || (slot === "mul" && typeof left === "bigint")) return NotImplemented;',
    ),
  ),
  reported(
    "micropython/micropython#11478",
    "str-add-raises-before-radd",
    "A str plus another object raises before __radd__ is asked",
    edit(
      "protocols/arithmetic.ts",
      "const first = typeOf(left).slots[name];",
      'if (name === "add" && typeof left === "string") return NotImplemented; const first = typeOf(left).slots[name];',
    ),
  ),
  reported(
    "micropython/micropython#13692",
    "super-binds-inherited-new",
    "super().__new__ passes the class by itself when the base's __new__ is written in Python",
    edit(
      "types/super.ts",
      'decided("super.found", selfClass, name);',
      'decided("super.found", selfClass, name); if (name === "__new__" && typeOf(found) === types.staticmethod) return bind(bind(found, undefined, selfClass), self, selfClass);',
    ),
  ),
  reported(
    "adafruit/circuitpython#8758",
    "builtin-setitem-dispatches-again",
    "The __setitem__ of a built-in sequence calls the subclass's override again",
    edit(
      "slots/wrappers.ts",
      "slot(self, ...unpack(name, args, 2, 2));",
      "(slot === types.list.slots.setItem ? typeOf(self).slots.setItem : slot)(self, ...unpack(name, args, 2, 2));",
    ),
  ),
  reported(
    "micropython/micropython#3124",
    "dict-takes-subclass-for-pairs",
    "dict() and update take an instance of a subclass of dict for a sequence of pairs",
    edit(
      "../values/dict.ts",
      'findAttribute(source, "keys") !== undefined',
      '(!(source instanceof PyDict) && findAttribute(source, "keys") !== undefined)',
    ),
  ),
  reported(
    "micropython/micropython#6571",
    "builtin-method-as-getattr-refuses-subclass",
    "A method of the built-in base, used as __getattr__, refuses the instance",
    edit(
      "slots/attribute-dispatch.ts",
      "return call(bind(hook, self, typeOf(self)), [name]);",
      'const refuses = hookName === "__getattr__" && [types.method_descriptor, types.wrapper_descriptor].includes(typeOf(hook)); return call(bind(hook, refuses ? None : self, typeOf(self)), [name]);',
    ),
  ),
  reported(
    "micropython/micropython#7304",
    "tuple-plus-subclass-loses-items",
    "Adding an instance of a subclass to a tuple misreads its items",
    edit(
      "../values/tuple.ts",
      "joined(self.items, other.items)",
      "joined(self.items, other.type === tupleType ? other.items : [None])",
    ),
  ),
  reported(
    "micropython/micropython#1105",
    "module-is-no-base",
    "The type of modules cannot be subclassed",
    edit(
      "classes/creation.ts",
      "const dict = namespace.copy();",
      "if (base === types.module) throw typeError(\"type 'module' is not an acceptable base type\"); const dict = namespace.copy();",
    ),
  ),
  reported(
    "micropython/micropython#2919",
    "percent-refuses-dict-subclass",
    "Formatting by name takes a dict, but no instance of a subclass",
    edit(
      "../values/percent-formatting.ts",
      "&& !operands.isMapping)",
      '&& (!operands.isMapping || typeOf(given).mro.items.slice(1).some((base) => !base.isHeap && base.name === "dict")))',
    ),
  ),
  reported(
    "micropython/micropython#4560",
    "delattr-hook-not-called",
    "del does not call an instance's __delattr__",
    edit(
      "slots/attribute-dispatch.ts",
      'callMethod(self, "__delattr__", [name]);',
      'if (typeOf(self).mro.items.includes(types.type)) callMethod(self, "__delattr__", [name]); else types.object.slots.setAttribute(self, name, undefined);',
    ),
  ),
  reported(
    "adafruit/circuitpython#8361",
    "property-through-super-gets-the-proxy",
    "A property read through super receives the super object as self",
    edit(
      "types/super.ts",
      "return bind(found, self === selfClass ? undefined : self, selfClass);",
      "if (typeOf(found) === types.property && self !== selfClass) return bind(found, proxy, selfClass); return bind(found, self === selfClass ? undefined : self, selfClass);",
    ),
  ),
  reported(
    "micropython/micropython#10938",
    "classmethod-through-super-gets-metaclass",
    "A classmethod reached through super from a class receives the metaclass",
    edit(
      "types/super.ts",
      "return bind(found, self === selfClass ? undefined : self, selfClass);",
      'if (typeOf(found) === types.classmethod && self === selfClass && name !== "__init_subclass__") return bind(found, undefined, typeOf(self)); return bind(found, self === selfClass ? undefined : self, selfClass);',
    ),
  ),
  reported(
    "micropython/micropython#8881",
    "property-hides-its-accessors",
    "A property has no fget, fset or fdel",
    edit(
      "attributes/instances.ts",
      "const inherited = lookUp(type, name); if (inherited !== undefined && hasGetter(inherited)",
      'if (type === types.property && ["fget", "fset", "fdel"].includes(name)) return undefined; const inherited = lookUp(type, name); if (inherited !== undefined && hasGetter(inherited)',
    ),
  ),
  reported(
    "micropython/micropython#4865",
    "equality-result-made-bool",
    "What __eq__ or __ne__ returns is turned into a bool",
    edit(
      "protocols/comparison.ts",
      "if (result !== NotImplemented) return result;",
      'if (result !== NotImplemented) return operator === "==" || operator === "!=" ? isTrue(result) : result;',
    ),
  ),
  reported(
    "micropython/micropython#5382",
    "equality-shortcuts-identity",
    "== and != do not ask an object that is compared with itself",
    edit(
      "protocols/comparison.ts",
      "const reflected = REFLECTED[operator];",
      'if (left === right && typeOf(left).isHeap && (operator === "==" || operator === "!=")) return operator === "=="; const reflected = REFLECTED[operator];',
    ),
  ),
];
