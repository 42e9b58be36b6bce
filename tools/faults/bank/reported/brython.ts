/** Mistakes that were reported against Brython. */

import { edit } from "../../../edit.js";
import { reported } from "../../patch.js";

export const BRYTHON_FAULTS = [
  reported(
    "brython-dev/brython#922",
    "slots-refuse-before-setattr",
    "A class with __slots__ refuses another name before its __setattr__ is asked",
    edit(
      "slots/attribute-dispatch.ts",
      'decided("set.setattr", typeOf(self), "__setattr__");',
      "if (typeOf(self).layout.dictOffset === 0 && lookUp(typeOf(self), name) === undefined) return void getInstanceAttribute(self, name);",
    ),
  ),
  reported(
    "brython-dev/brython#1966",
    "str-subclass-takes-no-attributes",
    "An instance of a subclass of str refuses a new attribute",
    edit(
      "attributes/instances.ts",
      "if (!dict) {",
      "if (!dict || (!isDelete && type.mro?.items.includes(types.str))) {",
    ),
  ),
  reported(
    "brython-dev/brython#598",
    "slots-string-is-spread",
    "A string for __slots__ names one slot for each letter",
    edit(
      "classes/slots-declaration.ts",
      "isStr(declaration) ? [declaration] : toTupleItems(declaration)",
      "toTupleItems(declaration)",
    ),
  ),
  reported(
    "brython-dev/brython#1048",
    "deleting-class-value-through-instance",
    "Deleting through an instance what only its class has does nothing, and raises nothing",
    edit(
      "attributes/instances.ts",
      "if (isDelete && dict.delete(name) === undefined) {",
      "if (isDelete && dict.delete(name) === undefined && (inherited === undefined || self instanceof PyType)) {",
    ),
  ),
  reported(
    "brython-dev/brython#2992",
    "method-doc-is-the-types",
    "A bound method's __doc__ is that of the method type",
    edit("types/method.ts", 'getAttribute(callable, "__doc__")', '"Create a bound instance method object."'),
  ),
  reported(
    "brython-dev/brython#2806",
    "read-only-property-needs-function-getter",
    "Writing to a read-only property fails otherwise when its getter is no Python function",
    edit(
      "types/property.ts",
      "const name = nameOf(self); return attributeError(",
      'if (accessor === "setter" && self.getter !== undefined && typeOf(self.getter) !== types.function) return internalError("the getter has no function details"); const name = nameOf(self); return attributeError(',
    ),
    edit(
      "types/property.ts",
      "const REFUSALS =",
      'import { runtimeError as internalError } from "../errors.js"; const REFUSALS =',
    ),
  ),
  reported(
    "brython-dev/brython#223",
    "property-value-not-callable-in-place",
    "Calling an attribute at once calls the property itself, and not its value",
    edit(
      "attributes/instances.ts",
      "const found = resolve(self, name, (attribute, _, type) =>",
      "const raw = lookUp(typeOf(self), name); if (raw !== undefined && typeOf(raw) === types.property) return raw; const found = resolve(self, name, (attribute, _, type) =>",
    ),
  ),
  reported(
    "brython-dev/brython#1144",
    "first-throw-into-unstarted-is-lost",
    "A throw into a generator that has not started starts it, and is lost",
    edit(
      "suspension/generator.ts",
      'return this.resume({ kind: "throw", error: exceptionToThrow(args) });',
      'const error = exceptionToThrow(args); return this.state === "created" && this.kind === "generator" ? this.send(None) : this.resume({ kind: "throw", error });',
    ),
  ),
  reported(
    "brython-dev/brython#2870",
    "memoryview-ignores-buffer-hook",
    "memoryview() does not ask the __buffer__ of a class",
    edit(
      "protocols/buffers.ts",
      "(facts.classesMayBeBuffers ? type :",
      "(facts.classesMayBeBuffers && flags !== BUFFER_FLAGS.fullReadOnly ? type :",
    ),
  ),
  reported(
    "brython-dev/brython#1204",
    "write-to-self-skips-descriptor",
    "In a class without bases, assigning to an attribute of self passes over a __set__ written in Python",
    edit(
      "attributes/instances.ts",
      "if (inherited !== undefined && isDataDescriptor(inherited)) {",
      'const isSelf = () => { try { return !thread.frame.namespace && thread.frame.read("self") === self; } catch { return false; } }; if (inherited !== undefined && isDataDescriptor(inherited) && (isDelete || !typeOf(inherited).isHeap || type.mro?.items.length !== 2 || !isSelf())) {',
    ),
    edit(
      "attributes/instances.ts",
      "export function getInstanceAttribute(",
      'import { thread } from "../thread.js"; export function getInstanceAttribute(',
    ),
  ),
  reported(
    "brython-dev/brython#2827",
    "class-of-object-is-the-descriptor",
    "object.__class__ is the descriptor that object holds, and not the metaclass",
    edit(
      "attributes/classes.ts",
      "const metatype = type.type;",
      'if (name === "__class__" && type === types.object) return type.dict.get(name); const metatype = type.type;',
    ),
  ),
  reported(
    "brython-dev/brython#1391",
    "class-read-skips-own-get",
    "Reading from a class does not call a __get__ written in Python",
    edit(
      "attributes/classes.ts",
      "return bind(own, undefined, type);",
      "return typeOf(own).isHeap && !typeOf(own).isFromLibrary ? own : bind(own, undefined, type);",
    ),
  ),
  reported(
    "brython-dev/brython#1737",
    "object-is-its-own-base",
    "object.__bases__ holds object",
    edit(
      "types/type.ts",
      '(self) => whole(self, "bases").bases,',
      '(self) => (self === typeType.base ? typeType.bases : whole(self, "bases").bases),',
    ),
  ),
  reported(
    "brython-dev/brython#155",
    "called-metaclass-makes-plain-class",
    "Calling a metaclass that has no __new__, without a class statement or bases, makes an instance of type",
    edit(
      "classes/creation.ts",
      "createType(winner, name, bases, namespace);",
      'createType(winner.slots.new === newType && bases.items.length === 0 && !namespace.has("__qualname__") ? typeType : winner, name, bases, namespace);',
    ),
  ),
  reported(
    "brython-dev/brython#2800",
    "descriptor-type-name-is-a-member",
    "The __name__ of a built-in descriptor type is the member that serves its instances",
    edit(
      "attributes/classes.ts",
      "const metatype = type.type;",
      'if (name === "__name__" && !type.isHeap && type.name.endsWith("_descriptor")) return type.dict.get(name); const metatype = type.type;',
    ),
  ),
  reported(
    "brython-dev/brython#2851",
    "dict-slot-gives-no-dict",
    "An instance of a class with __dict__ in __slots__ has no __dict__ until something is stored",
    edit(
      "classes/slots-declaration.ts",
      "requireDict(self); return exposeDict(self as PyObject);",
      'const declared = typeOf(self).dict.get("__slots__")?.items; if (!self.dict && declared?.includes("__dict__")) return None; requireDict(self); return exposeDict(self as PyObject);',
    ),
  ),
  reported(
    "brython-dev/brython#2798",
    "descriptors-reduce-to-nothing",
    "__reduce__ of a built-in descriptor returns nothing",
    edit("../library/reducers.ts", "({ owner, name }) => byName(owner, name)", "() => None"),
  ),
  reported(
    "brython-dev/brython#2849",
    "set-subclass-has-no-dict",
    "An instance of a subclass of set or frozenset shows no __dict__",
    edit(
      "classes/slots-declaration.ts",
      "if (builtIn) return bind(builtIn, self, typeOf(self));",
      "if ([types.set, types.frozenset].some((base) => isSubtype(typeOf(self), base))) return None; if (builtIn) return bind(builtIn, self, typeOf(self));",
    ),
  ),
  reported(
    "brython-dev/brython#2990",
    "method-wrapper-lacks-qualname",
    "The __qualname__ of a bound slot wrapper is not filled in",
    edit("native/slot-wrappers.ts", "({ descriptor }) => qualifiedNameOf(descriptor)", '() => ""'),
  ),
  reported(
    "brython-dev/brython#3006",
    "property-subclass-takes-no-attributes",
    "An instance of a subclass of property refuses a new attribute",
    edit(
      "attributes/instances.ts",
      "if (isDelete && dict.delete(name) === undefined) {",
      'if (!isDelete && name !== "__doc__" && type.mro?.items.includes(types.property)) throw noRoom(self, name, false); if (isDelete && dict.delete(name) === undefined) {',
    ),
  ),
  reported(
    "brython-dev/brython#2033",
    "metaclass-sees-no-qualname",
    "The namespace that a metaclass's __new__ receives lacks __qualname__",
    edit(
      "classes/class-statement.ts",
      "const made = call(metaclass, [name, bases, namespace], kwargs);",
      'const held = metaclass instanceof PyType && metaclass.isHeap && namespace instanceof PyDict ? namespace.delete("__qualname__") : undefined; const made = call(metaclass, [name, bases, namespace], kwargs); if (typeof held === "string" && made instanceof PyType && made.qualifiedName === name) made.qualifiedName = held;',
    ),
  ),
  reported(
    "brython-dev/brython#2820",
    "method-wrapper-named-for-its-object",
    "The __name__ of a bound slot wrapper is taken from the object",
    edit(
      "native/slot-wrappers.ts",
      "__name__: ({ descriptor }) => descriptor.name,",
      "__name__: ({ self }) => typeName(self),",
    ),
  ),
  reported(
    "brython-dev/brython#1143",
    "with-exits-at-each-yield",
    "A with statement in a generator calls __exit__ each time that the generator yields",
    edit(
      "../evaluator/exception-flow.ts",
      "return executeWith(node, env, depth + 1);",
      'try { return executeWith(node, env, depth + 1); } catch (thrown) { if (thrown instanceof Suspension && env.generatorKind === "generator") { const { journal } = env; call(exit, [None, None, None]); env.journal = journal; } throw thrown; }',
    ),
  ),
  reported(
    "brython-dev/brython#706",
    "declined-comparison-not-reflected",
    "When an ordering method written in Python declines, the reflected one is not tried",
    edit(
      "protocols/comparison.ts",
      "if (result === NotImplemented && !rightFirst)",
      'const hasDeclined = operator !== "==" && operator !== "!=" && typeOf(left).mro?.items.some(({ isHeap, dict }) => isHeap && dict.has(COMPARISON_METHODS[operator])); if (result === NotImplemented && !rightFirst && !hasDeclined)',
    ),
  ),
  reported(
    "brython-dev/brython#2803",
    "same-type-operator-leaks-not-implemented",
    "An operator whose method declines an operand of the same type gives NotImplemented",
    edit(
      "protocols/arithmetic.ts",
      "const { concat, repeat } = typeOf(left).slots;",
      'if (typeOf(left) === typeOf(right) && !(operator === "+" && typeOf(left).slots.concat) && typeOf(left).mro?.items.some(({ dict }) => dict.has("__" + ARITHMETIC[operator] + "__"))) return result; const { concat, repeat } = typeOf(left).slots;',
    ),
  ),
  reported(
    "brython-dev/brython#2057",
    "explicit-classmethod-init-subclass-fails",
    "An __init_subclass__ that is marked as a classmethod cannot be called",
    edit(
      "classes/creation.ts",
      "if (method === undefined || typeOf(method) !== types.function) return;",
      'if (name === "__init_subclass__" && method !== undefined && typeOf(method) === wrapperType) type.dict.set(name, new FunctionWrapper(types.staticmethod, method)); if (method === undefined || typeOf(method) !== types.function) return;',
    ),
  ),
  reported(
    "brython-dev/brython#2996",
    "class-subscript-skips-metaclass",
    "Subscripting a class never asks the metaclass's __getitem__",
    edit(
      "protocols/containers.ts",
      "if (slot) return slot(container, key);",
      "if (slot && !(container instanceof PyType)) return slot(container, key);",
    ),
  ),
  reported(
    "brython-dev/brython#502",
    "stop-iteration-lacks-value",
    "StopIteration has no attribute value",
    edit(
      "attributes/instances.ts",
      "const inherited = lookUp(type, name); if (inherited !== undefined && hasGetter(inherited)",
      'if (type === types.StopIteration && name === "value") return undefined; const inherited = lookUp(type, name); if (inherited !== undefined && hasGetter(inherited)',
    ),
  ),
  reported(
    "brython-dev/brython#2148",
    "async-for-advances-the-iterable",
    "async for calls __anext__ on the iterable, and not on what __aiter__ returned",
    edit(
      "protocols/awaiting.ts",
      '"__aiter__", message); } return iterator;',
      '"__aiter__", message); } return iterable;',
    ),
  ),
];
