/** The operations on the elements of sets. A program sees each lookup that they make, through `__eq__`. */

import { hasType, None, PyObject, type PyType, types, type Value } from "../model/core.js";
import { type Entry, PyDict } from "../model/dict.js";
import { SET_PROBING } from "../model/hash-table.js";
import { hash } from "../model/protocols/comparison.js";
import { iterate } from "../model/protocols/iteration.js";
import { facts } from "../versions/facts.js";

export class PySet extends PyObject {
  constructor(
    type: PyType,
    readonly elements = newElements(),
  ) {
    super(type);
  }

  add(element: Value): void {
    this.elements.setDefault(element, None);
  }

  update(iterable: Value): void {
    addAll(this.elements, iterable);
  }
}

function newElements(): PyDict {
  return new PyDict(types.dict, SET_PROBING);
}

/** PyAnySet_Check. Sets have no flag of their own, so it fails if `mro()` left their type out. */
export function isAnySet(value: Value): value is PySet {
  return value instanceof PySet && (hasType(value, types.set) || hasType(value, types.frozenset));
}

/** The keys of a set or an exact dict, which are not hashed again. */
function hashedKeysOf(iterable: Value): PyDict | undefined {
  if (isAnySet(iterable)) return iterable.elements;
  return iterable instanceof PyDict && iterable.type === types.dict ? iterable : undefined;
}

/** set_update_internal */
export function addAll(elements: PyDict, iterable: Value): PyDict {
  const keys = hashedKeysOf(iterable);
  if (keys) elements.include(keys);
  else for (const element of iterate(iterable)) elements.setDefault(element, None);
  return elements;
}

export function collect(iterable: Value): PyDict {
  return addAll(newElements(), iterable);
}

export function copyOf(elements: PyDict): PyDict {
  const copy = newElements();
  copy.include(elements);
  return copy;
}

export function isIn(other: PyDict, source: PyDict, entry: Entry): boolean {
  return other.has(entry.key, source.hashOf(entry));
}

/** The elements of `source` that are in `other`, or those that are not. */
function select(source: PyDict, other: PyDict, wanted: boolean): PyDict {
  const selected = newElements();
  for (const entry of source.storedEntries())
    if (isIn(other, source, entry) === wanted) selected.setDefault(entry.key, None, source.hashOf(entry));
  return selected;
}

/** set_intersection. Of two equal elements, the one from the smaller set is kept. */
export function intersection(elements: PyDict, iterable: Value): PyDict {
  if (isAnySet(iterable)) {
    const other = iterable.elements;
    if (other === elements) return copyOf(elements);
    return other.size > elements.size ? select(elements, other, true) : select(other, elements, true);
  }
  const found = newElements();
  for (const item of iterate(iterable)) {
    const itemHash = hash(item);
    if (!elements.has(item, itemHash)) continue;
    found.setDefault(item, None, itemHash);
    if (facts.setsStopEarly && found.size >= elements.size) break;
  }
  return found;
}

/** set_difference */
export function difference(elements: PyDict, iterable: Value): PyDict {
  const keys = hashedKeysOf(iterable);
  if (keys && elements.size >> 2 <= keys.size) return select(elements, keys, false);
  return removeAll(copyOf(elements), iterable);
}

/** set_difference_update_internal */
export function removeAll(elements: PyDict, iterable: Value): PyDict {
  if (!isAnySet(iterable)) for (const item of iterate(iterable)) elements.delete(item);
  else if (iterable.elements === elements) elements.clear();
  else {
    const isFarLarger = facts.largeSetsAreIntersectedFirst && iterable.elements.size >> 3 > elements.size;
    const other = isFarLarger ? intersection(elements, iterable) : iterable.elements;
    for (const entry of other.storedEntries()) elements.delete(entry.key, other.hashOf(entry));
  }
  elements.dropVacancies();
  return elements;
}

/** set_symmetric_difference_update, once the other operand has been hashed. */
function toggle(elements: PyDict, other: PyDict): PyDict {
  if (other === elements) elements.clear();
  for (const entry of other.storedEntries()) {
    const keyHash = other.hashOf(entry);
    if (elements.delete(entry.key, keyHash) === undefined) elements.setDefault(entry.key, None, keyHash);
  }
  return elements;
}

export function toggleAll(elements: PyDict, iterable: Value): PyDict {
  return toggle(elements, hashedKeysOf(iterable) ?? collect(iterable));
}

/** set_symmetric_difference */
export function symmetricDifference(elements: PyDict, iterable: Value): PyDict {
  return toggle(collect(iterable), elements);
}
