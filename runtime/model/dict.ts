import { facts } from "../versions/facts.js";
import type { SharedKeys } from "./attributes/inline-values.js";
import { fullName } from "./classes/names.js";
import { PyObject, type PyType, typeOf, types, type Value } from "./core.js";
import { caught, typeError } from "./errors.js";
import { DICT_PROBING, HashTable, type Probing } from "./hash-table.js";
import { hash, isEqual } from "./protocols/comparison.js";
import { str } from "./protocols/text.js";

export interface Entry {
  readonly key: Value;
  value: Value;
}

/** A namespace may change without end. Past this, its table is made as if it had lost no key. */
const LONGEST_HISTORY = 1000;

/**
 * The storage of `dict`, and so of every namespace. As in CPython, it hashes nothing while every key that
 * it has met is an exact string.
 */
export class PyDict extends PyObject {
  /** Set for an instance's dictionary and its copies, until the keys that its class shares have no room for one. */
  sharedKeys: SharedKeys | undefined = undefined;
  /** In insertion order. An entry is filed under its key if that is an exact string, else under itself. */
  private readonly ordered = new Map<string | Entry, Entry>();
  private table: HashTable<Entry> | undefined = undefined;
  private hasHeldOnlyStrings = true;
  /** Removed keys leave marks in a table. So until there is one, each entry is listed as it comes and as it goes. */
  #history: Entry[] | undefined = undefined;

  constructor(
    type: PyType = types.dict,
    private readonly probing: Probing = DICT_PROBING,
  ) {
    super(type);
  }

  static of(pairs: Iterable<readonly [Value, Value]> = []): PyDict {
    const dict = new PyDict();
    for (const [key, value] of pairs) dict.set(key, value);
    return dict;
  }

  get size(): number {
    return this.ordered.size;
  }

  /** A live view: it sees later insertions. */
  entries(): IterableIterator<Entry> {
    return this.ordered.values();
  }

  keys(): Value[] {
    return [...this.ordered.values()].map((entry) => entry.key);
  }

  get(key: Value, knownHash?: bigint): Value | undefined {
    if (typeof key === "string" && !this.table) return this.ordered.get(key)?.value;
    return this.find(key, knownHash ?? this.hashFor(key))?.value;
  }

  has(key: Value, keyHash = this.hashFor(key)): boolean {
    return this.find(key, keyHash) !== undefined;
  }

  set(key: Value, value: Value, keyHash = this.hashFor(key)): void {
    if (typeof key !== "string") this.admitOtherKeys();
    const entry = this.find(key, keyHash);
    if (entry) entry.value = value;
    else this.append({ key, value }, keyHash);
  }

  /** Sets the key unless it is there, and gives the value that it then has. */
  setDefault(key: Value, value: Value, keyHash = this.hashFor(key)): Value {
    if (typeof key !== "string") this.admitOtherKeys();
    return (this.find(key, keyHash) ?? this.append({ key, value }, keyHash)).value;
  }

  /** Removes the key, and gives the value that it had. */
  delete(key: Value, keyHash = this.hashFor(key)): Value | undefined {
    const entry = this.find(key, keyHash);
    if (entry) this.remove(entry);
    return entry?.value;
  }

  remove(entry: Entry): void {
    if (!this.table && !this.isRebuiltForOtherKeys) this.#history ??= [...this.entries()];
    this.note(entry);
    this.ordered.delete(typeof entry.key === "string" ? entry.key : entry);
    this.table?.remove(entry);
  }

  /** dict_popitem_impl, given the last entry. */
  removeLast(entry: Entry): void {
    this.sharedKeys = undefined;
    this.remove(entry);
    this.table?.dropFrom(entry);
  }

  clear(): void {
    this.ordered.clear();
    this.table = undefined;
    this.#history = undefined;
    this.hasHeldOnlyStrings = true;
  }

  /** The hash that an entry was stored with, which spares its key another call of `__hash__`. */
  hashOf(entry: Entry): bigint | undefined {
    return this.table?.hashOf(entry);
  }

  /** dict_merge */
  merge(other: PyDict): void {
    if (other.size === 0 || other === this) return;
    if (this.size === 0 && other.table?.isCompact && facts.mergeClonesCompactTables) {
      this.clear();
      this.clone(other);
      return;
    }
    if ((this.table || other.table) && this.index().capacity < other.size) {
      this.hasHeldOnlyStrings &&= other.hasHeldOnlyStrings;
      this.index().reserve(this.size + other.size);
    }
    for (const entry of [...other.entries()]) this.set(entry.key, entry.value, other.hashOf(entry));
  }

