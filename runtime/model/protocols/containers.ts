/** The sequence and mapping protocols of abstract.c. */

import { facts, messages } from "../../versions/facts.js";
import { findAttribute, getAttribute } from "../attributes/access.js";
import { None, PyList, PyType, typeName, typeOf, types, typeType, type Value } from "../core.js";
import { PyDict } from "../dict.js";
import { suppressing, typeError } from "../errors.js";
import { decided } from "../observer.js";
import { lacking } from "../refusals.js";
import { call, isCallable } from "./call.js";
import { isIndex, toSize, wrongResult } from "./conversion.js";
import { getIterator, searchByIteration, toArray } from "./iteration.js";

/** PyObject_Size */
export function length(value: Value): bigint {
  const slot = typeOf(value).slots.length;
  if (!slot) throw lacking(value, "__len__", `object of type '${typeName(value)}' has no len()`);
  return slot(value);
}

/** PySequence_Size */
export function sequenceLength(value: Value): bigint {
  const { slots } = typeOf(value);
  if (slots.length && !slots.sequenceLength) throw typeError(`${typeName(value)} is not a sequence`);
  return length(value);
}

/** PyObject_GetItem */
export function getItem(container: Value, key: Value): Value {
  const slot = typeOf(container).slots.getItem;
  if (slot) return slot(container, key);
  if (!(container instanceof PyType))
    throw lacking(container, "__getitem__", `'${typeName(container)}' object is not subscriptable`);

  if (container === typeType && facts.genericAliases) return call(types.GenericAlias, [container, key]);
  decided("subscript.class", container, "__class_getitem__");
  const hook = findAttribute(container, "__class_getitem__");
  if (hook === undefined || (hook === None && facts.classGetItemMayBeNone)) {
    throw typeError(messages.classNotSubscriptable({ type: container.name, metatype: typeName(container) }));
  }
  return call(hook, [key]);
}

/** PyObject_SetItem, or PyObject_DelItem if `value` is `undefined`. */
export function setItem(container: Value, key: Value, value: Value | undefined): void {
  const slot = typeOf(container).slots.setItem;
  if (slot) {
    slot(container, key, value);
    return;
  }
  // An index is converted, and the refusal reworded, on a detour through the sequence protocol.
  const asSequence = hasSequenceSuite(container) && isIndex(key);
  if (asSequence) toSize(key, types.IndexError);
  const verb = asSequence && value === undefined ? "doesn't" : "does not";
  const action = value === undefined ? "deletion" : "assignment";
  const method = value === undefined ? "__delitem__" : "__setitem__";
  throw lacking(container, method, `'${typeName(container)}' object ${verb} support item ${action}`);
}

/** PySequence_Contains */
export function contains(container: Value, item: Value): boolean {
  const slot = typeOf(container).slots.contains;
  return slot ? slot(container, item) : searchByIteration(container, item);
}

/** Whether `tp_as_sequence` is set, as it is for every class that a program makes. */
export function hasSequenceSuite(value: Value): boolean {
  const { isHeap, slots } = typeOf(value);
  return isHeap || slots.contains !== undefined;
}

/** PySequence_Check */
export function isSequence(value: Value): boolean {
  const type = typeOf(value);
  return type.slots.getItem !== undefined && !(value instanceof PyDict) && type !== types.mappingproxy;
}

/** PyDict_Merge. It reads a `dict` subclass directly unless that overrides `__iter__`. */
export function mergeMapping(target: PyDict, mapping: Value): void {
  if (isPlainlyIterated(mapping)) target.merge(mapping);
  else for (const key of mappingKeys(mapping)) target.set(key, getItem(mapping, key));
}

export function isPlainlyIterated(mapping: Value): mapping is PyDict {
  return mapping instanceof PyDict && mapping.type.slots.iter === types.dict.slots.iter;
}

/** PyMapping_Keys */
export function mappingKeys(mapping: Value): Value[] {
  decided("mapping.keys", typeOf(mapping), "keys");
  const method = getAttribute(mapping, "keys");
  if (!isCallable(method)) throw typeError(messages.keysNotCallable({ given: typeName(method) }));
  const keys = call(method);
  if (keys instanceof PyList && keys.type === types.list) return keys.items;
  const iterator = suppressing(types.TypeError, () => getIterator(keys));
  if (iterator === undefined) {
    throw wrongResult("keys", messages.keysResult, mapping, keys);
  }
  return toArray(iterator);
}
