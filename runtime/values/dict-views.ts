import { NotImplemented, PyList, PyObject, PyTuple, tuple, types, type Value } from "../model/core.js";
import type { Entry, PyDict } from "../model/dict.js";
import { runtimeError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, oneArgument } from "../model/native/signatures.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { isEqual } from "../model/protocols/comparison.js";
import { contains, length } from "../model/protocols/containers.js";
import { BuiltInIterator, toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import type { BinarySlot, CompareOperator } from "../model/slots/slots.js";
import { MappingProxy } from "../model/types/mapping-proxy.js";
import { showOnce } from "./sequences.js";
import { compareByInclusion, elementsOf, PySet } from "./set.js";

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
  if (!(other instanceof PySet || (other instanceof DictView && other.part !== "values")))
    return NotImplemented;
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
      and: setOperation("intersection_update"),
      xor: setOperation("symmetric_difference_update"),
      or: setOperation("update"),
    },
    methods: {
      __reversed__: noArguments(({ source }) => iterateEntries(source, part, true)),
      isdisjoint: oneArgument((self, other) => !elementsOf(other).some((item) => contains(self, item))),
    },
    fields: { mapping: ({ source }) => new MappingProxy(source) },
  });
}
