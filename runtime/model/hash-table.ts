/**
 * Open addressing, as in dictobject.c and setobject.c. The order of probes is modelled because a program
 * can see it: keys that collide have their `__eq__` called once for each visit.
 */
import { facts } from "../versions/facts.js";

export interface Probing {
  /** How a message speaks of a key. */
  readonly role: string;
  /** How many neighbouring cells are tried before each jump. */
  readonly neighbours: number;
  /** Whether growing moves the items in the order of their old cells, and not that of their arrival. */
  readonly growsInCellOrder: boolean;
  /** Which of the vacated cells on its way to an empty one a new item takes. */
  reusedVacancy(): "first" | "last" | "none";
  /** The least size to grow to once this many cells are taken, or 0 while there is room. */
  grownSize(filled: number, live: number, size: number): number;
}

export const DICT_PROBING: Probing = {
  role: "dict key",
  neighbours: 0,
  growsInCellOrder: false,
  // is_unusable_slot: without the GIL, another thread may still be probing past the cell.
  reusedVacancy: () => (facts.freeThreaded ? "none" : "first"),
  grownSize: (filled, live, size) => (filled * 3 > size * 2 ? dictSizeFor(3 * (live - 1)) : 0),
};

/** calculate_log2_keysize */
function dictSizeFor(least: number): number {
  return facts.smallDictsOvershoot ? least | SMALLEST_SIZE : Math.max(least, SMALLEST_SIZE);
}

export const SET_PROBING: Probing = {
  role: "set element",
  neighbours: 9,
  growsInCellOrder: true,
  reusedVacancy: () => (facts.setsReuseVacancies ? "last" : "none"),
  grownSize: (filled, live, size) => (filled * 5 >= (size - 1) * 3 ? live * 4 + 1 : 0),
};

/** USABLE_FRACTION */
const usable = (size: number) => Math.floor((2 * size) / 3);

const SMALLEST_SIZE = 8;
const VACATED = Symbol("vacated");

type Cell<Item> = Item | typeof VACATED | undefined;

export class HashTable<Item> {
  private cells = new Array<Cell<Item>>(SMALLEST_SIZE);
  private readonly hashes = new Map<Item, bigint>();
  private filled = 0;
  /** A dictionary's array of entries. A removed item keeps its place there, unless `popitem` takes it. */
  #entries: Item[] = [];

  constructor(private readonly probing: Probing) {}

  hashOf(item: Item): bigint | undefined {
    return this.hashes.get(item);
  }

  /** `matches` is put to the items with the same hash, as often as the probes come across them. */
  find(hash: bigint, matches: (item: Item) => boolean): Item | undefined {
    const isEnd = (cell: Cell<Item>) =>
      cell === undefined || (cell !== VACATED && this.hashes.get(cell) === hash && matches(cell));
    return this.cells[this.probe(hash, isEnd)] as Item | undefined;
  }

  add(item: Item, hash: bigint): void {
    this.hashes.set(item, hash);
    if (this.probing.reusedVacancy() === "last" && this.placeInVacancy(item, hash)) return;
    this.#entries.push(item);
    this.place(item, hash);
    const wanted = this.probing.grownSize(++this.filled, this.hashes.size, this.cells.length);
    if (wanted > 0) this.grow(wanted);
  }

