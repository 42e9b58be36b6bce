/** The part of `copyreg` that `object` calls. It is Python code in CPython, so it goes through every hook. */

import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { None, objectType, PyList, type PyType, tuple, typeOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { isError, newError, suppressing, typeError } from "../model/errors.js";
import { decided } from "../model/observer.js";
import { arithmetic } from "../model/protocols/arithmetic.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { compare } from "../model/protocols/comparison.js";
import { contains, getItem } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isInstance } from "../model/protocols/instance-checks.js";
import { iterate } from "../model/protocols/iteration.js";
import { repr, str } from "../model/protocols/text.js";
import { thread } from "../model/thread.js";
import { facts } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { type Members, pythonFunction } from "./building.js";
import { mergeKeyword, spread } from "./unpacking.js";

const HEAP_TYPE = 1n << 9n;
const NEEDS_GETSTATE = "a class that defines __slots__ without defining __getstate__ cannot be pickled";

function reconstruct(type: Value, base: Value, state: Value): Value {
  if (base === objectType) return callAttribute(objectType, "__new__", type);
  const made = callAttribute(base, "__new__", type, state);
  if (isTrue(compare(getAttribute(base, "__init__"), "!=", getAttribute(objectType, "__init__"))))
    callAttribute(base, "__init__", made, state);
  return made;
}

function isBuiltIn(type: Value): boolean {
  // The flags are private, but every implementation must tell its own types from a program's.
  const readFlags = () =>
    findAttribute(type, "__flags__") === undefined ? HEAP_TYPE : getAttribute(type, "__flags__");
  const flags = thread.choices.asUsual("the flags of a type", readFlags);
  if (!isTrue(arithmetic(flags, "&", HEAP_TYPE))) return true;
  if (!facts.reductionStopsAtBuiltInNew) return false;
  const maker = getAttribute(type, "__new__");
  return isInstance(maker, types.builtin_function_or_method) && getAttribute(maker, "__self__") === type;
}

function nearestBuiltIn(type: Value): Value {
  for (const base of iterate(getAttribute(type, "__mro__"))) if (isBuiltIn(base)) return base;
  return objectType;
}

const cannotPickle = (type: Value) => `cannot pickle ${repr(getAttribute(type, "__name__"))} object`;

/** `_reduce_ex`, for protocols 0 and 1. */
function reduceToBase(globals: PyDict, self: Value, protocol: Value): Value {
  if (!isTrue(compare(protocol, "<", 2n))) throw newError(types.AssertionError);
  const type = getAttribute(self, "__class__");
  const base = nearestBuiltIn(type);
  if (base !== objectType && base === type) {
    decided("reduce.opaque", typeOf(self));
    throw typeError(cannotPickle(type));
  }
  const args = tuple(type, base, base === objectType ? None : call(base, [self]));
  const state = stateWithoutSlots(self, type, protocol);
  return tuple(globals.get("_reconstructor") ?? None, args, ...(isTrue(state) ? [state] : []));
}

function stateWithoutSlots(self: Value, type: Value, protocol: Value): Value {
  const refuseSlots = (message: () => string, context = thread.handled) => {
    if (!isTrue(findAttribute(self, "__slots__") ?? None)) return;
    decided("reduce.slots-refused", typeOf(self), "__slots__");
    throw Object.assign(typeError(message()), { context });
  };
  let hook: Value;
  try {
    hook = getAttribute(self, "__getstate__");
  } catch (thrown) {
    if (!isError(thrown, types.AttributeError)) throw thrown;
    refuseSlots(() => `${cannotPickle(type)}: ${NEEDS_GETSTATE} with protocol ${str(protocol)}`, thrown);
    return findAttribute(self, "__dict__") ?? None;
  }
  if (facts.objectHasGetState && inheritsGetState(typeOf(self))) refuseSlots(() => NEEDS_GETSTATE);
  else decided("state.hook", typeOf(self), "__getstate__");
  return call(hook);
}

function inheritsGetState(type: PyType): boolean {
  return getAttribute(type, "__getstate__") === objectType.dict.get("__getstate__");
}

/** `_slotnames`. It believes each `__slots__` as it now stands, and keeps its answer on the class. */
function slotNames(type: Value): Value {
  const cached = callAttribute(getAttribute(type, "__dict__"), "get", "__slotnames__");
  if (cached !== None) return cached;
  const names = new PyList([]);
  if (findAttribute(type, "__slots__") !== undefined)
    for (const owner of iterate(getAttribute(type, "__mro__"))) names.items.push(...declaredSlots(owner));
  suppressing(types.BaseException, setAttribute, type, "__slotnames__", names);
  return names;
}

function* declaredSlots(owner: Value): Generator<Value> {
  if (!contains(getAttribute(owner, "__dict__"), "__slots__")) return;
  const declared = getItem(getAttribute(owner, "__dict__"), "__slots__");
  for (const name of isInstance(declared, types.str) ? [declared] : iterate(declared)) {
    if (contains(tuple("__dict__", "__weakref__"), name)) continue;
    const isPrivate =
      isTrue(callAttribute(name, "startswith", "__")) && !isTrue(callAttribute(name, "endswith", "__"));
    const stem = isPrivate && callAttribute(getAttribute(owner, "__name__"), "lstrip", "_");
    yield isTrue(stem) ? `_${str(stem)}${str(name)}` : name;
  }
}

/** `cls.__new__(cls, *args, **kwargs)` */
function construct(type: Value, args: Value, given?: Value): Value {
  const maker = getAttribute(type, "__new__");
  const positional = spread(args, maker);
  const keywords = new PyDict();
  if (given !== undefined) mergeKeyword(keywords, undefined, given, maker);
  return call(maker, [type, ...positional], keywordsFrom(keywords, maker));
}

export function copyregMembers(globals: PyDict): Members {
  const functions = [
    pythonFunction(globals, "__newobj__(cls, *args)", construct),
    pythonFunction(globals, "__newobj_ex__(cls, args, kwargs)", construct),
    pythonFunction(globals, "_reconstructor(cls, base, state)", reconstruct),
    pythonFunction(globals, "_reduce_ex(self, proto)", (self, protocol) =>
      reduceToBase(globals, self, protocol),
    ),
    pythonFunction(globals, "_slotnames(cls)", slotNames),
  ];
  return Object.fromEntries(functions.map((made) => [made.name, made]));
}
