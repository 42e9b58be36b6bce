import { facts, messages } from "../../versions/facts.js";
import { fullName } from "../classes/names.js";
import {
  intOf,
  listType,
  NotImplemented,
  type PyList,
  PyObject,
  type PyTuple,
  type PyType,
  tupleType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { isError, type PyException, suppressing, typeError, valueError } from "../errors.js";
import { reserve, spend } from "../limits.js";
import { decided } from "../observer.js";
import { lacking } from "../refusals.js";
import type { Slot } from "../slots/slots.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { call } from "./call.js";
import { isMatch } from "./comparison.js";
import { getItem, isSequence, length, sequenceLength } from "./containers.js";
import { asSize, wrongResult } from "./conversion.js";

/** Any built-in iterator. `advance` gives `undefined` at the end, and may be called again after that. */
export class BuiltInIterator extends PyObject {
  constructor(
    type: PyType,
    public advance: () => Value | undefined,
    /** `__length_hint__` */
    readonly remaining: () => Value = () => NotImplemented,
  ) {
    super(type);
  }
}

/** An iterator that reads a sequence by index, so that its state is one number. */
export interface IndexIterator extends BuiltInIterator {
  readonly sequence: Value;
  /** The next index, or `undefined` once it has let the sequence go. */
  position(): bigint | undefined;
  moveTo(index: bigint): void;
}

/** PyObject_GetIter */
export function getIterator(iterable: Value): Value {
  const slot = typeOf(iterable).slots.iter;
  if (!slot) {
    if (!isSequence(iterable)) throw notIterable(iterable);
    return iterateByIndex(iterable);
  }
  const iterator = slot(iterable);
  if (!typeOf(iterator).slots.next) throw wrongResult("__iter__", messages.iterResult, iterable, iterator);
  return iterator;
}

export function notIterable(value: Value): PyException {
  return lacking(value, "__iter__", `'${typeName(value)}' object is not iterable`);
}

/** PySeqIter_New: `__getitem__` with 0, 1, 2 and so on, until IndexError. */
export function iterateByIndex(sequence: Value): IndexIterator {
  decided("iterate.by-index", typeOf(sequence), "__getitem__");
  let index: bigint | undefined = 0n;
  const advance = () => {
    if (index === undefined) return undefined;
    try {
      const item = getItem(sequence, index);
      index++;
      return item;
    } catch (thrown) {
      if (!isError(thrown, types.IndexError) && !isError(thrown, types.StopIteration)) throw thrown;
      index = undefined;
      return undefined;
    }
  };
  const remaining = () => {
    if (index === undefined) return 0n;
    if (!typeOf(sequence).slots.length) return NotImplemented;
    const left = sequenceLength(sequence) - index;
    return left > 0n ? left : 0n;
  };
  return Object.assign(new BuiltInIterator(types.iterator, advance, remaining), {
    sequence,
    position: () => index,
    moveTo(wanted: bigint) {
      if (index !== undefined) index = wanted < 0n ? 0n : wanted;
    },
  });
}

/** `tp_iternext`. A StopIteration that ends the iterator goes on its way, with its class and its value. */
export function nextOrStop(iterator: Value, slot = typeOf(iterator).slots.next): Value | undefined {
  if (!slot) throw notIterable(iterator);
  spend();
  return slot(iterator);
}

/** PyIter_Next */
export function next(iterator: Value, slot?: Slot<"next">): Value | undefined {
  return suppressing(types.StopIteration, nextOrStop, iterator, slot);
}

/** The items of an iterable, for a host `for` loop. `__iter__` is called at once. */
export function iterate(iterable: Value): Iterable<Value> {
  return drain(getIterator(iterable));
}

/** Given a `slot`, it keeps to that even if the iterator's class changes. */
export function* drain(iterator: Value, slot?: Slot<"next">): Generator<Value> {
  for (let item = next(iterator, slot); item !== undefined; item = next(iterator, slot)) yield item;
}

function iterateByOneSlot(iterable: Value): Iterable<Value> {
  const iterator = getIterator(iterable);
  return drain(iterator, typeOf(iterator).slots.next);
}

/** list_extend. If the iterable fails half way, `items` keeps what it gave until then. */
export function toArray(iterable: Value, items: Value[] = []): Value[] {
  return collect(iterable, iterateByOneSlot, true, items);
}

/** PySequence_Tuple */
export function toTupleItems(iterable: Value): Value[] {
  return collect(iterable, iterate, facts.tupleAsksForLength, []);
}

function collect(iterable: Value, itemsOf: typeof iterate, asksForLength: boolean, items: Value[]): Value[] {
  const isPlain = typeOf(iterable) === listType || typeOf(iterable) === tupleType;
  const source = isPlain ? (iterable as PyList | PyTuple).items : itemsOf(iterable);
  if (!isPlain && asksForLength) reserve(Number(lengthHint(iterable) ?? 0n));
  for (const item of source) items.push(item);
  return items;
}

/** PyObject_LengthHint. Its answer hardly matters here, but its calls can be seen. */
export function lengthHint(value: Value): bigint | undefined {
  if (typeOf(value).isHeap) decided("length.hint", typeOf(value), "__len__");
  const exact = typeOf(value).slots.length && suppressing(types.TypeError, () => length(value));
  if (exact !== undefined) return exact;
  const hook = lookUpSpecial(value, "__length_hint__");
  const result = hook === undefined ? undefined : suppressing(types.TypeError, () => call(hook));
  if (result === undefined || result === NotImplemented) return undefined;
  const hint = intOf(result);
  if (hint === undefined) throw wrongResult("__length_hint__", messages.lengthHintResult, value, result);
  if (asSize(hint) < 0n)
    throw valueError(messages.negativeLengthHint({ fullType: () => fullName(typeOf(value)) }));
  return hint;
}

/** `in` for a container without `__contains__`. */
export function searchByIteration(container: Value, wanted: Value): boolean {
  return !placesOf(container, wanted, messages.notAContainer).next().done;
}

/** _PySequence_IterSearch */
export function* placesOf(
  container: Value,
  wanted: Value,
  complaint = messages.notSearchable,
): Generator<bigint> {
  decided("contains.by-iteration", typeOf(container));
  const hidden = facts.searchHidesErrors ? types.BaseException : types.TypeError;
  const iterator = suppressing(hidden, getIterator, container);
  if (iterator === undefined) throw typeError(complaint({ type: typeName(container) }));
  let place = 0n;
  for (const item of drain(iterator)) {
    if (isMatch(item, wanted)) yield place;
    place++;
  }
}
