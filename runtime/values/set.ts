/** `set` and `frozenset`. Their order is the runtime's own choice, and is never compared with CPython's. */

import { hasType, None, NotImplemented, types, type Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { isError, runtimeError } from "../model/errors.js";
import { privateHash } from "../model/identity.js";
import { type Definition, implement } from "../model/native/definitions.js";
import { expectPositional, noArguments, oneArgument, positional } from "../model/native/signatures.js";
import { hash } from "../model/protocols/comparison.js";
import { BuiltInIterator, iterate, toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { inSomeOrder } from "../model/reruns/orders.js";
import type { CompareOperator } from "../model/slots/slots.js";
import { facts } from "../versions/facts.js";
import { keyError } from "./dict.js";
import { holds } from "./numbers.js";
import { showOnce } from "./sequences.js";
import {
  addAll,
  collect,
  copyOf,
  difference,
  intersection,
  isAnySet,
  isIn,
  PySet,
  removeAll,
  symmetricDifference,
  toggleAll,
} from "./set-algebra.js";
import { soleArgument } from "./subclassing.js";

/** The items of any iterable. A set is not asked for its length. */
export function elementsOf(iterable: Value): Value[] {
  return isPlainSet(iterable) ? listed(iterable) : toArray(iterable);
}

function isPlainSet(value: Value): value is PySet {
  return value instanceof PySet && value.type.slots.iter === types.set.slots.iter;
}

function asElements(iterable: Value): PyDict {
  return isAnySet(iterable) ? iterable.elements : collect(iterable);
}

/** Takes no item past the first that passes. */
export function someItem(iterable: Value, passes: (item: Value) => boolean): boolean {
  for (const item of isPlainSet(iterable) ? listed(iterable) : iterate(iterable))
    if (passes(item)) return true;
  return false;
}

function isSubset(inner: PyDict, outer: PyDict): boolean {
  return inner.size <= outer.size && inner.storedEntries().every((entry) => isIn(outer, inner, entry));
}

/** set_isdisjoint, for two sets. */
function areDisjoint(one: PyDict, other: PyDict): boolean {
  if (one === other) return one.size === 0;
  const [larger, smaller] = other.size > one.size ? [other, one] : [one, other];
  return !smaller.storedEntries().some((entry) => isIn(larger, smaller, entry));
}

interface Operation {
  readonly slot: "or" | "and" | "sub" | "xor";
  readonly method: string;
  readonly updater: string;
  /** Gives new elements. */
  make(elements: PyDict, other: Value): PyDict;
  /** Changes the elements, and gives them. */
  change(elements: PyDict, other: Value): PyDict;
}

const OPERATIONS: readonly Operation[] = [
  {
    slot: "or",
    method: "union",
    updater: "update",
    make: (elements, other) =>
      isAnySet(other) && other.elements === elements ? copyOf(elements) : addAll(copyOf(elements), other),
    change: addAll,
  },
  {
    slot: "and",
    method: "intersection",
    updater: "intersection_update",
    make: intersection,
    change: (elements, other) => elements.take(intersection(elements, other)),
  },
  { slot: "sub", method: "difference", updater: "difference_update", make: difference, change: removeAll },
  {
    slot: "xor",
    method: "symmetric_difference",
    updater: "symmetric_difference_update",
    make: symmetricDifference,
    change: toggleAll,
  },
];

/** Operations give the built-in type, never a subclass. */
function like(self: PySet, elements: PyDict): PySet {
  return new PySet(hasType(self, types.set) ? types.set : types.frozenset, elements);
}

/** Orders by inclusion, as set_richcompare and dictview_richcompare both do. */
export function compareByInclusion<T>(
  [left, right]: [T, T],
  operator: CompareOperator,
  sizeOf: (collection: T) => number | bigint,
  isWithin: (inner: T, outer: T) => boolean,
): boolean {
  const [inner, outer] = operator.startsWith(">") ? [right, left] : [left, right];
  const isSo =
    holds(sizeOf(left), operator === "!=" ? "==" : operator, sizeOf(right)) && isWithin(inner, outer);
  return isSo !== (operator === "!=");
}

function compareSets({ elements }: PySet, other: Value, operator: CompareOperator): Value {
  if (!isAnySet(other)) return NotImplemented;
  return compareByInclusion([elements, other.elements], operator, ({ size }) => size, isSubset);
}

function listed({ elements }: PySet): Value[] {
  return Array.from(inSomeOrder(elements), ({ key }) => key);
}

function iterateSet(self: PySet): BuiltInIterator {
  const left = listed(self).reverse();
  const size = left.length;
  let isExhausted = false;
  const advance = () => {
    if (!isExhausted && self.elements.size !== size) throw runtimeError("Set changed size during iteration");
    isExhausted = left.length === 0;
    return left.pop();
  };
  return new BuiltInIterator(types.set_iterator, advance, () => BigInt(left.length));
}

function showSet(self: PySet): string {
  const { name } = self.type;
  return showOnce(self, `${name}(...)`, () => {
    if (self.elements.size === 0) return `${name}()`;
    const display = `{${(facts.setReprIterates ? toArray(self) : listed(self)).map(repr).join(", ")}}`;
    return self.type === types.set ? display : `${name}(${display})`;
  });
}

/** set_contains: a set that cannot be hashed is looked for as a frozen one. */
function withKey<Result>(element: Value, use: (key: Value) => Result): Result {
  try {
    return use(element);
  } catch (thrown) {
    if (!(isAnySet(element) && isError(thrown, types.TypeError))) throw thrown;
    return use(new PySet(types.frozenset, element.elements));
  }
}

/** frozenset_hash */
function hashSet({ elements }: PySet): bigint {
  const wrap = (number: bigint) => BigInt.asUintN(8 * facts.wordSize, number);
  let state = 0n;
  for (const entry of elements.entries()) {
    const own = wrap(elements.hashOf(entry) ?? hash(entry.key));
    state ^= wrap((own ^ 89869747n ^ (own << 16n)) * 3644798167n);
  }
  state = wrap(state ^ (BigInt(elements.size + 1) * 1927868237n));
  return BigInt.asIntN(8 * facts.wordSize, (state ^ (state >> 11n) ^ (state >> 25n)) * 69069n + 907133923n);
}

const COMMON: Definition<PySet> = {
  slots: {
    repr: showSet,
    compare: compareSets,
    iter: iterateSet,
    length: ({ elements }) => BigInt(elements.size),
    contains: ({ elements }, element) => withKey(element, (key) => elements.has(key)),
  },
  methods: {
    __contains__: oneArgument(({ elements }, element) => withKey(element, (key) => elements.has(key))),
    copy: noArguments((self) => (self.type === types.frozenset ? self : like(self, copyOf(self.elements)))),
    issubset: oneArgument(({ elements }, other) =>
      isAnySet(other) || !facts.subsetTestIntersects
        ? isSubset(elements, asElements(other))
        : intersection(elements, other).size === elements.size,
    ),
    issuperset: oneArgument(({ elements }, other) =>
      isAnySet(other) || !facts.setsStopEarly
        ? isSubset(asElements(other), elements)
        : !someItem(other, (item) => !elements.has(item)),
    ),
    isdisjoint: oneArgument(({ elements }, other) =>
      isAnySet(other)
        ? areDisjoint(elements, other.elements)
        : !someItem(other, (item) => elements.has(item)),
    ),
  },
};

for (const type of [types.set, types.frozenset]) {
  implement(type, COMMON);
  for (const operation of OPERATIONS) {
    const { slot, method, updater } = operation;
    const apply = ({ elements }: PySet, [first, ...rest]: Value[]) =>
      first === undefined ? copyOf(elements) : rest.reduce(operation.change, operation.make(elements, first));
    const change = (self: PySet, others: Value[]) => {
      // Only an intersection leaves the set as it was if a later operand fails.
      if (slot === "and") self.elements.take(apply(self, others));
      else others.reduce(operation.change, self.elements);
      return self;
    };
    const asMethod = (run: (self: PySet, ...others: Value[]) => Value) =>
      slot === "xor" ? oneArgument(run) : positional(0, Infinity, run);
    implement<PySet>(type, {
      slots: {
        [slot]: (left: Value, right: Value) =>
          isAnySet(left) && isAnySet(right) ? like(left, apply(left, [right])) : NotImplemented,
        [`i${slot}`]: (self: PySet, other: Value) =>
          isAnySet(other) ? change(self, [other]) : NotImplemented,
      },
      methods: {
        [method]: asMethod((self, ...others) => like(self, apply(self, others))),
        [updater]: asMethod((self, ...others) => {
          change(self, others);
          return None;
        }),
      },
    });
  }
}

implement<PySet>(types.frozenset, {
  slots: {
    new(type, args, kwargs) {
      const source = soleArgument(type, types.frozenset, "init", args, kwargs);
      if (type === types.frozenset && source instanceof PySet && source.type === type) return source;
      return new PySet(type, source === undefined ? undefined : collect(source));
    },
    hash: (self) => privateHash(hashSet(self)),
  },
});

implement<PySet>(types.set, {
  slots: {
    new: (type) => new PySet(type),
    init(self, args, kwargs) {
      expectPositional("set", [], kwargs, 0, 0);
      const [source] = expectPositional(self.type.name, args, undefined, 0, 1);
      self.elements.clear();
      if (source !== undefined) self.update(source);
    },
  },
  methods: {
    add: oneArgument((self, element) => {
      self.add(element);
      return None;
    }),
    discard: oneArgument(({ elements }, element) => {
      withKey(element, (key) => elements.delete(key));
      return None;
    }),
    remove: oneArgument(({ elements }, element) => {
      if (withKey(element, (key) => elements.delete(key)) === undefined) throw keyError(element);
      return None;
    }),
    pop: noArguments(({ elements }) => {
      const [first] = inSomeOrder(elements);
      if (!first) throw keyError("pop from an empty set");
      elements.remove(first);
      return first.key;
    }),
    clear: noArguments(({ elements }) => {
      elements.clear();
      return None;
    }),
  },
});
