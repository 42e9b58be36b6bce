import { findAttribute } from "../model/attributes/access.js";
import { type Args, type Kwargs, None, NotImplemented, tuple, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { isError, newError, type PyException, typeError, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, noArguments, oneArgument, positional } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { equalityOnly, isEqual } from "../model/protocols/comparison.js";
import { isPlainlyIterated, mergeMapping, setItem } from "../model/protocols/containers.js";
import { iterate } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { unstableSize } from "../model/sizes.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { addNote } from "../model/types/exception-notes.js";
import { facts } from "../versions/facts.js";
import { DictView, iterateEntries } from "./dict-views.js";
import { itemsOf, showOnce } from "./sequences.js";

export function keyError(key: Value): PyException {
  return newError(types.KeyError, key);
}

/** dict_update_arg: anything with `keys` is a mapping, and anything else a sequence of pairs. */
export function updateFrom(self: PyDict, source: Value): PyDict {
  if (
    (source instanceof PyDict && source.type === types.dict) ||
    findAttribute(source, "keys") !== undefined
  ) {
    mergeMapping(self, source);
    return self;
  }
  let index = 0;
  for (const element of iterate(source)) {
    const pair = readPair(element, index);
    if (pair.length !== 2) {
      throw valueError(
        `dictionary update sequence element #${index} has length ${pair.length}; 2 is required`,
      );
    }
    self.set(...(pair as [Value, Value]));
    index++;
  }
  return self;
}

function readPair(element: Value, index: number): Value[] {
  const problem = `convert dictionary update sequence element #${index} to a sequence`;
  try {
    return itemsOf(element, "object is not iterable");
  } catch (thrown) {
    if (!isError(thrown, types.TypeError)) throw thrown;
    throw facts.badPairsGainNote ? addNote(thrown, `Cannot ${problem}`) : typeError(`cannot ${problem}`);
  }
}

/** dict_update_common */
function update(name: string, self: PyDict, args: Args, kwargs: Kwargs): Value {
  const [source] = expectPositional(name, args, undefined, 0, 1);
  if (source !== undefined) updateFrom(self, source);
  for (const [key, value] of kwargs ?? []) self.set(key, value);
  return None;
}

/** dict_subscript */
function getItem(self: PyDict, key: Value): Value {
  const value = self.get(key);
  if (value !== undefined) return value;
  const missing = lookUpSpecial(self, "__missing__", "subscript.missing-key");
  if (missing === undefined) throw keyError(key);
  return call(missing, [key]);
}

function haveEqualEntries(left: PyDict, right: PyDict): boolean {
  return (
    left.size === right.size &&
    [...left.entries()].every((entry) => {
      const other = right.get(entry.key, left.hashOf(entry));
      return other !== undefined && isEqual(entry.value, other);
    })
  );
}

function copy(self: PyDict): PyDict {
  const made = new PyDict();
  if (self.size === 0) return made;
  if (isPlainlyIterated(self)) return self.copy();
  mergeMapping(made, self);
  return made;
}

implement<PyDict>(types.dict, {
  slots: {
    new: (type) => new PyDict(type),
    init: (self, args, kwargs) => update("dict", self, args, kwargs),
    repr: (self) =>
      showOnce(
        self,
        "{...}",
        () =>
          `{${Array.from(self.entries(), ({ key, value }) => `${repr(key)}: ${repr(value)}`).join(", ")}}`,
      ),
    compare: equalityOnly(PyDict, haveEqualEntries),
    iter: (self) => iterateEntries(self, "keys"),
    length: (self) => BigInt(self.size),
    getItem,
    setItem(self, key, value) {
      if (value !== undefined) self.set(key, value);
      else if (self.delete(key) === undefined) throw keyError(key);
    },
    contains: (self, key) => self.has(key),
    or: (left, right) =>
      left instanceof PyDict && right instanceof PyDict ? updateFrom(copy(left), right) : NotImplemented,
    ior: updateFrom,
  },
  methods: {
    __getitem__: oneArgument(getItem),
    __contains__: oneArgument((self, key) => self.has(key)),
    __reversed__: noArguments((self) => iterateEntries(self, "keys", true)),
    // The real figure depends on what other instances of the class have done.
    __sizeof__: noArguments((self) => unstableSize(self, self.type.layout.basicSize)),
    get: positional(1, 2, (self, key, fallback = None) => self.get(key) ?? fallback),
    setdefault: positional(1, 2, (self, key, fallback = None) => self.setDefault(key, fallback)),
    pop: positional(1, 2, (self, key, fallback) => {
      const value = (self.size > 0 ? self.delete(key) : undefined) ?? (fallback as Value | undefined);
      if (value === undefined) throw keyError(key);
      return value;
    }),
    popitem: noArguments((self) => {
      const last = [...self.entries()].at(-1);
      if (!last) throw keyError("popitem(): dictionary is empty");
      self.removeLast(last);
      return tuple(last.key, last.value);
    }),
    keys: noArguments((self) => new DictView(self, "keys")),
    values: noArguments((self) => new DictView(self, "values")),
    items: noArguments((self) => new DictView(self, "items")),
    update: (self, args, kwargs) => update("update", self, args, kwargs),
    clear: noArguments((self) => {
      self.clear();
      return None;
    }),
    copy: noArguments(copy),
  },
  classMethods: {
    fromkeys: positional(1, 2, (type, keys, value = None) => {
      const made = call(type);
      for (const key of iterate(keys)) setItem(made, key, value);
      return made;
    }),
  },
});
