import {
  listType,
  None,
  NotImplemented,
  PyList,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { formatError, newError, suppressing, typeError, valueError } from "../model/errors.js";
import { reserve, spend } from "../model/limits.js";
import { implement } from "../model/native/definitions.js";
import { keywords, noArguments, oneArgument, positional } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { askLeft, compare, isMatch } from "../model/protocols/comparison.js";
import { length } from "../model/protocols/containers.js";
import { isIndex, isTrue, toSize } from "../model/protocols/conversion.js";
import { BuiltInIterator, toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { facts, messages } from "../versions/facts.js";
import { toFlag } from "./numbers.js";
import {
  compareItems,
  countOf,
  indexOf,
  itemsOf,
  iterateItems,
  joined,
  positionOf,
  repeated,
  showOnce,
  subscript,
} from "./sequences.js";
import { PySlice } from "./slice.js";
import { timsort } from "./sorting/runs.js";
import { soleArgument } from "./subclassing.js";

export function sorted(items: readonly Value[], key?: Value, reverse?: Value): Value[] {
  const copy = [...items];
  sort(copy, key, reverse);
  return copy;
}

/** It asks only whether one key is less than another. If that fails, the items stay as far as they had got. */
function sort(items: Value[], key: Value = None, reverse: Value = false): void {
  const isReversed = toFlag(reverse);
  const keyed = items.map((item) => ({ item, key: key === None ? item : call(key, [item]) }));
  const isLess = keyed.every((each) => typeOf(each.key) === typeOf(keyed[0]?.key ?? None))
    ? isLessThanPeer
    : isLessThan;
  // Reversing twice keeps equal items in order.
  if (isReversed) keyed.reverse();
  spend(keyed.length);
  try {
    timsort(keyed, (a, b) => isLess(a.key, b.key));
  } finally {
    if (isReversed) keyed.reverse();
    for (const [position, { item }] of keyed.entries()) items[position] = item;
  }
}

const isLessThan = (left: Value, right: Value) => isTrue(compare(left, "<", right));

/** unsafe_object_compare: keys of one type go straight to its slot, and are asked again if that declines. */
function isLessThanPeer(left: Value, right: Value): boolean {
  const result = askLeft(left, "<", right);
  return result === NotImplemented ? isLessThan(left, right) : isTrue(result);
}

/** list_sort_impl. The list looks empty while it is sorted, so that a change to it can be noticed. */
function sortInPlace(self: PyList, key?: Value, reverse?: Value): Value {
  const { items } = self;
  self.items = [];
  try {
    sort(items, key, reverse);
    if (self.items.length > 0) throw valueError("list modified during sort");
    return None;
  } finally {
    self.items = items;
  }
}

const badKey = (key: Value) => `list indices must be integers or slices, not ${typeName(key)}`;

/** list_ass_subscript */
function assign(self: PyList, key: Value, value: Value | undefined): void {
  if (isIndex(key)) {
    const position = positionOf(key, self.items.length, "list assignment index out of range");
    self.items.splice(position, 1, ...(value === undefined ? [] : [value]));
    return;
  }
  if (!(key instanceof PySlice)) throw typeError(badKey(key));
  const { picked, start, isPlain } = key.positions(self.items.length);
  if (value === undefined) {
    const removed = new Set(picked);
    self.items = self.items.filter((_, position) => !removed.has(position));
  } else if (isPlain) {
    const inserted = itemsOf(value, messages.sliceNeedsIterable());
    self.items = joined(self.items.slice(0, start), inserted).concat(self.items.slice(start + picked.length));
  } else {
    const items = itemsOf(value, "must assign iterable to extended slice");
    if (items.length !== picked.length) {
      throw valueError(
        `attempt to assign sequence of size ${items.length} to extended slice of size ${picked.length}`,
      );
    }
    for (const [index, position] of picked.entries()) self.items[position] = items[index] as Value;
  }
}

function replaceItems(self: PyList, items: Value[]): PyList {
  self.items = items;
  return self;
}

function extend(self: PyList, iterable: Value): PyList {
  if (iterable === self) {
    const added = facts.listIteratesToExtendItself ? itemsOf(self, "argument must be iterable") : self.items;
    return replaceItems(self, joined(self.items, added));
  }
  reserve(toArray(iterable, self.items).length);
  return self;
}

/** list_repr. The `__repr__` of an item may change the list. */
function showItems(self: PyList): string {
  const texts: string[] = [];
  while (texts.length < self.items.length) texts.push(repr(self.items[texts.length] as Value));
  return `[${texts.join(", ")}]`;
}

/** A method that changes the list and returns `None`. */
function changing<Parameters extends unknown[]>(change: (...parameters: Parameters) => unknown) {
  return (...parameters: Parameters) => {
    change(...parameters);
    return None;
  };
}

implement<PyList>(listType, {
  slots: {
    new: (type) => new PyList([], type),
    init(self, args, kwargs) {
      const source = soleArgument(self.type, listType, "new", args, kwargs);
      self.items = [];
      if (source === undefined) return;
      if (facts.listAsksForLengthTwice && typeOf(source).slots.length)
        suppressing(types.TypeError, () => length(source));
      extend(self, source);
    },
    repr: (self) => showOnce(self, "[...]", () => showItems(self)),
    compare(self, other, operator) {
      if (!(other instanceof PyList)) return NotImplemented;
      const differInLength =
        (operator === "==" || operator === "!=") && self.items.length !== other.items.length;
      return differInLength ? operator === "!=" : compareItems(self.items, other.items, operator);
    },
    iter: (self) => iterateItems(types.list_iterator, () => self.items),
    length: (self) => BigInt(self.items.length),
    getItem,
    setItem: assign,
    contains: (self, wanted) => self.items.some((item) => isMatch(item, wanted)),
    concat(self, other) {
      if (other instanceof PyList) return new PyList(joined(self.items, other.items));
      throw typeError(`can only concatenate list (not "${typeName(other)}") to list`);
    },
    repeat: (self, count) => new PyList(repeated(self.items, count)),
    inPlaceConcat: extend,
    inPlaceRepeat: (self, count) => replaceItems(self, repeated(self.items, count)),
  },
  methods: {
    __getitem__: oneArgument(getItem),
    __reversed__: noArguments((self) => {
      let left = self.items.length;
      const advance = () => {
        if (left > self.items.length) left = 0;
        return self.items[--left];
      };
      return new BuiltInIterator(types.list_reverseiterator, advance, () =>
        BigInt(left > self.items.length ? 0 : Math.max(left, 0)),
      );
    }),
    append: oneArgument(changing((self, item) => self.items.push(item))),
    extend: oneArgument(changing(extend)),
    insert: positional(
      2,
      2,
      changing((self: PyList, index: Value, item: Value) => self.items.splice(toSize(index), 0, item)),
    ),
    clear: noArguments(changing((self) => replaceItems(self, []))),
    reverse: noArguments(changing((self) => self.items.reverse())),
    sort: keywords("* key? reverse?", sortInPlace),
    copy: noArguments((self) => new PyList([...self.items])),
    pop: positional(0, 1, (self, index = -1n) => {
      const position = toSize(index);
      if (self.items.length === 0) throw newError(types.IndexError, "pop from empty list");
      return self.items.splice(
        positionOf(BigInt(position), self.items.length, "pop index out of range"),
        1,
      )[0] as Value;
    }),
    remove: oneArgument((self, wanted) => {
      const index = indexOf(self.items, wanted);
      if (index === undefined) throw valueError("list.remove(x): x not in list");
      self.items.splice(Number(index), 1);
      return None;
    }),
    index: positional(1, 3, (self, wanted, start, stop) => {
      const index = indexOf(self.items, wanted, start, stop);
      if (index !== undefined) return index;
      throw formatError(types.ValueError, () =>
        facts.listIndexShowsItem ? `${repr(wanted)} is not in list` : "list.index(x): x not in list",
      );
    }),
    count: oneArgument((self, wanted) => countOf(self.items, wanted)),
  },
});

function getItem(self: PyList, key: Value): Value {
  return subscript<Value>(self.items, key, {
    one: (item) => item,
    many: (items) => new PyList(items),
    outOfRange: "list index out of range",
    badKey,
  });
}