  /** set_merge, and what set_update_internal does with an exact dict. */
  include(other: PyDict): void {
    if (other.size === 0 || other === this) return;
    const [table, source] = [this.index(), other.probing === this.probing ? other.index() : undefined];
    table.expect(other.size);
    if (source && table.isUnused) {
      // The keys of one set are known to be distinct.
      this.table = source.copyInto(table, this.twinEntries(other));
      return;
    }
    for (const entry of other.storedEntries()) this.setDefault(entry.key, entry.value, other.hashOf(entry));
  }

  /** set_swap_bodies, for a result that nothing else holds. */
  take(other: PyDict): this {
    this.clear();
    this.clone(other);
    return this;
  }

  /** In the order that C code meets them. */
  storedEntries(): Entry[] {
    return this.table && this.probing.growsInCellOrder ? this.table.inCellOrder() : [...this.entries()];
  }

  dropVacancies(): void {
    this.table?.dropVacancies();
  }

  /** PyDict_Copy */
  copy(): PyDict {
    const copy = new PyDict();
    if (this.size > 0) copy.sharedKeys = this.sharedKeys;
    if (this.table?.isSparse) copy.merge(this);
    else copy.clone(this);
    return copy;
  }

  /** clone_combined_dict_keys, into a dictionary that is new or cleared. */
  private clone(other: PyDict): void {
    this.hasHeldOnlyStrings = other.hasHeldOnlyStrings;
    if (other.table) this.table = other.table.clone(this.twinEntries(other));
    else for (const { key, value } of other.entries()) this.append({ key, value }, undefined);
  }

  /** Appends a copy of each entry, but to no table. Gives a function that finds the copy of an entry. */
  private twinEntries(other: PyDict): (entry: Entry) => Entry {
    const twins = new Map<Entry, Entry>();
    for (const entry of other.entries())
      twins.set(entry, this.append({ key: entry.key, value: entry.value }, undefined));
    return (entry) => twins.get(entry) as Entry;
  }

  /** insertdict: a table of strings stores no hashes, so the first other key makes CPython build a new one. */
  private admitOtherKeys(): void {
    if (!this.hasHeldOnlyStrings) return;
    this.hasHeldOnlyStrings = false;
    if (this.isRebuiltForOtherKeys) this.index().rebuild();
  }

  private get isRebuiltForOtherKeys(): boolean {
    return facts.stringTablesAreRebuilt && this.probing === DICT_PROBING;
  }

  private note(entry: Entry): void {
    if (this.#history && this.#history.length < LONGEST_HISTORY) this.#history.push(entry);
  }

  private hashFor(key: Value): bigint | undefined {
    if (typeof key === "string" && !this.table) return undefined;
    try {
      return hash(key);
    } catch (thrown) {
      if (!facts.unhashableErrorsSayWhere || caught(thrown).type !== types.TypeError) throw thrown;
      throw typeError(
        `cannot use '${fullName(typeOf(key))}' as a ${this.probing.role} (${str(caught(thrown))})`,
      );
    }
  }

  private find(key: Value, keyHash: bigint | undefined): Entry | undefined {
    if (keyHash === undefined) return this.ordered.get(key as string);
    return this.index().find(keyHash, (entry) => isEqual(entry.key, key));
  }

  private append(entry: Entry, keyHash: bigint | undefined): Entry {
    if (keyHash !== undefined) this.index().add(entry, keyHash);
    if (this.sharedKeys && !this.sharedKeys.admits(entry.key)) this.sharedKeys = undefined;
    this.note(entry);
    this.ordered.set(typeof entry.key === "string" ? entry.key : entry, entry);
    return entry;
  }

  private index(): HashTable<Entry> {
    if (this.table) return this.table;
    this.table = new HashTable(this.probing);
    const isWhole = this.#history && this.#history.length < LONGEST_HISTORY;
    for (const entry of (isWhole && this.#history) || this.entries()) {
      if (this.table.hashOf(entry) === undefined) this.table.add(entry, hash(entry.key));
      else this.table.remove(entry);
    }
    this.#history = undefined;
    return this.table;
  }
}
