/** `weakref.WeakKeyDictionary`, in which descriptors often keep the values of each instance. */
import { getAttribute, setAttribute } from "../model/attributes/access.js";
import { None, PyList, type PyType, tuple, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { suppressing } from "../model/errors.js";
import { unsupported } from "../model/native/definitions.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { contains, getItem, length, setItem } from "../model/protocols/containers.js";
import { getIterator, toArray } from "../model/protocols/iteration.js";
import { WeakReference, weakReferencesTo } from "../model/types/weak-references.js";
import { methodMaker, pythonClass } from "./building.js";

const LACKING = "copy keyrefs popitem update __eq__ __or__ __ior__ __repr__".split(" ");

const dataOf = (self: Value) => getAttribute(self, "data");
const plainReference = (key: Value) => call(types.ReferenceType, [key]);

/** A stored reference has a callback, so it is never the plain one that a lookup brings. */
function storedReference(key: Value): Value {
  // This refuses a key that takes no weak references.
  weakReferencesTo(key);
  return new WeakReference(types.ReferenceType, key);
}

function each(self: Value, part: (key: Value, value: Value) => Value): Value {
  const pairs = toArray(callAttribute(dataOf(self), "items"));
  return getIterator(new PyList(pairs.map((pair) => part(call(getItem(pair, 0n)), getItem(pair, 1n)))));
}

export function weakKeyDictionaryClass(globals: PyDict): PyType {
  const method = methodMaker(globals, "WeakKeyDictionary");
  const lacking = (name: string) => unsupported(`WeakKeyDictionary.${name}`);
  const methods = [
    method(
      "__init__(self, dict)",
      (self, given) => {
        if (given !== None) lacking("update")();
        setAttribute(self, "data", new PyDict());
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
    ...["__iter__", "keys"].map((name) => method(`${name}(self)`, (self) => each(self, (key) => key))),
    method("values(self)", (self) => each(self, (_, value) => value)),
    method("items(self)", (self) => each(self, tuple)),
    ...LACKING.map((name) => method(`${name}(*args, **kwargs)`, lacking(name))),
  ];
  return pythonClass(globals, "WeakKeyDictionary", { methods });
}
