/** `set` and `frozenset`. Their order is the runtime's own choice, and is never compared with CPython's. */

import { hasType, None, NotImplemented, PyObject, type PyType, types, type Value } from "../model/core.js";
import { type Entry, PyDict } from "../model/dict.js";
import { isError, runtimeError } from "../model/errors.js";
import { SET_PROBING } from "../model/hash-table.js";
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
import { soleArgument } from "./subclassing.js";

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

/** The items of any iterable. A set is not asked for its length. */
export function elementsOf(iterable: Value): Value[] {
  return isPlainSet(iterable) ? listed(iterable) : toArray(iterable);
}

/** PyAnySet_Check. Sets have no flag of their own, so it fails if `mro()` left their type out. */
export function isAnySet(value: Value): value is PySet {
  return value instanceof PySet && (hasType(value, types.set) || hasType(value, types.frozenset));
}

function isPlainSet(value: Value): value is PySet {
  return value instanceof PySet && value.type.slots.iter === types.set.slots.iter;
}

/** set_update_internal. Elements of a set or an exact dict are not hashed again. */
function addAll(elements: PyDict, iterable: Value): PyDict {
  if (isAnySet(iterable)) elements.include(iterable.elements);
  else if (iterable instanceof PyDict && iterable.type === types.dict) elements.include(iterable);
  else for (const element of iterate(iterable)) elements.setDefault(element, None);
  return elements;
}

function asElements(iterable: Value): PyDict {
  return isAnySet(iterable) ? iterable.elements : addAll(newElements(), iterable);
}

/** set_intersection: all of a set, or those items of another iterable that are among `elements`. */
function candidatesFor(elements: PyDict, iterable: Value): PyDict {
  if (isAnySet(iterable)) return iterable.elements;
  const found = newElements();
  for (const item of iterate(iterable)) {
    const itemHash = hash(item);
    if (!elements.has(item, itemHash)) continue;
    found.setDefault(item, None, itemHash);
    if (facts.setsStopEarly && found.size >= elements.size) break;
  }
  return found;
}

/** Takes no item past the first that passes. */
export function someItem(iterable: Value, passes: (item: Value) => boolean): boolean {
  for (const item of isPlainSet(iterable) ? listed(iterable) : iterate(iterable))
    if (passes(item)) return true;
  return false;
}

function isIn(other: PyDict, source: PyDict, entry: Entry): boolean {
  return other.has(entry.key, source.hashOf(entry));
}

/** The elements of `source` that are in `other`, or those that are not. */
function select(source: PyDict, other: PyDict, wanted: boolean): PyDict {
  const selected = copyOf(source);
  for (const entry of [...selected.entries()])
    if (isIn(other, selected, entry) !== wanted) selected.remove(entry);
  return selected;
}

function copyOf(elements: PyDict): PyDict {
  const copy = newElements();
  copy.include(elements);
  return copy;
}

function union(left: PyDict, right: PyDict): PyDict {
  const all = copyOf(left);
  all.include(right);
  return all;
}

function isSubset(inner: PyDict, outer: PyDict): boolean {
  return inner.size <= outer.size && [...inner.entries()].every((entry) => isIn(outer, inner, entry));
}

function intersection(left: PyDict, right: PyDict): PyDict {
  // Of two equal elements, the one from the smaller set is kept.
  return right.size > left.size ? select(left, right, true) : select(right, left, true);
}

function difference(left: PyDict, right: PyDict): PyDict {
  return select(left, right, false);
}

function symmetricDifference(left: PyDict, right: PyDict): PyDict {
  return union(difference(left, right), difference(right, left));
}

/** What an operation makes of a set and one other iterable. It may change the set's elements, and give those. */
type Operation = (elements: PyDict, other: Value) => PyDict;

const OPERATIONS: readonly (readonly ["or" | "and" | "sub" | "xor", string, string, Operation])[] = [
  ["or", "union", "update", addAll],
  [
    "and",
    "intersection",
    "intersection_update",
    (all, other) => intersection(all, candidatesFor(all, other)),
  ],
  ["sub", "difference", "difference_update", (all, other) => difference(all, asElements(other))],
  [
    "xor",
    "symmetric_difference",
    "symmetric_difference_update",
    (all, other) => symmetricDifference(all, asElements(other)),
  ],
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
      isSubset(elements, facts.subsetTestIntersects ? candidatesFor(elements, other) : asElements(other)),
    ),
    issuperset: oneArgument(({ elements }, other) =>
      isAnySet(other) || !facts.setsStopEarly
        ? isSubset(asElements(other), elements)
        : !someItem(other, (item) => !elements.has(item)),
    ),
    isdisjoint: oneArgument(({ elements }, other) =>
      isAnySet(other)
        ? select(other.elements, elements, true).size === 0
        : !someItem(other, (item) => elements.has(item)),
    ),
  },
};

for (const type of [types.set, types.frozenset]) {
  implement(type, COMMON);
  for (const [slot, method, updater, operate] of OPERATIONS) {
    const apply = (self: PySet, others: Value[]) =>
      // set_union passes over the set itself. The other results are made afresh, so have no vacated cell.
      slot === "or"
        ? others.filter((other) => other !== self).reduce(operate, copyOf(self.elements))
        : copyOf(others.reduce(operate, self.elements));
    const change = (self: PySet, others: Value[]) => {
      for (const other of others) self.elements.take(operate(self.elements, other));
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
      return new PySet(type, source === undefined ? undefined : addAll(newElements(), source));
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
