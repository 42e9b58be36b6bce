/** `abc`, after _abc.c. Its caches are modelled, since they decide how often hooks run. */

import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { COLLECTION_FLAGS, registerCollection } from "../model/classes/collection-flags.js";
import {
  EMPTY_TUPLE,
  isSubtype,
  None,
  NotImplemented,
  PyObject,
  PyTuple,
  PyType,
  typeOf,
  types,
  typeType,
  type Value,
} from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { newError, runtimeError, typeError } from "../model/errors.js";
import { holding } from "../model/lifetimes.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isSubclass } from "../model/protocols/instance-checks.js";
import { toArray } from "../model/protocols/iteration.js";
import { str } from "../model/protocols/text.js";
import { isAbstract } from "../model/types/function-wrappers.js";
import { PySuper } from "../model/types/super.js";
import { elementsOf } from "../values/set.js";
import { PySet } from "../values/set-algebra.js";
import { facts } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { type Members, pythonClass, pythonFunction } from "./building.js";
import { session } from "./session.js";

class AbcData extends PyObject {
  readonly registered = new Set<Value>();
  readonly accepted = new Set<Value>();
  private refusedAt = { version: session.abcVersion, classes: new Set<Value>() };

  constructor() {
    super(types._abc_data);
  }

  get refused(): Set<Value> {
    if (this.refusedAt.version !== session.abcVersion)
      this.refusedAt = { version: session.abcVersion, classes: new Set() };
    return this.refusedAt.classes;
  }
}

function dataOf(type: Value): AbcData {
  const data = getAttribute(type, "_abc_impl");
  if (!(data instanceof AbcData)) throw typeError("_abc_impl is set to a wrong type");
  return data;
}

/** compute_abstract_methods */
function findAbstractMethods(type: Value): Value {
  const names = new PySet(types.frozenset);
  for (const item of toArray(callAttribute(getAttribute(type, "__dict__"), "items"))) {
    const [name, value] = toArray(item) as [Value, Value];
    if (isAbstract(value)) names.add(name);
  }
  const bases = getAttribute(type, "__bases__");
  if (!(bases instanceof PyTuple)) throw typeError("__bases__ is not tuple");
  for (const base of bases.items) {
    for (const name of elementsOf(findAttribute(base, "__abstractmethods__") ?? EMPTY_TUPLE)) {
      if (isAbstract(findAttribute(type, str(name)))) names.add(name);
    }
  }
  setAttribute(type, "__abstractmethods__", names);
  return type;
}

/** _abc__abc_register_impl */
function register(type: Value, subclass: Value): Value {
  if (!(subclass instanceof PyType)) throw typeError("Can only register classes");
  if (isSubclass(subclass, type)) return subclass;
  if (isSubclass(type, subclass)) throw runtimeError("Refusing to create an inheritance cycle");
  dataOf(type).registered.add(subclass);
  session.abcVersion++;
  if (type instanceof PyType && type.collectionFlags) registerCollection(subclass, type.collectionFlags);
  return subclass;
}

/** The end of _abc__abc_init, by which `Sequence` and `Mapping` get their flags. */
function takeCollectionFlags(type: PyType): void {
  const given = type.dict.get("__abc_tpflags__");
  const both = COLLECTION_FLAGS.sequence | COLLECTION_FLAGS.mapping;
  const flags = typeof given === "bigint" ? Number(given & BigInt(both)) : 0;
  if (flags === both)
    throw typeError("__abc_tpflags__ cannot be both Py_TPFLAGS_SEQUENCE and Py_TPFLAGS_MAPPING");
  type.collectionFlags |= flags;
  type.dict.delete("__abc_tpflags__");
}

/** _abc__abc_instancecheck_impl */
function checkInstance(type: Value, instance: Value): Value {
  const data = dataOf(type);
  const real = typeOf(instance);
  const claimed = facts.abcSurvivesMissingClass
    ? (findAttribute(instance, "__class__") ?? real)
    : getAttribute(instance, "__class__");
  if (data.accepted.has(claimed)) return true;
  if (claimed === real) return !data.refused.has(real) && callAttribute(type, "__subclasscheck__", real);
  const answer = callAttribute(type, "__subclasscheck__", claimed);
  return isTrue(answer) ? answer : callAttribute(type, "__subclasscheck__", real);
}

