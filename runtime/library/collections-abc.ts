/** `Sequence` and `Mapping` of `collections.abc`, which decide what patterns match, with the classes that they need. */

import { getAttribute, setAttribute } from "../model/attributes/access.js";
import { COLLECTION_FLAGS } from "../model/classes/collection-flags.js";
import { EMPTY_TUPLE, None, NotImplemented, type PyType, tuple, types, type Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { newError, suppressing } from "../model/errors.js";
import { unsupported } from "../model/native/definitions.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { isEqual } from "../model/protocols/comparison.js";
import { contains, getItem, length } from "../model/protocols/containers.js";
import { getIterator, iterate, next } from "../model/protocols/iteration.js";
import type { PyFunction } from "../model/types/function.js";
import { facts } from "../versions/facts.js";
import { genericMembers, type Members, methodMaker, pythonClass, pythonGenerator } from "./building.js";
import { importModule } from "./modules.js";

type MethodMaker = ReturnType<typeof methodMaker>;

const MAPPINGS = ["dict", "mappingproxy"] as const;
const SEQUENCES = ["tuple", "list", "str", "bytes", "range", "memoryview"] as const;

/** _check_methods */
function hasMethods(type: Value, names: readonly string[]): Value {
  const mro = [...iterate(getAttribute(type, "__mro__"))];
  const provides = (name: string) => {
    const holder = mro.find((each) => contains(getAttribute(each, "__dict__"), name));
    return holder !== undefined && getItem(getAttribute(holder, "__dict__"), name) !== None;
  };
  return names.every(provides) || NotImplemented;
}

function abstract(method: PyFunction): PyFunction {
  setAttribute(method, "__isabstractmethod__", true);
  return method;
}

function lacking(method: MethodMaker, names: string): PyFunction[] {
  return names
    .split(" ")
    .map((name) => method(`${name}(self, *args, **kwargs)`, unsupported(`the mixin method ${name}`)));
}

const raising = (type: PyType) => () => {
  throw newError(type);
};

function sequenceMethods(method: MethodMaker): PyFunction[] {
  return [
    abstract(method("__getitem__(self, index)", raising(types.IndexError))),
    method("__iter__(self)", (self) => {
      let index = 0n;
      return pythonGenerator("Sequence.__iter__", () => getItem(self, index++), types.IndexError);
    }),
    method("__contains__(self, value)", (self, value) => {
      for (const item of iterate(self)) if (isEqual(item, value)) return true;
      return false;
    }),
    ...lacking(method, "__reversed__ index count"),
  ];
}

function mappingMethods(method: MethodMaker, keysView: PyType): PyFunction[] {
  const find = (self: Value, key: Value) => suppressing(types.KeyError, getItem, self, key);
  return [
    abstract(method("__getitem__(self, key)", raising(types.KeyError))),
    method("get(self, key, default)", (self, key, fallback) => find(self, key) ?? fallback, [None]),
    method("__contains__(self, key)", (self, key) => find(self, key) !== undefined),
    method("keys(self)", (self) => call(keysView, [self])),
    ...lacking(method, "items values __eq__"),
  ];
}

function keysViewClass(globals: PyDict): PyType {
  const method = methodMaker(globals, "KeysView");
  const mappingOf = (self: Value) => getAttribute(self, "_mapping");
  const operators = "and or sub xor".split(" ").map((name) => `__${name}__ __r${name}__`);
  const methods = [
    method("__init__(self, mapping)", (self, mapping) => void setAttribute(self, "_mapping", mapping)),
    method("__len__(self)", (self) => length(mappingOf(self))),
    method("__contains__(self, key)", (self, key) => contains(mappingOf(self), key)),
    method("__iter__(self)", (self) => {
      let keys: Value | undefined;
      return pythonGenerator("KeysView.__iter__", () => {
        keys ??= getIterator(mappingOf(self));
        return next(keys);
      });
    }),
    ...lacking(method, `__repr__ __eq__ __le__ __lt__ __ge__ __gt__ isdisjoint ${operators.join(" ")}`),
  ];
  return pythonClass(globals, "KeysView", {
    methods,
    members: { __slots__: tuple("_mapping") },
    lacks: ["names", "bases"],
  });
}

export function collectionsAbcMembers(globals: PyDict): Members {
  const metaclass = getAttribute(importModule("abc"), "ABCMeta") as PyType;
  const define = (
    name: string,
    bases: PyType[],
    methodsOf: (method: MethodMaker) => PyFunction[],
    members: Members,
  ) =>
    pythonClass(globals, name, {
      metaclass,
      bases,
      methods: methodsOf(methodMaker(globals, name)),
      members: { __slots__: EMPTY_TUPLE, ...members },
    });

  /** A class that has the `methods` counts as a subclass. */
  const structural = (
    name: string,
    bases: PyType[],
    methods: string[],
    own?: string,
    members: Members = {},
  ) => {
    const hook = methodMaker(globals, name)("__subclasshook__(cls, C)", (asked, other) =>
      asked === type ? hasMethods(other, methods) : NotImplemented,
    );
    const type: PyType = define(name, bases, (method) => (own ? lacking(method, own).map(abstract) : []), {
      __subclasshook__: call(types.classmethod, [hook]),
      ...members,
    });
    return type;
  };
  const Iterable = structural("Iterable", [], ["__iter__"], "__iter__", genericMembers());
  const Reversible = structural("Reversible", [Iterable], ["__reversed__", "__iter__"], "__reversed__");
  const Sized = structural("Sized", [], ["__len__"], "__len__");
  const Container = structural("Container", [], ["__contains__"], "__contains__", genericMembers());
  const Collection = structural(
    "Collection",
    [Sized, Iterable, Container],
    ["__len__", "__iter__", "__contains__"],
  );
  const Hashable = structural("Hashable", [], ["__hash__"], "__hash__");
  const Buffer = structural("Buffer", [], ["__buffer__"], "__buffer__");

  const flagged = (flag: number): Members => (facts.matchStatement ? { __abc_tpflags__: BigInt(flag) } : {});
  const Mapping = define(
    "Mapping",
    [Collection],
    (method) => mappingMethods(method, keysViewClass(globals)),
    {
      __reversed__: None,
      ...flagged(COLLECTION_FLAGS.mapping),
    },
  );
  const Sequence = define(
    "Sequence",
    [Reversible, Collection],
    sequenceMethods,
    flagged(COLLECTION_FLAGS.sequence),
  );
  for (const key of MAPPINGS) callAttribute(Mapping, "register", types[key]);
  for (const key of SEQUENCES) callAttribute(Sequence, "register", types[key]);
  return { Iterable, Reversible, Sized, Container, Collection, Hashable, Buffer, Mapping, Sequence };
}
