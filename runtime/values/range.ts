import { None, PyObject, type PyTuple, tuple, typeName, types, type Value } from "../model/core.js";
import { newError, overflowError, typeError, Unsupported, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, noArguments, oneArgument } from "../model/native/signatures.js";
import { equalityOnly, hash, isEqual } from "../model/protocols/comparison.js";
import { fitsSize, isIndex, toIndex } from "../model/protocols/conversion.js";
import { BuiltInIterator, searchByIteration, toArray } from "../model/protocols/iteration.js";
import { computed } from "../model/sameness.js";
import { countOf } from "./sequences.js";
import { PySlice } from "./slice.js";

class PyRange extends PyObject {
  readonly length: bigint;

  constructor(
    readonly start: bigint,
    readonly stop: bigint,
    readonly step: bigint,
  ) {
    super(types.range);
    const length = (stop - start + step + (step > 0n ? -1n : 1n)) / step;
    this.length = length > 0n ? length : 0n;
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
  if (!isIndex(key)) throw typeError(`range indices must be integers or slices, not ${typeName(key)}`);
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
      const [first = 0n, stop, step = 1n] = expectPositional("range", args, kwargs, 1, 3).map(toIndex);
      if (step === 0n) throw valueError("range() arg 3 must not be zero");
      return stop === undefined ? new PyRange(0n, first, 1n) : new PyRange(first, stop, step);
    },
    repr: ({ start, stop, step }) => `range(${start}, ${stop}${step === 1n ? "" : `, ${step}`})`,
    hash: (self) => hash(self.identity()),
    compare: equalityOnly(PyRange, (a, b) => isEqual(a.identity(), b.identity())),
    bool: (self) => self.length > 0n,
    iter: ({ start, step, length }) => iterateSteps(start, step, length),
    length({ length }) {
      if (!fitsSize(length)) throw overflowError("Python int too large to convert to C ssize_t");
      return length;
    },
    getItem,
    contains: has,
  },
  methods: {
    __reversed__: noArguments((self) => iterateSteps(self.at(self.length - 1n), -self.step, self.length)),
    count: oneArgument((self, item) =>
      isExactInt(item) ? BigInt(has(self, item)) : countOf(toArray(self), item),
    ),
  },
  fields: { start: (self) => self.start, stop: (self) => self.stop, step: (self) => self.step },
});