/** _abc__abc_subclasscheck_impl */
function checkSubclass(type: Value, subclass: Value): boolean {
  if (!(subclass instanceof PyType)) throw typeError("issubclass() arg 1 must be a class");
  const data = dataOf(type);
  if (data.accepted.has(subclass) || data.refused.has(subclass)) return data.accepted.has(subclass);
  const remember = (answer: boolean) => {
    (answer ? data.accepted : data.refused).add(subclass);
    return answer;
  };

  const opinion = callAttribute(type, "__subclasshook__", subclass);
  if (typeof opinion === "boolean") return remember(opinion);
  if (opinion !== NotImplemented) {
    throw newError(
      types.AssertionError,
      "__subclasshook__ must return either False, True, or NotImplemented",
    );
  }
  if (type instanceof PyType && isSubtype(subclass, type)) return remember(true);
  if (data.registered.has(subclass)) return true;
  const derivesFromOne = (classes: Value[]) => classes.some((other) => isSubclass(subclass, other));
  // A class is part of a cycle, so one that the program has dropped is still asked until the collector runs.
  const subclasses = () =>
    holding(type instanceof PyType ? [...type.subclasses] : [], () => callAttribute(type, "__subclasses__"));
  return remember(derivesFromOne([...data.registered]) || derivesFromOne(toArray(subclasses())));
}

/** `abstractclassmethod` or `abstractstaticmethod` */
function abstractWrapperClass(globals: PyDict, base: PyType): PyType {
  const name = `abstract${base.name}`;
  const init = pythonFunction(globals, `${name}.__init__(self, callable)`, (self, callable) => {
    setAttribute(callable, "__isabstractmethod__", true);
    callAttribute(PySuper.of(type, self), "__init__", callable);
    return None;
  });
  const type: PyType = pythonClass(globals, name, {
    bases: [base],
    methods: [init],
    members: { __isabstractmethod__: true },
  });
  return type;
}

export function abcMembers(globals: PyDict): Members {
  const create = (metaclass: Value, name: Value, bases: Value, namespace: Value, keywords: Value) => {
    const inherited = getAttribute(PySuper.of(ABCMeta, metaclass), "__new__");
    const type = findAbstractMethods(
      call(inherited, [metaclass, name, bases, namespace], keywordsFrom(keywords as PyDict)),
    );
    setAttribute(type, "_abc_impl", new AbcData());
    if (facts.matchStatement && type instanceof PyType) takeCollectionFlags(type);
    return type;
  };
  const ABCMeta: PyType = pythonClass(globals, "ABCMeta", {
    bases: [typeType],
    methods: [
      pythonFunction(globals, "ABCMeta.__new__(mcls, name, bases, namespace, /, **kwargs)", create),
      pythonFunction(globals, "ABCMeta.register(cls, subclass)", register),
      pythonFunction(globals, "ABCMeta.__instancecheck__(cls, instance)", checkInstance),
      pythonFunction(globals, "ABCMeta.__subclasscheck__(cls, subclass)", checkSubclass),
    ],
  });
  return {
    ABCMeta,
    ABC: pythonClass(globals, "ABC", { metaclass: ABCMeta, members: { __slots__: EMPTY_TUPLE }, lacks: [] }),
    abstractclassmethod: abstractWrapperClass(globals, types.classmethod),
    abstractstaticmethod: abstractWrapperClass(globals, types.staticmethod),
    abstractproperty: pythonClass(globals, "abstractproperty", {
      bases: [types.property],
      members: { __isabstractmethod__: true },
    }),
    abstractmethod: pythonFunction(globals, "abstractmethod(funcobj)", (method) => {
      setAttribute(method, "__isabstractmethod__", true);
      return method;
    }),
    update_abstractmethods: pythonFunction(globals, "update_abstractmethods(cls)", (type) =>
      findAttribute(type, "__abstractmethods__") === undefined ? type : findAbstractMethods(type),
    ),
  };
}
