import { None, type PyType, type Value } from "../core.js";
import { type Entry, PyDict } from "../dict.js";
import { thread } from "../thread.js";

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
  "__abstractmethods__",
  "_abc_impl",
]);
const IMPLICIT_IF_NONE = new Set(["__doc__", "__hash__"]);

/** A class's dictionary for listing its keys. Which implicit ones show is up to each implementation. */
export function listedNamespace(type: PyType): PyDict {
  const round = thread.choices.consultIfPrivate("the implicit names of a namespace");
  return round === undefined ? type.dict : new ExplicitNamespace(type);
}

/** The names of a module for listing. Which special ones it has is up to each implementation. */
export function listedGlobals(names: Value[]): Value[] {
  const round = thread.choices.consultIfPrivate("the implicit names of a namespace");
  return round === undefined ? names : names.filter((name) => !isSpecial(name));
}

function isSpecial(key: Value): boolean {
  return typeof key === "string" && /^__\w+__$/.test(key);
}

/** A live view that lists no implicit key, though it still finds one that is asked for. */
class ExplicitNamespace extends PyDict {
  constructor(private readonly owner: PyType) {
    super();
  }

  override get size(): number {
    return this.keys().length;
  }

  override *entries(): IterableIterator<Entry> {
    for (const entry of this.owner.dict.entries()) if (!this.isImplicit(entry)) yield entry;
  }

  override keys(): Value[] {
    return [...this.entries()].map(({ key }) => key);
  }

  override get(key: Value, keyHash?: bigint): Value | undefined {
    return this.owner.dict.get(key, keyHash);
  }

  override has(key: Value, keyHash?: bigint): boolean {
    return this.owner.dict.has(key, keyHash);
  }

  private isImplicit({ key, value }: Entry): boolean {
    if (!this.owner.isHeap) return isSpecial(key);
    return (
      typeof key === "string" && (IMPLICIT_KEYS.has(key) || (value === None && IMPLICIT_IF_NONE.has(key)))
    );
  }
}
