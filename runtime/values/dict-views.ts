import {
  NotImplemented,
  PyList,
  PyObject,
  PyTuple,
  tuple,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import type { Entry, PyDict } from "../model/dict.js";
import { runtimeError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, oneArgument } from "../model/native/signatures.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { isEqual } from "../model/protocols/comparison.js";
import { contains, length } from "../model/protocols/containers.js";
import { BuiltInIterator, iterate, toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import type { BinarySlot, CompareOperator } from "../model/slots/slots.js";
import { MappingProxy } from "../model/types/mapping-proxy.js";
import { facts } from "../versions/facts.js";
import { showOnce } from "./sequences.js";
import { compareByInclusion, elementsOf, someItem } from "./set.js";
import { isAnySet, PySet } from "./set-algebra.js";

const VIEWS = {
  keys: { noun: "key", pick: ({ key }: Entry) => key },
  values: { noun: "value", pick: ({ value }: Entry) => value },
  items: { noun: "item", pick: ({ key, value }: Entry) => tuple(key, value) },
} as const;

type Part = keyof typeof VIEWS;

export class DictView extends PyObject {
  constructor(
    readonly source: PyDict,
    readonly part: Part,
  ) {
    super(types[`dict_${part}`]);
  }
}

export function iterateEntries(source: PyDict, part: Part, backwards = false): BuiltInIterator {
  const { noun, pick } = VIEWS[part];
  const entries = backwards ? [...source.entries()].reverse().values() : source.entries();
  const size = source.size;
  let left = size;
  const advance = () => {
    if (left < 0) return undefined;
    if (source.size !== size) throw runtimeError("dictionary changed size during iteration");
    const { value: entry } = entries.next();
    if (left-- === 0 && entry) throw runtimeError("dictionary keys changed during iteration");
    return entry && pick(entry);
  };
  const type = types[`dict_${backwards ? "reverse" : ""}${noun}iterator`];
  return new BuiltInIterator(type, advance, () => BigInt(Math.max(left, 0)));
}

/** dictview_richcompare */
function compareAsSets(self: DictView, other: Value, operator: CompareOperator): Value {
  if (!(isAnySet(other) || (other instanceof DictView && other.part !== "values"))) return NotImplemented;
  const isWithin = (inner: Value, outer: Value) => elementsOf(inner).every((item) => contains(outer, item));
  return compareByInclusion<Value>([self, other], operator, length, isWithin);
}

function setOperation(method: string): BinarySlot {
  return (left, right) => {
    const result = call(types.set, [left]);
    callAttribute(result, method, right);
    return result;
  };
}

/** _PyDictView_Intersect. It hashes only what both sides hold, so the other items may be unhashable. */
function intersect(left: Value, right: Value): Value {
  if (!facts.viewsIntersectByLookup) return setOperation("intersection_update")(left, right);
  const [view, other] = left instanceof DictView ? [left, right] : [right, left];
  if (typeOf(other) === types.set && length(view) <= length(other))
    return callAttribute(other, "intersection", view);
  const [searched, walked] =
    other instanceof DictView && length(other) > length(view) ? [other, view] : [view, other];
  const common = new PySet(types.set);
  for (const item of iterate(walked)) if (contains(searched, item)) common.add(item);
  return common;
}

for (const part of ["keys", "values", "items"] as const) {
  implement<DictView>(types[`dict_${part}`], {
    slots: {
      repr: (self) => showOnce(self, "...", () => `dict_${part}(${repr(new PyList(toArray(self)))})`),
      iter: ({ source }) => iterateEntries(source, part),
      length: ({ source }) => BigInt(source.size),
      contains({ source }, item) {
        if (part === "keys") return source.has(item);
        if (!(item instanceof PyTuple) || item.items.length !== 2) return false;
        const value = source.get(item.items[0]);
        return value !== undefined && isEqual(value, item.items[1]);
      },
      compare: compareAsSets,
      sub: setOperation("difference_update"),
      and: intersect,
      xor: setOperation("symmetric_difference_update"),
      or: setOperation("update"),
    },
    methods: {
      __reversed__: noArguments(({ source }) => iterateEntries(source, part, true)),
      isdisjoint: oneArgument((self, other) => !someItem(other, (item) => contains(self, item))),
    },
    fields: { mapping: ({ source }) => new MappingProxy(source) },
  });
}
