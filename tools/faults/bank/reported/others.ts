/** Mistakes that were reported against PyPy, Skulpt, GraalPy and a few smaller implementations. */

import { edit } from "../../../edit.js";
import { reported } from "../../patch.js";

export const OTHER_FAULTS = [
  reported(
    "skulpt/skulpt#1604",
    "invalid-cause-accepted",
    "raise with from does not refuse a cause that is no exception",
    edit(
      "../evaluator/exception-flow.ts",
      "cause === None ? undefined",
      "!isException(cause) && !isExceptionClass(cause) ? undefined",
    ),
  ),
  reported(
    "pypy/pypy#3957",
    "function-base-lacks-mro-entries",
    "A function among the bases is not asked for __mro_entries__",
    edit(
      "classes/class-statement.ts",
      "const hook = base instanceof PyType ?",
      "const hook = base instanceof PyType || typeOf(base) === types.function ?",
    ),
  ),
  reported(
    "pypy/pypy#5149",
    "cache-stale-through-custom-mro",
    "A change to a class does not reach one that has it only by mro()",
    edit(
      "attributes/lookup.ts",
      'if (typeof name === "string") return lookUpAmong(mro, type, name);',
      'if (typeof name === "string") { const found = type.stale?.get(name) ?? lookUpAmong(mro, type, name); if (found === undefined || !type.type.isHeap) return found; const holder = mro.find(({ dict }) => dict.has(name)); const reaches = (each) => each === holder || each.bases.items.some(reaches); if (holder && reaches(type)) return holder.dict.get(name); (type.stale ??= new Map()).set(name, found); return found; }',
    ),
  ),
  reported(
    "pypy/pypy#3075",
    "abc-drops-class-keywords",
    "ABCMeta does not pass class keywords on to __init_subclass__",
    edit(
      "../library/abc.ts",
      "[metaclass, name, bases, namespace], keywordsFrom(keywords as PyDict))",
      "[metaclass, name, bases, namespace])",
    ),
  ),
  reported(
    "pypy/pypy#3087",
    "unfinished-class-is-abstract",
    "A class with an abstract base cannot be instantiated while __init_subclass__ runs",
    edit(
      "types/object.ts",
      "if (type.isAbstract) throw",
      'if (type.isAbstract || (type.type.isHeap && !type.dict.has("__abstractmethods__") && type.bases.items.some((base) => base.isAbstract))) throw',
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
    "skulpt/skulpt#364",
    "getattr-hook-not-inherited",
    "__getattr__ works only on the class that defines it",
    edit("slots/attribute-dispatch.ts", 'lookUp(type, "__getattr__");', 'type.dict.get("__getattr__");'),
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
    "skulpt/skulpt#439",
    "operator-not-inherited",
    "A binary operator finds the left operand's method only in its own class",
    edit(
      "slots/number-dispatch.ts",
      "const result = callMethodIfAny(left, method, [right, ...extra]);",
      "const result = leftType.mro.items.find(({ dict }) => dict.has(method))?.isHeap && !leftType.dict.has(method) ? NotImplemented : callMethodIfAny(left, method, [right, ...extra]);",
    ),
  ),
  reported(
    "skulpt/skulpt#1043",
    "method-type-wants-a-class",
    "types.MethodType takes a third argument, as in Python 2",
    edit("types/method.ts", "kwargs, 2, 2)", "kwargs, 3, 3)"),
  ),
  reported(
    "skulpt/skulpt#338",
    "in-ignores-contains-hook",
    "The in operator iterates, though the class has __contains__",
    edit(
      "slots/dispatch.ts",
      "if (method === undefined) return searchByIteration(self, item);",
      "if (method !== None) return searchByIteration(self, item);",
    ),
  ),
  reported(
    "skulpt/skulpt#1075",
    "instance-has-name-of-its-class",
    "An instance answers for its class's __name__, __bases__ and __mro__",
    edit(
      "attributes/instances.ts",
      "if (inherited === undefined) return undefined;",
      'if (inherited === undefined) return name === "__name__" ? type.name : name === "__bases__" ? type.bases : name === "__mro__" ? type.mro : undefined;',
    ),
  ),
  reported(
    "skulpt/skulpt#546",
    "hasattr-skips-getattr",
    "hasattr does not ask __getattr__",
    edit(
      "../library/builtins.ts",
      'findAttribute(subject, nameFor("hasattr", name)) !== undefined,',
      '(subject.type?.mro?.items.some(({ dict }) => dict.has("__getattr__")) ? unhooked(subject, nameFor("hasattr", name)) : findAttribute(subject, nameFor("hasattr", name))) !== undefined,',
    ),
    edit(
      "../library/builtins.ts",
      'from "../model/classes/listed-namespace.js";',
      'from "../model/classes/listed-namespace.js"; import { unhooked } from "../model/slots/attribute-dispatch.js";',
    ),
    edit(
      "slots/attribute-dispatch.ts",
      "function callHook(",
      'export const unhooked = (self, name) => suppressing(types.AttributeError, () => callMethod(self, "__getattribute__", [name])); function callHook(',
    ),
  ),
  reported(
    "oracle/graalpython#204",
    "builtin-new-binds-to-instance",
    "object.__new__ binds when it is read from an instance",
    edit(
      "attributes/instances.ts",
      "return bindNonData(inherited, self, type);",
      'if (name === "__new__" && inherited === types.object.dict.get("__new__")) return new PyMethod(inherited, self); return bindNonData(inherited, self, type);',
    ),
  ),
  reported(
    "oracle/graalpython#975",
    "unbound-super-takes-any-object",
    "super with one argument does not check that it is a class",
    edit(
      "types/super.ts",
      "if (!facts.superHasVectorcall || kwargs) return;",
      "if (!facts.superHasVectorcall || kwargs || args.length === 1) return;",
    ),
    edit(
      "types/super.ts",
      "if (args.length > 2) throw",
      "if (args.length === 1 && !(args[0] instanceof PyType)) return; if (args.length > 2) throw",
    ),
  ),
  reported(
    "pypy/pypy#4660",
    "yielded-stop-is-raised-itself",
    "A StopIteration that an asynchronous generator yields is raised in place of one that carries it",
    edit(
      "types/async-generator.ts",
      "throw stopIteration(value);",
      "throw isError(value, types.StopIteration) ? value : stopIteration(value);",
    ),
  ),
  reported(
    "pypy/pypy#3698",
    "instance-dict-override-is-asked",
    "An attribute is read through the __getitem__ of a dict subclass that serves as __dict__",
    edit(
      "attributes/instances.ts",
      "const needsDict =",
      "if (self.dict?.type.isHeap && self.dict.has(name)) return self.dict.type.slots.getItem(self.dict, name); const needsDict =",
    ),
  ),
  reported(
    "pypy/pypy#240",
    "dict-init-clears",
    "dict.__init__ empties the dictionary first",
    edit(
      "../values/dict.ts",
      'init: (self, args, kwargs) => update("dict", self, args, kwargs),',
      'init(self, args, kwargs) { if (self.size > 0) self.clear(); update("dict", self, args, kwargs); },',
    ),
  ),
  reported(
    "pypy/pypy#3669",
    "double-star-needs-getitem",
    "** refuses an object that has keys but no __getitem__, even if there are no keys",
    edit(
      "../library/unpacking.ts",
      "try { mergeMapping(target, mapping);",
      "if (!typeOf(mapping).slots.getItem) throw typeError(complaint()); try { mergeMapping(target, mapping);",
    ),
  ),
  reported(
    "pypy/pypy#3911",
    "ternary-power-reflects-early",
    "pow with three arguments asks __rpow__ in versions that do not",
    edit("slots/number-dispatch.ts", "modulus !== undefined && !facts.ternaryPowerReflects", "false"),
  ),
  reported(
    "pyston/pyston_v1#593",
    "unbound-super-does-not-bind",
    "A super with one argument stays unbound when it is read from an instance",
    edit(
      "types/super.ts",
      "if (instance === None || proxy.self !== undefined) return proxy;",
      "if (instance === None || proxy.self !== undefined || proxy.type === types.super) return proxy;",
    ),
  ),
  reported(
    "oracle/graalpython#165",
    "object-dict-lacks-subclasshook",
    "object.__dict__ does not give __subclasshook__",
    edit(
      "types/mapping-proxy.ts",
      "const { owner } = this;",
      'const { owner } = this; if (owner === types.object && key === "__subclasshook__") { const rest = owner.dict.copy(); rest.delete(key); return rest; }',
    ),
  ),
];
