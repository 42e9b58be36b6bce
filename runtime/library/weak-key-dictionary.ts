/** `weakref.WeakKeyDictionary`, in which descriptors often keep the values of each instance. */

import { getAttribute, setAttribute } from "../model/attributes/access.js";
import { None, type PyType, tuple, types, type Value } from "../model/core.js";
import { type Entry, PyDict } from "../model/dict.js";
import { suppressing } from "../model/errors.js";
import { requireAlive } from "../model/lifetimes.js";
import { unsupported } from "../model/native/definitions.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { contains, getItem, length, setItem } from "../model/protocols/containers.js";
import { getIterator, next, toArray } from "../model/protocols/iteration.js";
import { asReferent, enlist, plainReferenceTo, WeakReference } from "../model/types/weak-references.js";
import { methodMaker, pythonClass, pythonGenerator } from "./building.js";

const LACKING = "copy keyrefs popitem update __eq__ __or__ __ior__ __repr__".split(" ");

const dataOf = (self: Value) => getAttribute(self, "data");

/** One that is made for a lookup dies with it, so it does not join the referent's list. */
function plainReference(key: Value): Value {
  const referent = asReferent(key);
  return plainReferenceTo(referent)
    ? call(types.ReferenceType, [key])
    : new WeakReference(types.ReferenceType, referent);
}

/** A stored reference has a callback, so it is never the plain one that a lookup brings. */
function storedReference(key: Value): Value {
  return enlist(new WeakReference(types.ReferenceType, asReferent(key), "container"));
}

/** CPython drops an entry when its key dies, which shows when the entries are counted or listed. */
class WeakEntries extends PyDict {
  override get size(): number {
    return [...this.entries()].length;
  }

  override entries(): IterableIterator<Entry> {
    const keys = this.keys().flatMap((key) => (key instanceof WeakReference ? key.target : []));
    requireAlive(keys, "a WeakKeyDictionary with a key");
    return super.entries();
  }
}

function each(self: Value, name: string, part: (key: Value, value: Value) => Value): Value {
  let pairs: Value | undefined;
  return pythonGenerator(`WeakKeyDictionary.${name}`, () => {
    pairs ??= getIterator(callAttribute(dataOf(self), "items"));
    const pair = next(pairs);
    return pair === undefined ? undefined : part(call(getItem(pair, 0n)), getItem(pair, 1n));
  });
}

export function weakKeyDictionaryClass(globals: PyDict): PyType {
  const method = methodMaker(globals, "WeakKeyDictionary");
  const lacking = (name: string) => unsupported(`WeakKeyDictionary.${name}`);
  const methods = [
    method(
      "__init__(self, dict)",
      (self, given) => {
        if (given !== None) lacking("update")();
        setAttribute(self, "data", new WeakEntries());
        return None;
      },
      [None],
    ),
    method("__len__(self)", (self) => length(dataOf(self))),
    method("__getitem__(self, key)", (self, key) => getItem(dataOf(self), plainReference(key))),
    method(
      "__setitem__(self, key, value)",
      (self, key, value) => void setItem(dataOf(self), storedReference(key), value),
    ),
    method(
      "__delitem__(self, key)",
      (self, key) => void setItem(dataOf(self), plainReference(key), undefined),
    ),
    method("__contains__(self, key)", (self, key) => {
      const reference = suppressing(types.TypeError, () => plainReference(key));
      return reference !== undefined && contains(dataOf(self), reference);
    }),
    method(
      "get(self, key, default)",
      (self, key, fallback) => callAttribute(dataOf(self), "get", plainReference(key), fallback),
      [None],
    ),
    method(
      "setdefault(self, key, default)",
      (self, key, value) => callAttribute(dataOf(self), "setdefault", storedReference(key), value),
      [None],
    ),
    method("pop(self, key, *args)", (self, key, rest) =>
      callAttribute(dataOf(self), "pop", plainReference(key), ...toArray(rest)),
    ),
    method("clear(self)", (self) => callAttribute(dataOf(self), "clear")),
    ...["__iter__", "keys"].map((name) =>
      method(`${name}(self)`, (self) => each(self, "keys", (key) => key)),
    ),
    method("values(self)", (self) => each(self, "values", (_, value) => value)),
    method("items(self)", (self) => each(self, "items", tuple)),
    ...LACKING.map((name) => method(`${name}(*args, **kwargs)`, lacking(name))),
  ];
  return pythonClass(globals, "WeakKeyDictionary", {
    methods,
    members: { __hash__: None, __reversed__: None },
    lacks: ["names", "bases"],
  });
}
