/** What the built-in sequences and containers share. */

import {
  type Args,
  listType,
  None,
  type PyObject,
  type PyType,
  tupleType,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { newError, suppressing, typeError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { compare, isEqual } from "../model/protocols/comparison.js";
import { isIndex, toSize } from "../model/protocols/conversion.js";
import { BuiltInIterator, getIterator, toArray } from "../model/protocols/iteration.js";
import { lacking } from "../model/refusals.js";
import { sharedCharacter } from "../model/sameness.js";
import type { CompareOperator } from "../model/slots/slots.js";
import { facts } from "../versions/facts.js";
import { holds } from "./numbers.js";
import { PySlice } from "./slice.js";

/** PySequence_Fast, which asks anything but an exact list or tuple for an iterator and then drains that. */
export function itemsOf(iterable: Value, complaint: string): Value[] {
  const type = typeOf(iterable);
  if (type === listType || type === tupleType) return toArray(iterable);
  const iterator = suppressing(types.TypeError, getIterator, iterable);
  if (iterator === undefined) throw typeError(complaint);
  return toArray(iterator);
}

/** Turns an index that may be negative into a position. */
export function positionOf(key: Value, length: number, outOfRange: string): number {
  const index = toSize(key, types.IndexError);
  if (index < -length || index >= length) throw newError(types.IndexError, outOfRange);
  return index < 0 ? index + length : index;
}

interface Subscripting<Item> {
  readonly one: (item: Item) => Value;
  readonly many: (items: Item[]) => Value;
  readonly outOfRange: string;
  readonly badKey: (key: Value) => string;
}

export function subscript<Item>(items: ArrayLike<Item>, key: Value, how: Subscripting<Item>): Value {
  if (isIndex(key)) return how.one(items[positionOf(key, items.length, how.outOfRange)] as Item);
  if (!(key instanceof PySlice)) throw lacking(key, "__index__", how.badKey(key));
  return how.many(key.positions(items.length).picked.map((position) => items[position] as Item));
}

export function repeated(items: Args, count: number): Value[] {
  const length = items.length * Math.max(count, 0);
  reserve(length);
  return Array.from({ length }, (_, index) => items[index % items.length] as Value);
}

export function joined(left: Args, right: Args): Value[] {
  reserve(left.length + right.length);
  return left.concat(right);
}

/** The first unequal pair decides; without one, the lengths do. */
export function compareItems(left: Args, right: Args, operator: CompareOperator): Value {
  for (let index = 0; index < left.length && index < right.length; index++) {
    const [a, b] = [left[index] as Value, right[index] as Value];
    if (isEqual(a, b)) continue;
    return operator === "==" || operator === "!=" ? operator === "!=" : compare(a, operator, b);
  }
  return holds(left.length, operator, right.length);
}

/** The bounds of `index`, unlike those of a slice, may not be `None`. */
export function indexOf(
  items: Args,
  wanted: Value,
  start: Value = 0n,
  stop: Value = facts.maxSize,
): bigint | undefined {
  if (!isIndex(start) || !isIndex(stop))
    throw typeError("slice indices must be integers or have an __index__ method");
  const { picked } = new PySlice(start, stop, None).positions(items.length);
  const found = picked.find(
    (position) => position < items.length && isEqual(items[position] as Value, wanted),
  );
  return found === undefined ? undefined : BigInt(found);
}

export function countOf(items: Args, wanted: Value): bigint {
  return BigInt(items.filter((item) => isEqual(item, wanted)).length);
}

/** Reads `items` anew at each step, since a list may change while it is iterated. */
export function iterateItems(type: PyType, items: () => ArrayLike<Value>): BuiltInIterator {
  const isOverText = type === types.str_iterator || type === types.str_ascii_iterator;
  let index = 0;
  let isExhausted = false;
  const advance = () => {
    isExhausted ||= index >= items().length;
    if (isExhausted) return undefined;
    const item = items()[index++] as Value;
    return isOverText ? sharedCharacter(item) : item;
  };
  return new BuiltInIterator(type, advance, () =>
    BigInt(isExhausted ? 0 : Math.max(items().length - index, 0)),
  );
}

const beingShown: PyObject[] = [];

/** Py_ReprEnter and Py_ReprLeave, for a container that may hold itself. */
export function showOnce(container: PyObject, again: string, show: () => string): string {
  if (beingShown.includes(container)) return again;
  beingShown.push(container);
  try {
    const text = show();
    reserve(text.length);
    return text;
  } finally {
    beingShown.pop();
  }
}
