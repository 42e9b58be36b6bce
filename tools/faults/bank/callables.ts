/** Mistakes in what a method is, in how it binds, and in who is asked for it. */

import { edit } from "../../edit.js";
import { fault, reported } from "../patch.js";

export const CALLABLE_FAULTS = [
  reported(
    "RustPython/RustPython#7474",
    "method-hashes-by-identity",
    "Two reads of one method hash differently",
    edit(
      "types/method.ts",
      "({ callable, self }) => hashAddress(self) ^ hash(callable)",
      "(method) => hashAddress(method)",
    ),
  ),
  reported(
    "micropython/micropython#12627",
    "method-equal-by-identity",
    "Two reads of one method are not equal",
    edit("types/method.ts", "isEqual(a.callable, b.callable) && isIdentical(a.self, b.self)", "a === b"),
  ),
  reported(
    "python/cpython#7848",
    "method-equality-asks-self",
    "Methods are equal if their instances are equal",
    edit("types/method.ts", "isIdentical(a.self, b.self)", "isEqual(a.self, b.self)"),
  ),
  reported(
    "brython-dev/brython#2989",
    "method-wrapper-equal-by-identity",
    "Two reads of a built-in special method are not equal",
    edit(
      "native/slot-wrappers.ts",
      "a.descriptor === b.descriptor && isIdentical(a.self, b.self)",
      "a === b",
    ),
  ),
  reported(
    "RustPython/RustPython#3100",
    "builtin-method-type-differs",
    "types.BuiltinMethodType is not the type of built-in methods",
    edit(
      "../library/types.ts",
      "BuiltinMethodType: types.builtin_function_or_method",
      "BuiltinMethodType: types.method_descriptor",
    ),
  ),
  fault(
    "method-type-differs",
    "A bound method is no instance of types.MethodType, though that makes methods",
    edit(
      "../library/types.ts",
      "LambdaType: types.function, MethodType: types.method,",
      'LambdaType: types.function, MethodType: pythonFunction(globals, "MethodType(function, instance)", (...args) => call(types.method, args)),',
    ),
  ),
  reported(
    "RustPython/RustPython#5851",
    "method-takes-attributes",
    "A bound method accepts a new attribute",
    edit(
      "attributes/instances.ts",
      "const dict = instanceDict(self);",
      "const dict = self instanceof PyMethod ? new PyDict() : instanceDict(self);",
    ),
  ),
  reported(
    "RustPython/RustPython#7476",
    "method-of-anything",
    "types.MethodType does not check that it is given a callable",
    edit("types/method.ts", "!isCallable(callable)", "false"),
  ),
  reported(
    "skulpt/skulpt#1208",
    "classmethod-drops-keywords",
    "A method that is bound to a class is called without its keywords",
    edit(
      "types/method.ts",
      "call(callable, [self, ...args], kwargs)",
      "call(callable, [self, ...args], self.mro && self.type === types.type && !/^__/.test(callable.name) ? undefined : kwargs)",
    ),
  ),
  reported(
    "brython-dev/brython#2167",
    "positional-only-name-refused",
    "A keyword with the name of a positional-only parameter does not go to **kwargs",
    edit(
      "../library/binding.ts",
      "else if (spare)",
      "else if (spare && !variables.slice(0, positionalOnly).includes(name))",
    ),
  ),
  reported(
    "micropython/micropython#1697",
    "classmethod-gets-defining-class",
    "A classmethod that is read through an instance binds to the class that holds it",
    edit(
      "attributes/instances.ts",
      "return bindNonData(inherited, self, type);",
      "return bindNonData(inherited, self, inherited.type === types.classmethod ? type.mro.items.find((holder) => holder.isHeap && holder.dict.has(name)) ?? type : type);",
    ),
  ),
  reported(
    "TranscryptOrg/Transcrypt#384",
    "staticmethod-binds-to-instance",
    "A staticmethod that is read through an instance is given the instance",
    edit(
      "types/function-wrappers.ts",
      "return bindWrapped(wrapped,",
      'if (name === "staticmethod" && instance !== undefined && typeOf(wrapped) === types.function) return new PyMethod(wrapped, instance); return bindWrapped(wrapped,',
    ),
  ),
  fault(
    "new-stays-a-function",
    "__new__ is not made a staticmethod",
    edit("classes/creation.ts", 'wrapImplicitly(type, "__new__", types.staticmethod);', ""),
  ),
  fault(
    "descriptor-type-is-a-descriptor",
    "A class that has __get__ is taken for a descriptor when it is itself an attribute",
    edit(
      "attributes/instances.ts",
      "return bindNonData(inherited, self, type);",
      'return inherited instanceof PyType && inherited.slots.descriptorGet && !String(name).startsWith("__") ? new PyMethod(inherited, self) : bindNonData(inherited, self, type);',
    ),
  ),
  reported(
    "brython-dev/brython#153",
    "metaclass-getattr-gets-metaclass",
    "A metaclass's __getattr__ is given the metaclass for its first argument",
    edit(
      "slots/attribute-dispatch.ts",
      "bind(hook, self, typeOf(self))",
      'bind(hook, self.mro && hookName === "__getattr__" ? typeOf(self) : self, typeOf(self))',
    ),
  ),
  reported(
    "brython-dev/brython#949",
    "class-asks-own-getattr",
    "A class falls back on the __getattr__ that is meant for its instances",
    edit(
      "attributes/classes.ts",
      "const own = lookUp(type, name);",
      `const own = lookUp(type, name);
      const hook = own === undefined && fromMetatype === undefined && !String(name).startsWith("__") && lookUp(type, "__getattr__");
      if (hook?.code) return hook.type.slots.call(hook, [type, name]);`,
    ),
  ),
  reported(
    "brython-dev/brython#2986",
    "write-runs-getter",
    "A write reads the attribute first, and so runs a non-data descriptor",
    edit(
      "attributes/instances.ts",
      "const dict = instanceDict(self);",
      "if (inherited !== undefined && typeOf(inherited).isHeap && !(self instanceof PyType)) bind(inherited, self, type); const dict = instanceDict(self);",
    ),
  ),
  reported(
    "brython-dev/brython#2893",
    "own-method-skips-inherited-getattribute",
    "A function of the instance's own class is found without asking an inherited __getattribute__",
    edit(
      "slots/attribute-dispatch.ts",
      'const fallback = lookUp(type, "__getattr__");',
      `const fallback = lookUp(type, "__getattr__");
      if (!self.mro && !type.dict.has("__getattribute__") && type.dict.get(name)?.type === types.function) return getInstanceAttribute(self, name);`,
    ),
  ),
  reported(
    "RustPython/RustPython#1357",
    "init-subclass-needs-class-statement",
    "A class that is made by calling type is not announced to its base",
    edit(
      "classes/creation.ts",
      "announceSubclass(type, kwargs);",
      'if (namespace.has("__qualname__") || kwargs) announceSubclass(type, kwargs);',
    ),
  ),
  reported(
    "brython-dev/brython#1448",
    "set-name-sees-unfinished-class",
    "__set_name__ runs before the later attributes of the class exist",
    edit(
      "classes/creation.ts",
      "call(hook, [type, key]);",
      `const keys = type.dict.keys();
      const later = keys.slice(keys.indexOf(key) + 1).filter((name) => /^[a-z]/.test(name)).map((name) => [name, type.dict.get(name)]);
      const { get } = type.dict;
      type.dict.get = function (name) { return later.some(([hidden]) => hidden === name) ? undefined : get.call(this, name); };
      try { call(hook, [type, key]); } finally { delete type.dict.get; }`,
    ),
  ),
];
