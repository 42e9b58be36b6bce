/** The built-in iterator types. */

import {
  type Args,
  None,
  type PyType,
  tuple,
  tupleOf,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { isError, suppressing, typeError, Unsupported, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, noArguments, parseArguments } from "../model/native/signatures.js";
import { decided } from "../model/observer.js";
import { call } from "../model/protocols/call.js";
import { isEqual } from "../model/protocols/comparison.js";
import { getItem, isSequence, sequenceLength } from "../model/protocols/containers.js";
import { isTrue, toIndex } from "../model/protocols/conversion.js";
import { BuiltInIterator, getIterator, next, nextOrStop } from "../model/protocols/iteration.js";
import { computed } from "../model/sameness.js";
import type { Slot } from "../model/slots/slots.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { facts } from "../versions/facts.js";

function implementIterator(type: PyType, make?: Slot<"new">): void {
  implement<BuiltInIterator>(type, {
    slots: { new: make, iter: (self) => self, next: (self) => self.advance() },
    methods: { __length_hint__: noArguments((self) => self.remaining()) },
  });
}

for (const [key, type] of Object.entries(types)) {
  if (key.endsWith("iterator")) implementIterator(type);
}

/** `iter(callable, sentinel)` */
export function iterateUntil(callable: Value, sentinel: Value): BuiltInIterator {
  let isDone = false;
  return new BuiltInIterator(types.callable_iterator, () => {
    const item = isDone ? undefined : suppressing(types.StopIteration, () => call(callable));
    isDone = item === undefined || isEqual(sentinel, item);
    return isDone ? undefined : item;
  });
}

/** An iterator that draws on others. It keeps them in a field, so that lifetimes.ts finds them alive. */
class Adapter extends BuiltInIterator {
  constructor(
    type: PyType,
    readonly sources: Args,
    advance: () => Value | undefined,
  ) {
    super(type, advance);
  }
}

/** The next item of each iterator, as far as the first that has none. */
function nextOfEach(iterators: Args, take = nextOrStop): Value[] {
  const items: Value[] = [];
  for (const iterator of iterators) {
    const item = take(iterator);
    if (item === undefined) break;
    items.push(item);
  }
  return items;
}

implementIterator(types.enumerate, (type, args, kwargs) => {
  const [iterable, start = 0n] = parseArguments("enumerate", "iterable start?", args, kwargs);
  let index = toIndex(start);
  const iterator = getIterator(iterable as Value);
  return new Adapter(type, [iterator], () => {
    const item = nextOrStop(iterator);
    return item === undefined ? undefined : tuple(computed(index++), item);
  });
});

implement(types.enumerate, {
  /** enumerate_vectorcall */
  checkCall(args, kwargs) {
    if (!facts.enumerateHasVectorcall) return;
    const keywords = Array.from(kwargs?.keys() ?? [], String);
    const count = args.length + keywords.length;
    if (args.length === 0 && (count === 0 || count > 2))
      throw typeError("enumerate() missing required argument 'iterable'");
    const unfilled = ["iterable", "start"].slice(args.length, count);
    const stray = count > 2 ? undefined : keywords.find((name) => !unfilled.includes(name));
    if (stray !== undefined) throw typeError(`'${stray}' is an invalid keyword argument for enumerate()`);
  },
});

implementIterator(types.zip, (type, args, kwargs) => {
  if (!facts.zipMayBeStrict && type === types.zip) expectPositional("zip", [], kwargs, 0, 0);
  const isStrict = facts.zipMayBeStrict && isTrue(parseArguments("zip", "* strict?", [], kwargs)[0] ?? false);
  const iterators = args.map(getIterator);
  return new Adapter(type, iterators, () => {
    const items = nextOfEach(iterators, isStrict ? next : nextOrStop);
    if (items.length > 0 && items.length === iterators.length) return tupleOf(items);
    if (isStrict) requireAllEnded(iterators, items.length);
    return undefined;
  });
});

function requireAllEnded(iterators: Args, endedFirst: number): void {
  const odd =
    endedFirst || iterators.findIndex((iterator, index) => index > 0 && next(iterator) !== undefined);
  if (odd <= 0) return;
  const others = odd === 1 ? "argument 1" : `arguments 1-${odd}`;
  throw valueError(`zip() argument ${odd + 1} is ${endedFirst ? "shorter" : "longer"} than ${others}`);
}

implementIterator(types.map, (type, [callee, ...iterables], kwargs) => {
  if (kwargs) throw new Unsupported("map() with keywords");
  if (callee === undefined || iterables.length === 0)
    throw typeError("map() must have at least two arguments.");
  const iterators = iterables.map(getIterator);
  return new Adapter(type, iterators, () => {
    const items = nextOfEach(iterators);
    return items.length === iterators.length ? call(callee, items) : undefined;
  });
});

implementIterator(types.filter, (type, args, kwargs) => {
  const [test, iterable] = expectPositional("filter", args, kwargs, 2, 2) as [Value, Value];
  const iterator = getIterator(iterable);
  return new Adapter(type, [iterator], () => {
    let item = nextOrStop(iterator);
    while (item !== undefined && !isTrue(test === None ? item : call(test, [item])))
      item = nextOrStop(iterator);
    return item;
  });
});

/** reversed_new_impl: `__reversed__`, or else `__len__` and `__getitem__`. */
implementIterator(types.reversed, (type, args, kwargs) => {
  const [sequence] = expectPositional("reversed", args, kwargs, 1, 1) as [Value];
  const hook = lookUpSpecial(sequence, "__reversed__", "reversed.hook");
  if (hook !== undefined && hook !== None) return call(hook);
  const isRefused = hook === None || !isSequence(sequence);
  decided(isRefused ? "reversed.refused" : "reversed.by-index", typeOf(sequence), "__reversed__");
  if (isRefused) throw typeError(`'${typeName(sequence)}' object is not reversible`);

  let left = sequenceLength(sequence);
  let isDone = false;
  const advance = () => {
    isDone ||= left === 0n;
    try {
      return isDone ? undefined : getItem(sequence, --left);
    } catch (thrown) {
      isDone = true;
      if (isError(thrown, types.IndexError) || isError(thrown, types.StopIteration)) return undefined;
      throw thrown;
    }
  };
  const isSpent = () => isDone || (left === 0n && facts.spentReversalSkipsLength);
  // reversed_len
  const remaining = () => (isSpent() || sequenceLength(sequence) < left ? 0n : left);
  return Object.assign(new BuiltInIterator(type, advance, remaining), {
    sequence,
    position: () => (isSpent() ? undefined : left - 1n),
    moveTo(index: bigint) {
      if (isSpent()) return;
      const most = sequenceLength(sequence);
      left = index < 0n ? 0n : index < most ? index + 1n : most;
    },
  });
});
