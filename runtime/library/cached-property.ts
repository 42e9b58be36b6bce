/** `functools.cached_property`. CPython writes it in Python, so its state is in ordinary attributes. */
import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { shortName } from "../model/classes/names.js";
import { None, objectType, PyObject, type PyType, typeOf, type Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { typeError } from "../model/errors.js";
import { callAttribute } from "../model/protocols/call.js";
import { isEqual } from "../model/protocols/comparison.js";
import { setItem } from "../model/protocols/containers.js";
import { repr } from "../model/protocols/text.js";
import { facts } from "../versions/facts.js";
import { genericMembers, methodMaker, pythonClass, store } from "./building.js";

export function cachedPropertyClass(globals: PyDict): PyType {
  const method = methodMaker(globals, "cached_property");
  const init = (self: Value, getter: Value) => {
    store(self, { func: getter, attrname: None });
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
      method("__init__(self, func)", init),
      method("__set_name__(self, owner, name)", setName),
      method("__get__(self, instance, owner)", readCached, [None]),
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
