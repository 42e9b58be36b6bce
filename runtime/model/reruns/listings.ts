/** What a rerun lists in place of the usual names and classes. */
import { None, type PyType, types, type Value } from "../core.js";
import { type Entry, PyDict } from "../dict.js";
import { thread } from "../thread.js";
import { arranged } from "./orders.js";

/** What CPython puts in a class's dictionary of its own accord. */
const IMPLICIT_KEYS = new Set([
  "__module__",
  "__dict__",
  "__weakref__",
  "__firstlineno__",
  "__static_attributes__",
  "__annotate_func__",
  "__annotations_cache__",
  "__orig_bases__",
  "__slotnames__",
  "__abstractmethods__",
  "_abc_impl",
]);
const IMPLICIT_IF_NONE = new Set(["__doc__", "__hash__"]);

export function otherNamespace(type: PyType): PyDict {
  const { choices } = thread;
  if (choices.consult("the implicit names of a namespace") !== undefined) {
    return new Listing(type, () => [...type.dict.entries()].filter((entry) => !isImplicit(type, entry)));
  }
  if (!type.isHeap) return type.dict;
  const round = choices.consult("the order of a class dictionary");
  return new Listing(type, () => [...arranged(type.dict, round)]);
}

export const withoutSpecialNames = (names: Value[]): Value[] => names.filter((name) => !isSpecial(name));

/** Those of a built-in type, among others that might have been imported. */
export function otherSubclasses(type: PyType, round: number): PyType[] {
  const builtIn = Object.values(types).filter(({ base }) => base === type);
  const imported = round === 0 ? [...builtIn, types.module] : [types.cell, types.code];
  return [...imported, ...[...type.subclasses].flatMap((own) => [own, ...imported])];
}

function isSpecial(key: Value): boolean {
  return typeof key === "string" && /^__\w+__$/.test(key);
}

function isImplicit({ isHeap }: PyType, { key, value }: Entry): boolean {
  if (!isHeap) return isSpecial(key);
  return typeof key === "string" && (IMPLICIT_KEYS.has(key) || (value === None && IMPLICIT_IF_NONE.has(key)));
}

/** A live view that lists the keys in a way of its own, and still finds any that is asked for. */
class Listing extends PyDict {
  constructor(
    private readonly owner: PyType,
    private readonly list: () => Entry[],
  ) {
    super();
  }

  override get size(): number {
    return this.list().length;
  }

  override entries(): IterableIterator<Entry> {
    return this.list().values();
  }

  override keys(): Value[] {
    return this.list().map(({ key }) => key);
  }

  override get(key: Value, keyHash?: bigint): Value | undefined {
    return this.owner.dict.get(key, keyHash);
  }

  override has(key: Value, keyHash?: bigint): boolean {
    return this.owner.dict.has(key, keyHash);
  }
}
