/** Mistakes from the issue trackers of other implementations, written without sight of the generators. */

import { edit } from "../../edit.js";
import { reported } from "../patch.js";

export const TRACKER_FAULTS = [
  reported(
    "RustPython/RustPython#5352",
    "method-descriptor-lacks-objclass",
    "An ordinary method of a built-in type has no __objclass__",
    edit(
      "native/descriptors.ts",
      "__objclass__: (self) => self.owner,",
      '__objclass__: (self) => (type === types.method_descriptor ? getAttribute(self, "absent") : self.owner),',
    ),
  ),
  reported(
    "RustPython/RustPython#7697",
    "wrapper-filled-by-new",
    "staticmethod and classmethod take their callable in __new__, though a subclass skips __init__",
    edit(
      "types/function-wrappers.ts",
      "if (facts.wrappersAreSetByNew) return wrap(",
      "if (facts.wrappersAreSetByNew || (type !== types[name] && args.length === 1 && !kwargs)) return wrap(",
    ),
  ),
  reported(
    "mypyc/mypyc#1013",
    "own-new-ignored",
    "Calling a plain class passes over its __new__",
    edit(
      "types/type.ts",
      "const instance = type.slots.new(type, args, kwargs);",
      'const isPlain = type.isHeap && !type.isFromLibrary && type.type === typeType && !type.base.base && type.dict.has("__new__"); const instance = isPlain ? type.base.slots.new(type, [], undefined) : type.slots.new(type, args, kwargs);',
    ),
  ),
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
    "IronLanguages/ironpython3#1554",
    "int-declines-comparing-subclass",
    "The comparisons of a plain int give NotImplemented for an instance of a subclass",
    edit(
      "../values/int.ts",
      "binary((a, b) => holds(a, operator, b))(self, other),",
      'binary((a, b) => holds(a, operator, b))(self, typeof self === "bigint" && typeof other === "object" ? "" : other),',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#957",
    "str-subclass-hides-iter",
    "An instance of a subclass of str can be iterated, but has no attribute __iter__",
    edit(
      "attributes/instances.ts",
      "if (inherited === undefined) return undefined;",
      'if (inherited === undefined || (type.isHeap && name === "__iter__" && inherited === types.str.dict.get(name))) return undefined;',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#524",
    "index-result-must-be-exact",
    "__index__ may not return a bool or another subclass of int",
    edit("protocols/conversion.ts", "if (intOf(result) === undefined)", 'if (typeof result !== "bigint")'),
  ),
  reported(
    "IronLanguages/main#585",
    "percent-d-asks-int-subclass",
    "%d asks a subclass of int for its __int__",
    edit(
      "../values/percent-formatting.ts",
      "const number = intOf(value) ??",
      'const number = (isDecimal && typeof value === "object" ? undefined : intOf(value)) ??',
    ),
  ),
  reported(
    "IronLanguages/main#505",
    "module-subclass-skips-hooks",
    "A subclass of module is not asked for its __setattr__ or __delattr__",
    edit(
      "attributes/access.ts",
      "(typeOf(subject).slots.setAttribute ?? noWritableAttributes)",
      "((typeOf(subject).mro?.items.includes(types.module) ? types.module : typeOf(subject)).slots.setAttribute ?? noWritableAttributes)",
    ),
  ),
  reported(
    "IronLanguages/main#698",
    "str-keeps-subclass",
    "str() gives back an instance of a subclass that has no __str__ of its own",
    edit(
      "../values/str.ts",
      "return type === types.str ? value :",
      "if (type === types.str && !isDecoding && source instanceof PyStr && source.type.slots.str === types.str.slots.str) return source; return type === types.str ? value :",
    ),
  ),
  reported(
    "IronLanguages/main#261",
    "bases-error-swallowed",
    "issubclass and isinstance take any error from __bases__ for its absence",
    edit(
      "protocols/instance-checks.ts",
      'const bases = findAttribute(value, "__bases__");',
      'let bases; try { bases = findAttribute(value, "__bases__"); } catch (thrown) { if (thrown instanceof Error) throw thrown; }',
    ),
  ),
  reported(
    "Nuitka/Nuitka#1713",
    "named-item-pattern-unchecked",
    "In a sequence pattern, alternatives that are named with as match anything",
    edit(
      "../evaluator/patterns.ts",
      "const size = patterns.length;",
      'patterns = patterns.map((each) => each.form === "as" && each.pattern?.form === "or" && namesBoundBy(each.pattern).length === 0 ? { ...each, pattern: undefined } : each); const size = patterns.length;',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1124",
    "raise-from-keeps-context-shown",
    "raise with from does not set __suppress_context__",
    edit("../evaluator/exception-flow.ts", "instance.suppressContext = true;", ""),
  ),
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
    "cython/cython#7618",
    "aclose-throw-leaves-running",
    "An asynchronous generator stays running after a throw into its aclose() ends it",
    edit(
      "types/async-generator.ts",
      "return this.advance(resume, facts.asyncRequestsKeepState);",
      'return this.advance(resume, facts.asyncRequestsKeepState && this.method !== "aclose");',
    ),
  ),
  reported(
    "cython/cython#7777",
    "request-close-skips-generator",
    "close() on the result of asend() or athrow() throws nothing into the generator",
    edit(
      "types/async-generator.ts",
      'if (!facts.closeReachesAsyncGenerator) this.state = "ended";',
      'this.state = "ended";',
    ),
  ),
  reported(
    "RustPython/RustPython#8701",
    "thrown-gains-callers-context",
    "throw() gives the exception the context that its caller is handling",
    edit(
      "suspension/generator.ts",
      "const handled = this.#suspension?.handled;",
      "const handled = this.#suspension?.handled ?? newError(types.Exception).context;",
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
    "IronLanguages/ironpython3#1154",
    "prepare-runs-after-body",
    "__prepare__ is called after the body, whose names are then copied",
    edit(
      "classes/class-statement.ts",
      "const { metaclass, namespace, kwargs } = prepareClass(name, bases, keywords); const cell = body(namespace);",
      'const named = findKeyword(keywords, "metaclass"); const isLate = named instanceof PyType && named.isHeap && named.dict.has("__prepare__"); const early = new PyDict(); let cell = isLate ? body(early) : undefined; const { metaclass, namespace, kwargs } = prepareClass(name, bases, keywords); if (isLate) for (const { key, value } of early.entries()) setItem(namespace, key, value); else cell = body(namespace);',
    ),
  ),
  reported(
    "cython/cython#6892",
    "class-with-metaclass-not-callable",
    "callable() denies a class whose metaclass only inherits __call__",
    edit(
      "../library/builtins.ts",
      "(_, value) => isCallable(value)",
      "(_, value) => isCallable(value) && !(value.type?.isHeap && value.type.slots.call === types.type.slots.call)",
    ),
  ),
  reported(
    "RustPython/RustPython#8553",
    "view-released-while-exported",
    "A memoryview can be released while a buffer of it is still held",
    edit("types/memory-view.ts", "if (this.loans.size > 0) {", "if (false) {"),
  ),
  reported(
    "brython-dev/brython#2992",
    "method-doc-is-the-types",
    "A bound method's __doc__ is that of the method type",
    edit("types/method.ts", 'getAttribute(callable, "__doc__")', '"Create a bound instance method object."'),
  ),
  reported(
    "cython/cython#2650",
    "assigned-defaults-ignored",
    "A call uses the written defaults, though __defaults__ shows those that were assigned",
    edit(
      "types/function.ts",
      "self.defaults = optional<PyTuple>(",
      "self.written ??= self.defaults?.items ?? []; self.defaults = optional<PyTuple>(",
    ),
    edit(
      "../library/binding.ts",
      "const defaults = callee.defaults?.items ?? [];",
      "const defaults = callee.written ?? callee.defaults?.items ?? [];",
    ),
  ),
  reported(
    "RustPython/RustPython#7749",
    "defaults-cannot-be-deleted",
    "A function's __defaults__ and __kwdefaults__ cannot be deleted",
    edit(
      "types/function.ts",
      "const given = unlessNone(value);",
      'if (value === undefined && attribute.endsWith("defaults__")) throw typeError("cannot delete"); const given = unlessNone(value);',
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
    "RustPython/RustPython#1354",
    "truth-takes-negative-length",
    "A truth test does not refuse a negative __len__",
    edit(
      "protocols/conversion.ts",
      "return bool ? bool(value) : !length || length(value) > 0n;",
      'if (bool || !length) return !bool || bool(value); try { return length(value) > 0n; } catch (thrown) { if (thrown.args?.items[0] === "__len__() should return >= 0") return true; throw thrown; }',
    ),
  ),
];
