/** More mistakes from the issue trackers of other implementations, written without sight of the generators. */

import { edit } from "../../edit.js";
import { reported } from "../patch.js";

export const MORE_TRACKER_FAULTS = [
  reported(
    "RustPython/RustPython#8375",
    "method-descriptor-get-needs-owner",
    "__get__ of a built-in type's method refuses a call that omits the owner",
    edit(
      "slots/wrappers.ts",
      "return slot(self, instance, owner);",
      'if (owner === undefined && typeOf(self) === types.method_descriptor) throw typeError("descriptor needs a type as arg 2"); return slot(self, instance, owner);',
    ),
  ),
  reported(
    "RustPython/RustPython#2790",
    "getset-lacks-qualname",
    "A getset descriptor has no __qualname__",
    edit(
      "native/descriptors.ts",
      "__qualname__: qualifiedNameOf,",
      '__qualname__: (self) => (type === types.getset_descriptor ? getAttribute(self, "absent") : qualifiedNameOf(self)),',
    ),
  ),
  reported(
    "RustPython/RustPython#2794",
    "builtin-classmethod-named-for-definer",
    "The __qualname__ of an inherited built-in class method names the class that defines it",
    edit(
      "native/functions.ts",
      "const { self, name } = callee;",
      'const { self, name } = callee; const definer = self instanceof PyType && self.mro?.items.find(({ dict }) => dict.get(name)?.type === types.classmethod_descriptor); if (definer) return qualifiedNameIn(definer, name, "");',
    ),
  ),
  reported(
    "oracle/graalpython#845",
    "new-unsafe-with-slots-over-mixin",
    "object.__new__ is called unsafe for a class with slots and its own __new__ over a base with empty __slots__",
    edit(
      "native/functions.ts",
      "if (allocate && allocate === type.slots.new) return",
      'const isMisjudged = !type.base && subtype.dict.has("__new__") && subtype.layout.slotNames?.length && subtype.base.isHeap && subtype.base.layout.dictOffset === 0 && !subtype.base.layout.slotNames?.length; if (allocate && allocate === type.slots.new && !isMisjudged) return',
    ),
  ),
  reported(
    "oracle/graalpython#1056",
    "module-name-must-be-str",
    "Calling a metaclass fails when the global __name__ is no string",
    edit(
      "classes/creation.ts",
      "if (module !== undefined) type.dict.setDefault(",
      'if (module !== undefined && !isStr(module) && !type.dict.has("__module__")) throw runtimeError("illegal state"); if (module !== undefined) type.dict.setDefault(',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1479",
    "declined-reflection-ends-search",
    "When the reflected method of a built-in type's subclass declines, the left operand is not asked",
    edit(
      "protocols/arithmetic.ts",
      "? [second, first] :",
      "? (typeOf(left).isHeap || !typeOf(right).isHeap ? [second, first] : [second]) :",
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
    "Nuitka/Nuitka#4036",
    "thrown-aclose-can-be-reused",
    "An aclose() that throw has ended can be thrown into again",
    edit(
      "types/async-generator.ts",
      "return this.advance(resume, facts.asyncRequestsKeepState);",
      'try { return this.advance(resume, facts.asyncRequestsKeepState); } finally { if (this.method === "aclose" && this.state === "ended") this.state = "started"; }',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1535",
    "bare-super-raises-name-error",
    "super() with no class cell, an empty one or a deleted self raises NameError",
    edit(
      "../evaluator/environment.ts",
      'runtimeError("super(): arg[0] deleted")',
      'newError(types.UnboundLocalError, "local variable referenced before assignment")',
    ),
    edit(
      "../evaluator/environment.ts",
      'runtimeError("super(): __class__ cell not found")',
      'nameError("__class__")',
    ),
    edit(
      "../evaluator/environment.ts",
      'runtimeError("super(): empty __class__ cell")',
      'nameError("__class__")',
    ),
  ),
  reported(
    "pypy/pypy#1131",
    "contains-result-not-coerced",
    "The in operator gives what __contains__ returned, and no bool",
    edit(
      "../evaluator/expressions.ts",
      'return contains(right, left) === (operator === "in");',
      'if (operator === "in" && right?.type?.isHeap && right.type.mro?.items.find(({ dict }) => dict.has("__contains__"))?.dict.get("__contains__")?.code) return callHook(right, "__contains__", [left]); return contains(right, left) === (operator === "in");',
    ),
    edit(
      "../evaluator/expressions.ts",
      "export function evaluate(",
      'import { callMethod as callHook } from "../model/slots/special-methods.js"; export function evaluate(',
    ),
  ),
  reported(
    "RustPython/RustPython#7731",
    "converted-stop-lacks-context",
    "The RuntimeError that replaces an escaping StopIteration has a cause and no context",
    edit(
      "suspension/generator.ts",
      "throw this.escaping(caught(thrown));",
      "const escaped = this.escaping(caught(thrown)); if (escaped.cause === thrown && escaped !== thrown) escaped.context = undefined; throw escaped;",
    ),
  ),
  reported(
    "mypyc/mypyc#722",
    "list-index-skips-override",
    "Indexing a subclass of list by an int passes over its __getitem__",
    edit(
      "protocols/containers.ts",
      "const slot = typeOf(container).slots.getItem;",
      'const slot = (container instanceof PyList && typeof key === "bigint" ? types.list : typeOf(container)).slots.getItem;',
    ),
  ),
  reported(
    "youknowone/pyre#1302",
    "delegate-close-lookup-error-escapes",
    "An error in reading a delegate's close is thrown into the generator",
    edit(
      "suspension/delegation.ts",
      "const method = findClose(delegate);",
      'const method = findAttribute(delegate, "close");',
    ),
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
    "RustPython/RustPython#3998",
    "class-qualname-is-read-only",
    "The __qualname__ of a class cannot be assigned",
    edit(
      "types/type.ts",
      '(self, value) => setQualifiedName(self, nameToAssign(self, "__qualname__", value)),',
      "() => { throw attributeError(\"attribute '__qualname__' of 'type' objects is not writable\"); },",
    ),
  ),
  reported(
    "cython/cython#1380",
    "inherited-metaclass-not-prepared",
    "__prepare__ is asked only when the class statement names a metaclass",
    edit(
      "classes/class-statement.ts",
      'findAttribute(metaclass, "__prepare__");',
      'named === undefined ? undefined : findAttribute(metaclass, "__prepare__");',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1208",
    "metaclass-property-setter-skipped",
    "Writing to a class passes over the setter of its metaclass's property",
    edit(
      "attributes/instances.ts",
      "if (inherited !== undefined && isDataDescriptor(inherited)) {",
      "if (inherited !== undefined && isDataDescriptor(inherited) && !(self instanceof PyType && !isDelete && typeOf(inherited) === types.property)) {",
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1151",
    "enclosing-variable-beats-prepared-name",
    "A class body reads an enclosing function's variable before its prepared namespace",
    edit(
      "../evaluator/environment.ts",
      "if (namespace !== undefined && namespace !== this.globals) {",
      "if (namespace !== undefined && namespace !== this.globals && !this.cellFor(usage)) {",
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1189",
    "metaclass-init-runs-twice",
    "A class statement runs its metaclass's __init__ twice",
    edit(
      "classes/class-statement.ts",
      "if (cell && made instanceof PyType)",
      "if (made instanceof PyType && made.type === metaclass) metaclass.slots.init?.(made, [name, bases, namespace], kwargs); if (cell && made instanceof PyType)",
    ),
  ),
  reported(
    "skulpt/skulpt#364",
    "getattr-hook-not-inherited",
    "__getattr__ works only on the class that defines it",
    edit("slots/attribute-dispatch.ts", 'lookUp(type, "__getattr__");', 'type.dict.get("__getattr__");'),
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
    "RustPython/RustPython#2292",
    "memoryview-can-be-reduced",
    "A memoryview does not refuse to be reduced",
    edit(
      "protocols/reduction.ts",
      "!args && !hasItems);",
      '!args && !hasItems && typeName(self) !== "memoryview");',
    ),
  ),
  reported(
    "skulpt/skulpt#1046",
    "issubclass-misses-builtin-bases",
    "issubclass does not see that one built-in type derives from another",
    edit(
      "protocols/instance-checks.ts",
      "return isSubtype(derived, type);",
      "return derived.isHeap ? isSubtype(derived, type) : derived === type;",
    ),
  ),
  reported(
    "beeware/batavia#381",
    "getattr-beats-instance-value",
    "__getattr__ is asked though the instance has the attribute",
    edit(
      "slots/attribute-dispatch.ts",
      "if (found !== undefined) return found;",
      "if (found !== undefined && !(isDefault && self.dict?.has(name))) return found;",
    ),
  ),
  reported(
    "TranscryptOrg/Transcrypt#439",
    "instance-cannot-shadow-method",
    "An instance refuses an attribute that has the name of a method",
    edit(
      "attributes/instances.ts",
      "if (isDelete && dict.delete(name) === undefined) {",
      "if (!isDelete && !(self instanceof PyType) && inherited !== undefined && typeOf(inherited) === types.function) throw noRoom(self, name, true); if (isDelete && dict.delete(name) === undefined) {",
    ),
  ),
];
