/** Mistakes that were reported against Cython, Nuitka, mypyc and Transcrypt. */

import { edit } from "../../../edit.js";
import { reported } from "../../patch.js";

export const COMPILER_FAULTS = [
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
    "TranscryptOrg/Transcrypt#439",
    "instance-cannot-shadow-method",
    "An instance refuses an attribute that has the name of a method",
    edit(
      "attributes/instances.ts",
      "if (isDelete && dict.delete(name) === undefined) {",
      "if (!isDelete && !(self instanceof PyType) && inherited !== undefined && typeOf(inherited) === types.function) throw noRoom(self, name, true); if (isDelete && dict.delete(name) === undefined) {",
    ),
  ),
  reported(
    "TranscryptOrg/Transcrypt#857",
    "empty-first-base-hides-init",
    "A first base without __init__ hides that of the second base behind the one of object",
    edit(
      "slots/dispatch.ts",
      'const result = callMethod(self, "__init__", args, kwargs);',
      'const { bases, dict } = typeOf(self); if (bases.items.length > 1 && !dict.has("__init__") && bases.items[0].slots.init === types.object.slots.init) return; const result = callMethod(self, "__init__", args, kwargs);',
    ),
  ),
  reported(
    "TranscryptOrg/Transcrypt#249",
    "bitwise-operators-not-overloaded",
    "The shifts and bitwise operators do not ask methods written in Python",
    edit(
      "slots/number-dispatch.ts",
      "const leftType = typeOf(left);",
      'if (["lshift", "rshift", "or", "and", "xor"].includes(slot)) return NotImplemented; const leftType = typeOf(left);',
    ),
  ),
  reported(
    "TranscryptOrg/Transcrypt#598",
    "super-takes-no-arguments",
    "super refuses explicit arguments",
    edit("types/super.ts", "if (args.length > 2) throw", "if (args.length > 0) throw"),
  ),
  reported(
    "Nuitka/Nuitka#2368",
    "empty-sequence-pattern-takes-any-length",
    "The pattern [] matches a sequence of any length",
    edit(
      "../evaluator/patterns.ts",
      "const size = patterns.length;",
      "const size = patterns.length; if (size === 0) return true;",
    ),
  ),
  reported(
    "Nuitka/Nuitka#2099",
    "class-pattern-cannot-mix",
    "A class pattern fails if it has both positional and keyword parts",
    edit(
      "../evaluator/patterns.ts",
      "const names = pattern.keywords.map(({ name }) => name);",
      'const names = pattern.keywords.map(({ name }) => name); if (names.length > 0 && pattern.patterns.length > 0) throw typeError("mixed class pattern");',
    ),
    edit(
      "../evaluator/patterns.ts",
      "import { holding }",
      'import { typeError } from "../model/errors.js"; import { holding }',
    ),
  ),
  reported(
    "Nuitka/Nuitka#3599",
    "async-generator-resumes-failed-delegate",
    "An exception thrown through what an asynchronous generator awaits is lost, and the awaitable is resumed",
    edit(
      "suspension/generator.ts",
      'return this.resume({ kind: "throw", error: caught(thrown) });',
      'if (this.kind === "async generator" && !isError(thrown, types.GeneratorExit)) return this.resume({ kind: "send", value: None }); return this.resume({ kind: "throw", error: caught(thrown) });',
    ),
  ),
  reported(
    "cython/cython#2781",
    "init-subclass-stays-a-function",
    "__init_subclass__ is not made a classmethod",
    edit("classes/creation.ts", 'wrapImplicitly(type, "__init_subclass__", types.classmethod);', ""),
  ),
  reported(
    "mypyc/mypyc#839",
    "dict-subclass-truth-skips-len",
    "The truth of a subclass of dict ignores its __len__",
    edit(
      "protocols/conversion.ts",
      "const { bool, length } = type.slots;",
      "const { bool } = type.slots; const { length } = (type.mro?.items.includes(types.dict) ? types.dict : type).slots;",
    ),
  ),
  reported(
    "python/mypy#21814",
    "property-setter-error-lost",
    "An assignment succeeds though the setter of the property raised",
    edit(
      "types/property.ts",
      'else callAccessor(self, "setter", [instance, value]);',
      'else if (self.setter === undefined) callAccessor(self, "setter", [instance, value]); else suppressing(types.Exception, () => callAccessor(self, "setter", [instance, value]));',
    ),
  ),
  reported(
    "cython/cython#2912",
    "class-name-in-method-is-module-type",
    "__class__ in a method gives the type of modules, though super() works",
    edit(
      "../evaluator/expressions.ts",
      "return env.read(node.name);",
      'return node.name === "__class__" && env.scope.kind !== "class" && env.scope.freeVariables.includes("__class__") ? types.module : env.read(node.name);',
    ),
    edit("../evaluator/expressions.ts", "textOf, tupleOf, type Value", "textOf, tupleOf, types, type Value"),
  ),
  reported(
    "cython/cython#3490",
    "closed-async-generator-refuses-aclose",
    "aclose() of an asynchronous generator that is closed raises StopAsyncIteration",
    edit(
      "types/async-generator.ts",
      'this.state = "ended"; throw newError(types.StopIteration);',
      'this.state = "ended"; throw newError(this.method === "aclose" && generator.isClosing ? types.StopAsyncIteration : types.StopIteration);',
    ),
  ),
];