  /** The array of entries has so many gaps that a copy inserts each item anew. */
  get isSparse(): boolean {
    return this.hashes.size < usable(this.#entries.length);
  }

  /** The array of entries has no gap, and a smaller table would not do. */
  get isCompact(): boolean {
    const { length } = this.cells;
    const needsItsSize = length === SMALLEST_SIZE || usable(length / 2) < this.hashes.size;
    return this.hashes.size === this.#entries.length && needsItsSize;
  }

  /** A dictionary that has never held a key has no cells of its own. */
  get capacity(): number {
    return this.isUnused ? 0 : usable(this.cells.length);
  }

  get isUnused(): boolean {
    return this.filled === 0;
  }

  inCellOrder(): Item[] {
    return this.cells.filter((cell): cell is Item => cell !== undefined && cell !== VACATED);
  }

  /** A set makes room for a whole merge first, as if no element were there already. */
  expect(count: number): void {
    if (this.probing.grownSize(this.filled + count, 1, this.cells.length) > 0)
      this.grow(2 * (this.hashes.size + count) + 1);
  }

  /** The end of set_difference_update_internal */
  dropVacancies(): void {
    if (this.filled - this.hashes.size > (this.cells.length - 1) >> 2) this.grow(4 * this.hashes.size + 1);
  }

  /** The cases of set_merge for an unused table. Gives that table or another in its place. */
  copyInto(unused: HashTable<Item>, twinOf: (item: Item) => Item): HashTable<Item> {
    if (unused.cells.length === this.cells.length && this.filled === this.hashes.size)
      return this.clone(twinOf);
    for (const item of this.inCellOrder()) unused.add(twinOf(item), this.hashes.get(item) as bigint);
    return unused;
  }

  clone(twinOf: (item: Item) => Item): HashTable<Item> {
    const clone = new HashTable<Item>(this.probing);
    clone.cells = this.cells.map((cell) => (cell === undefined || cell === VACATED ? cell : twinOf(cell)));
    for (const [item, hash] of this.hashes) clone.hashes.set(twinOf(item), hash);
    clone.filled = this.filled;
    clone.#entries = this.#entries.map(twinOf);
    return clone;
  }

  /** insertion_resize, for a dictionary that still has room. */
  rebuild(): void {
    this.grow(dictSizeFor(3 * this.hashes.size));
  }

  /** dict_merge makes room for all the items at once. */
  reserve(count: number): void {
    this.grow(dictSizeFor((3 * count + 1) >> 1));
  }

  private grow(wanted: number): void {
    const items = this.probing.growsInCellOrder ? this.inCellOrder() : [...this.hashes.keys()];
    this.cells = new Array(Math.max(SMALLEST_SIZE, 2 ** Math.ceil(Math.log2(wanted))));
    this.filled = this.hashes.size;
    this.#entries = [...this.hashes.keys()];
    for (const item of items) this.place(item, this.hashes.get(item) as bigint);
  }

  remove(item: Item): void {
    const hash = this.hashes.get(item) as bigint;
    this.cells[this.probe(hash, (cell) => cell === item)] = VACATED;
    this.hashes.delete(item);
  }

  /** Shortens the array of entries, once its last item has been removed. */
  dropFrom(item: Item): void {
    this.#entries.length = this.#entries.lastIndexOf(item);
  }

  private place(item: Item, hash: bigint): void {
    const takesVacancy = this.probing.reusedVacancy() === "first";
    this.cells[this.probe(hash, (cell) => cell === undefined || (takesVacancy && cell === VACATED))] = item;
  }

  /** The `freeslot` of set_add_entry */
  private placeInVacancy(item: Item, hash: bigint): boolean {
    let vacancy: number | undefined;
    this.probe(hash, (cell, position) => {
      if (cell === VACATED) vacancy = position;
      return cell === undefined;
    });
    if (vacancy !== undefined) this.cells[vacancy] = item;
    return vacancy !== undefined;
  }

  private probe(hash: bigint, isEnd: (cell: Cell<Item>, position: number) => boolean): number {
    const { cells, probing } = this;
    const mask = cells.length - 1;
    let perturbation = BigInt.asUintN(8 * facts.wordSize, hash);
    let index = Number(perturbation & BigInt(mask));
    while (true) {
      const last = index + probing.neighbours <= mask ? index + probing.neighbours : index;
      for (let position = index; position <= last; position++)
        if (isEnd(cells[position], position)) return position;
      perturbation >>= 5n;
      index = (index * 5 + 1 + Number(perturbation & BigInt(mask))) & mask;
    }
  }
}
