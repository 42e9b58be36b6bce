import {
  type Args,
  None,
  NotImplemented,
  PyTuple,
  tuple,
  tupleOf,
  tupleType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { typeError, valueError } from "../model/errors.js";
import { privateHash } from "../model/identity.js";
import { nested } from "../model/limits.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, oneArgument, positional } from "../model/native/signatures.js";
import { hash, isMatch } from "../model/protocols/comparison.js";
import { toTupleItems } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { facts } from "../versions/facts.js";
import {
  compareItems,
  countOf,
  indexOf,
  iterateItems,
  joined,
  repeated,
  showOnce,
  subscript,
} from "./sequences.js";
import { PySlice } from "./slice.js";
import { soleArgument } from "./subclassing.js";

const XXHASH = {
  8: [11400714785074694791n, 14029467366897019727n, 2870177450012600261n, 31n],
  4: [2654435761n, 2246822519n, 374761393n, 13n],
} as const;

/** tuplehash */
function hashItems(items: Args): bigint {
  const [prime1, prime2, prime5, rotation] = XXHASH[facts.wordSize];
  const bits = 8 * facts.wordSize;
  let state: bigint = prime5;
  for (const item of items) {
    state = BigInt.asUintN(bits, state + hash(item) * prime2);
    state = BigInt.asUintN(bits, (state << rotation) | (state >> (BigInt(bits) - rotation))) * prime1;
  }
  const result = BigInt.asIntN(bits, state + (BigInt(items.length) ^ prime5 ^ 3527539n));
  return result === -1n ? 1546275796n : result;
}

/** An exact tuple is immutable, so an operation that would copy it gives the tuple itself. */
function sameOr(self: PyTuple, items: Args): PyTuple {
  const isSame = self.type === tupleType && items.length === self.items.length;
  return isSame && items.every((item, index) => item === self.items[index]) ? self : tupleOf(items);
}

const isWithoutStride = (key: Value) => key instanceof PySlice && (key.step === None || key.step === 1n);

implement<PyTuple>(tupleType, {
  slots: {
    new(type, args, kwargs) {
      const source = soleArgument(type, tupleType, "init", args, kwargs) ?? tuple();
      if (type !== tupleType) return new PyTuple(toTupleItems(source), type);
      return typeOf(source) === tupleType ? source : tupleOf(toTupleItems(source));
    },
    repr: (self) =>
      showOnce(
        self,
        "(...)",
        () => `(${self.items.map(repr).join(", ")}${self.items.length === 1 ? "," : ""})`,
      ),
    hash: (self) => privateHash(nested(() => hashItems(self.items))),
    compare: (self, other, operator) =>
      other instanceof PyTuple ? compareItems(self.items, other.items, operator) : NotImplemented,
    iter: (self) => iterateItems(types.tuple_iterator, () => self.items),
    length: (self) => BigInt(self.items.length),
    getItem: (self, key) =>
      subscript<Value>(self.items, key, {
        one: (item) => item,
        many: (items) => (isWithoutStride(key) ? sameOr(self, items) : tupleOf(items)),
        outOfRange: "tuple index out of range",
        badKey: (given) => `tuple indices must be integers or slices, not ${typeName(given)}`,
      }),
    contains: (self, wanted) => self.items.some((item) => isMatch(item, wanted)),
    concat(self, other) {
      if (other instanceof PyTuple) return sameOr(self, joined(self.items, other.items));
      throw typeError(`can only concatenate tuple (not "${typeName(other)}") to tuple`);
    },
    repeat: (self, count) => sameOr(self, repeated(self.items, count)),
  },
  methods: {
    index: positional(1, 3, (self, wanted, start, stop) => {
      const index = indexOf(self.items, wanted, start, stop);
      if (index === undefined) throw valueError("tuple.index(x): x not in tuple");
      return index;
    }),
    count: oneArgument((self, wanted) => countOf(self.items, wanted)),
    __getnewargs__: noArguments((self) => tuple(tupleOf(self.items))),
  },
});
