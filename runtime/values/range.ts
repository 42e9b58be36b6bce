import { None, PyObject, type PyTuple, tuple, typeName, types, type Value } from "../model/core.js";
import { newError, typeError, Unsupported, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, noArguments, oneArgument } from "../model/native/signatures.js";
import { arithmetic, unaryArithmetic } from "../model/protocols/arithmetic.js";
import { compare, equalityOnly, hash, isEqual } from "../model/protocols/comparison.js";
import { asSize, fitsSize, indexObject, isIndex, isTrue, toIndex } from "../model/protocols/conversion.js";
import { BuiltInIterator, searchByIteration, toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import { computed } from "../model/sameness.js";
import { facts, messages } from "../versions/facts.js";
import { countOf } from "./sequences.js";
import { PySlice } from "./slice.js";

type Bounds = readonly [start: Value, stop: Value, step: Value];

function countSteps(start: bigint, stop: bigint, step: bigint): bigint {
  const count = (stop - start + step + (step > 0n ? -1n : 1n)) / step;
  return count > 0n ? count : 0n;
}

/** compute_range_length, where a bound is an instance of a subclass of `int` and its operators are asked. */
function lengthByOperators([start, stop, step]: Bounds): bigint {
  const isRising = isTrue(compare(step, ">", 0n));
  const [low, high, stride] = isRising ? [start, stop, step] : [stop, start, unaryArithmetic("neg", step)];
  if (isTrue(compare(low, ">=", high))) return 0n;
  const span = arithmetic(arithmetic(high, "-", low), "-", 1n);
  const length = arithmetic(arithmetic(span, "//", stride), "+", 1n);
  if (typeof length !== "bigint") throw new Unsupported("a range whose length is no integer");
  return length;
}

class PyRange extends PyObject {
  readonly length: bigint;

  constructor(
    readonly start: bigint,
    readonly stop: bigint,
    readonly step: bigint,
    /** Where `__index__` may give an instance of a subclass, the range keeps that very object. */
    readonly bounds: Bounds = [start, stop, step],
  ) {
    super(types.range);
    const isPlain = bounds.every((bound) => typeof bound === "bigint");
    this.length = isPlain ? countSteps(start, stop, step) : lengthByOperators(bounds);
  }

  at(index: bigint): bigint {
    return this.start + index * this.step;
  }

  /** What two equal ranges have in common. */
  identity(): PyTuple {
    return tuple(this.length, this.length > 0n ? this.start : None, this.length > 1n ? this.step : None);
  }
}

function iterateSteps(start: bigint, step: bigint, length: bigint): BuiltInIterator {
  if (![start, step, length, start + step * length].every(fitsSize))
    throw new Unsupported("iterating over a range of such large numbers");
  let index = 0n;
  const advance = () => (index < length ? computed(start + step * index++) : undefined);
  return new BuiltInIterator(types.range_iterator, advance, () => length - index);
}

function getItem(self: PyRange, key: Value): Value {
  if (key instanceof PySlice) {
    const [start, stop, step] = key.indices(self.length);
    return new PyRange(self.at(start), self.at(stop), self.step * step);
  }
  if (!isIndex(key))
    throw lacking(key, "__index__", `range indices must be integers or slices, not ${typeName(key)}`);
  const index = toIndex(key);
  if (index < -self.length || index >= self.length)
    throw newError(types.IndexError, "range object index out of range");
  return computed(self.at(index < 0n ? index + self.length : index));
}

/** range_contains_long, for an exact `int` or `bool`. Anything else must be compared with each item. */
function arithmeticIndex(self: PyRange, item: bigint | boolean): bigint | undefined {
  const offset = BigInt(item) - self.start;
  const index = offset / self.step;
  return offset % self.step === 0n && index >= 0n && index < self.length ? index : undefined;
}

const isExactInt = (item: Value) => typeof item === "bigint" || typeof item === "boolean";

function has(self: PyRange, item: Value): boolean {
  return isExactInt(item) ? arithmeticIndex(self, item) !== undefined : searchByIteration(self, item);
}

implement<PyRange>(types.range, {
  slots: {
    new(_, args, kwargs) {
      if (args.length === 0 && !kwargs) throw typeError(messages.rangeWithoutArguments());
      const given = expectPositional("range", args, kwargs, 1, 3).map(
        facts.indexIsExactInt ? toIndex : indexObject,
      );
      const [first = 0n, stop, step = 1n] = given;
      const bounds: Bounds = stop === undefined ? [0n, first, 1n] : [first, stop, step];
      if (toIndex(step) === 0n) throw valueError("range() arg 3 must not be zero");
      return new PyRange(toIndex(bounds[0]), toIndex(bounds[1]), toIndex(step), bounds);
    },
    repr: ({ bounds, step }) =>
      `range(${bounds
        .slice(0, step === 1n ? 2 : 3)
        .map(repr)
        .join(", ")})`,
    hash: (self) => hash(self.identity()),
    compare: equalityOnly(PyRange, (a, b) => isEqual(a.identity(), b.identity())),
    bool: (self) => self.length > 0n,
    iter: ({ start, stop, step }) => iterateSteps(start, step, countSteps(start, stop, step)),
    length: ({ length }) => asSize(length),
    getItem,
    contains: has,
  },
  methods: {
    __reversed__: noArguments((self) => iterateSteps(self.at(self.length - 1n), -self.step, self.length)),
    count: oneArgument((self, item) =>
      isExactInt(item) ? BigInt(has(self, item)) : countOf(toArray(self), item),
    ),
  },
  fields: {
    start: ({ bounds }) => bounds[0],
    stop: ({ bounds }) => bounds[1],
    step: ({ bounds }) => bounds[2],
  },
});
