import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { builtInDictField } from "../model/attributes/instances.js";
import { shortName } from "../model/classes/names.js";
import {
  None,
  NotImplemented,
  objectType,
  PyObject,
  type PyTuple,
  type PyType,
  tuple,
  tupleOf,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { typeError, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { positional } from "../model/native/signatures.js";
import { call, callAttribute, isCallable } from "../model/protocols/call.js";
import { compare, isEqual } from "../model/protocols/comparison.js";
import { setItem } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { iterate, toArray } from "../model/protocols/iteration.js";
import { repr, str } from "../model/protocols/text.js";
import { PyMethod } from "../model/types/method.js";
import { facts, messages } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { builtInFunctions, genericMembers, type Members, pythonClass, pythonFunction } from "./building.js";
import { importableName, partialMethodClass } from "./descriptors.js";

class Partial extends PyObject {
  constructor(
    type: PyType,
    readonly callee: Value,
    readonly args: PyTuple,
    readonly keywords: PyDict,
  ) {
    super(type);
  }

  keywordsWith(more: Iterable<readonly [string, Value]> = []): PyDict {
    const all = this.keywords.copy();
    for (const [name, value] of more) all.set(name, value);
    return all;
  }
}

implement<Partial>(types.partial, {
  slots: {
    new(type, [callee, ...args], kwargs) {
      if (callee === undefined) throw typeError("type 'partial' takes at least one argument");
      if (!isCallable(callee)) throw typeError("the first argument must be callable");
      if (callee instanceof Partial && callee.type === types.partial && !callee.dict) {
        return new Partial(
          type,
          callee.callee,
          tuple(...callee.args.items, ...args),
          callee.keywordsWith(kwargs),
        );
      }
      return new Partial(type, callee, tupleOf(args), PyDict.of(kwargs));
    },
    call: (self, args, kwargs) =>
      call(self.callee, [...self.args.items, ...args], keywordsFrom(self.keywordsWith(kwargs))),
    descriptorGet: (self, instance = None) =>
      instance === None || !facts.partialBinds ? self : new PyMethod(self, instance),
    repr({ type, callee, args, keywords }) {
      const named = Array.from(keywords.entries(), ({ key, value }) => `${str(key)}=${repr(value)}`);
      const name = facts.partialReprIsQualified ? importableName(type) : type.name;
      return `${name}(${[...[callee, ...args.items].map(repr), ...named].join(", ")})`;
    },
  },
  fields: {
    func: (self) => self.callee,
    args: (self) => self.args,
    keywords: (self) => self.keywords,
    __dict__: builtInDictField(),
  },
});

function updateWrapper(wrapper: Value, wrapped: Value, assigned: Value, updated: Value): Value {
  for (const name of toArray(assigned).map(str)) {
    const value = findAttribute(wrapped, name);
    if (value !== undefined) setAttribute(wrapper, name, value);
  }
  for (const name of toArray(updated).map(str)) {
    callAttribute(getAttribute(wrapper, name), "update", findAttribute(wrapped, name) ?? new PyDict());
  }
  setAttribute(wrapper, "__wrapped__", wrapped);
  return wrapper;
}

const ORDERINGS = ["__lt__", "__le__", "__gt__", "__ge__"];

/** `total_ordering`: each missing comparison, from the root one's answer and a test of equality. */
function completeOrdering(globals: PyDict, type: Value): Value {
  const defined = ORDERINGS.filter((name) => findAttribute(type, name) !== findAttribute(objectType, name));
  const [root] = defined;
  if (root === undefined) throw valueError("must define at least one ordering operation: < > <= >=");
  for (const name of ORDERINGS.filter((other) => !defined.includes(other))) {
    const [isOpposite, allowsEqual] = [name[2] !== root[2], name[3] === "e"];
    const derived = pythonFunction(
      globals,
      `_${name.slice(2, 4)}_from_${root.slice(2, 4)}(self, other)`,
      (self, other) => {
        const answer = facts.orderingAsksTheType
          ? call(getAttribute(typeOf(self), root), [self, other])
          : callAttribute(self, root, other);
        if (answer === NotImplemented) return answer;
        const first = isOpposite ? !isTrue(answer) : answer;
        if (isOpposite && name[3] !== root[3]) return first;
        return isTrue(first) === allowsEqual ? first : compare(self, allowsEqual ? "==" : "!=", other);
      },
    );
    setAttribute(type, name, Object.assign(derived, { name }));
  }
  return type;
}

function cachedPropertyClass(globals: PyDict): PyType {
  const init = (self: Value, getter: Value) => {
    setAttribute(self, "func", getter);
    setAttribute(self, "attrname", None);
    setAttribute(self, "__doc__", getAttribute(getter, "__doc__"));
    if (facts.cachedPropertyCopiesModule)
      setAttribute(self, "__module__", getAttribute(getter, "__module__"));
    return None;
  };
  const setName = (self: Value, _: Value, name: Value) => {
    const known = getAttribute(self, "attrname");
    if (known === None) setAttribute(self, "attrname", name);
    else if (!isEqual(name, known)) {
      throw typeError(
        `Cannot assign the same cached_property to two different names (${repr(known)} and ${repr(name)}).`,
      );
    }
    return None;
  };
  return pythonClass(globals, "cached_property", {
    methods: [
      pythonFunction(globals, "cached_property.__init__(self, func)", init),
      pythonFunction(globals, "cached_property.__set_name__(self, owner, name)", setName),
      pythonFunction(globals, "cached_property.__get__(self, instance, owner)", readCached, [None]),
    ],
    members: genericMembers(),
  });
}

function readCached(self: Value, instance: Value): Value {
  if (instance === None) return self;
  const name = getAttribute(self, "attrname");
  if (name === None)
    throw typeError("Cannot use cached_property instance without calling __set_name__ on it.");
  const owner = `${repr(shortName(typeOf(instance)))} instance`;
  const cache = findAttribute(instance, "__dict__");
  if (cache === undefined)
    throw typeError(`No '__dict__' attribute on ${owner} to cache ${repr(name)} property.`);
  const absent = new PyObject(objectType);
  const cached = callAttribute(cache, "get", name, absent);
  if (cached !== absent) return cached;
  const value = callAttribute(self, "func", instance);
  if (!typeOf(cache).slots.setItem) {
    throw typeError(
      `The '__dict__' attribute on ${owner} does not support item assignment for caching ${repr(name)} property.`,
    );
  }
  setItem(cache, name, value);
  return value;
}

const { reduce } = builtInFunctions("_functools", {
  reduce: positional(2, 3, (_, combine, iterable, initial?: Value) => {
    let result = initial;
    for (const item of iterate(iterable))
      result = result === undefined ? item : call(combine, [result, item]);
    if (result === undefined) throw typeError(messages.emptyReduction());
    return result;
  }),
});

export function functoolsMembers(globals: PyDict): Members {
  const defaults = [tupleOf(facts.attributesThatWrapsCopies), tuple("__dict__")] as const;
  const update = pythonFunction(
    globals,
    "update_wrapper(wrapper, wrapped, assigned, updated)",
    updateWrapper,
    defaults,
  );
  const wraps = (wrapped: Value, assigned: Value, updated: Value) =>
    call(types.partial, [update], new Map(Object.entries({ wrapped, assigned, updated })));
  return {
    partial: types.partial,
    partialmethod: partialMethodClass(globals),
    reduce: reduce as Value,
    WRAPPER_ASSIGNMENTS: defaults[0],
    WRAPPER_UPDATES: defaults[1],
    update_wrapper: update,
    wraps: pythonFunction(globals, "wraps(wrapped, assigned, updated)", wraps, defaults),
    total_ordering: pythonFunction(globals, "total_ordering(cls)", (type) => completeOrdering(globals, type)),
    cached_property: cachedPropertyClass(globals),
  };
}
