/** The default `__dir__`s. They read `__dict__`, `__class__` and `__bases__` as a program would. */
import { findAttribute } from "../attributes/access.js";
import { PyList, type Value } from "../core.js";
import { PyDict } from "../dict.js";
import { nested } from "../limits.js";
import { MappingProxy } from "../types/mapping-proxy.js";
import { getItem, mergeMapping, sequenceLength } from "./containers.js";

/** object___dir___impl */
export function instanceDirectory(self: Value): PyList {
  const own = findAttribute(self, "__dict__");
  const names = own instanceof PyDict ? own.copy() : new PyDict();
  const type = findAttribute(self, "__class__");
  if (type !== undefined) mergeClass(names, type);
  return new PyList(names.keys());
}

/** type___dir___impl, which leaves the metaclass out. */
export function classDirectory(self: Value): PyList {
  const names = new PyDict();
  mergeClass(names, self);
  return new PyList(names.keys());
}

/** merge_class_dict */
function mergeClass(names: PyDict, type: Value): void {
  const namespace = findAttribute(type, "__dict__");
  if (namespace !== undefined)
    mergeMapping(names, namespace instanceof MappingProxy ? namespace.listed : namespace);
  const bases = findAttribute(type, "__bases__");
  const count = bases === undefined ? 0n : sequenceLength(bases);
  for (let index = 0n; index < count; index++)
    nested(() => mergeClass(names, getItem(bases as Value, index)));
}
