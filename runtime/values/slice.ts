import { None, NotImplemented, PyObject, tuple, types, type Value } from "../model/core.js";
import { valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, oneArgument } from "../model/native/signatures.js";
import { compare, hash } from "../model/protocols/comparison.js";
import { isIndex, toIndex } from "../model/protocols/conversion.js";
import { repr } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import { facts, messages } from "../versions/facts.js";

const ANY_INDEX = "slice indices must be integers or None or have an __index__ method";

export class PySlice extends PyObject {
  constructor(
    readonly start: Value,
    readonly stop: Value,
    readonly step: Value,
  ) {
    super(types.slice);
  }

  /** _PySlice_GetLongIndices */
  indices(length: bigint, complaint = ANY_INDEX): [start: bigint, stop: bigint, step: bigint] {
    const step = sliceIndex(this.step, complaint) ?? 1n;
    if (step === 0n) throw valueError("slice step cannot be zero");
    const [lowest, highest] = step < 0n ? [-1n, length - 1n] : [0n, length];
    const clamp = (index: bigint | undefined) => {
      if (index === undefined) return undefined;
      const absolute = index < 0n ? index + length : index;
      return absolute < lowest ? lowest : absolute > highest ? highest : absolute;
    };
    const [first, last] = step < 0n ? [highest, lowest] : [lowest, highest];
    return [
      clamp(sliceIndex(this.start, complaint)) ?? first,
      clamp(sliceIndex(this.stop, complaint)) ?? last,
      step,
    ];
  }

  /** The positions that the slice picks from a sequence, and where a plain slice starts. */
  positions(length: number): { picked: number[]; start: number; isPlain: boolean } {
    const [start, stop, step] = this.indices(BigInt(length), messages.badSliceIndex()).map(Number) as [
      number,
      number,
      number,
    ];
    const count = Math.max(Math.ceil((stop - start) / step), 0);
    return { picked: Array.from({ length: count }, (_, n) => start + n * step), start, isPlain: step === 1 };
  }
}

/** _PyEval_SliceIndex */
export function sliceIndex(value: Value, complaint: string): bigint | undefined {
  if (value === None) return undefined;
  if (!isIndex(value)) throw lacking(value, "__index__", complaint);
  return toIndex(value);
}

const partsOf = ({ start, stop, step }: PySlice) => tuple(start, stop, step);

/** slicehash, which is the hash of a tuple before the length is mixed in. */
function hashSlice(self: PySlice): bigint {
  const prime = facts.wordSize === 8 ? 2870177450012600261n : 374761393n;
  return BigInt.asIntN(8 * facts.wordSize, hash(partsOf(self)) - (3n ^ prime ^ 3527539n));
}

implement<PySlice>(types.slice, {
  slots: {
    new(_, args, kwargs) {
      const [first = None, stop, step = None] = expectPositional("slice", args, kwargs, 1, 3);
      return stop === undefined ? new PySlice(None, first, None) : new PySlice(first, stop, step);
    },
    repr: (self) => `slice${repr(partsOf(self))}`,
    hash: hashSlice,
    compare: (self, other, operator) =>
      other instanceof PySlice ? compare(partsOf(self), operator, partsOf(other)) : NotImplemented,
  },
  methods: {
    indices: oneArgument((self, given) => {
      const length = toIndex(given);
      if (length < 0n) throw valueError("length should not be negative");
      return tuple(...self.indices(length));
    }),
  },
  fields: { start: (self) => self.start, stop: (self) => self.stop, step: (self) => self.step },
});
