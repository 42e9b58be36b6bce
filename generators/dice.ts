import type { Random } from "fast-check";

const RESOLUTION = 2 ** 20;

/** The choices that generators make, drawn straight from fast-check's source of randomness. */
export class Dice {
  constructor(private readonly random: Random) {}

  /** Both ends are included. */
  between(least: number, most: number): number {
    return this.random.nextInt(least, most);
  }

  chance(probability: number): boolean {
    return this.between(0, RESOLUTION - 1) < probability * RESOLUTION;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error("A generator picked from an empty list.");
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Picks an item that is `wanted` with the given probability if there is one, and otherwise any item. */
  prefer<Item>(items: readonly Item[], wanted: (item: Item) => unknown, probability = 0.9): Item {
    const preferred = this.chance(probability) ? items.filter(wanted) : items;
    return this.pick(preferred.length > 0 ? preferred : items);
  }

  weighted<Item>(choices: readonly (readonly [weight: number, item: Item])[]): Item {
    let total = 0;
    for (const choice of choices) total += choice[0];
    let rest = (this.between(0, RESOLUTION - 1) / RESOLUTION) * total;
    for (const choice of choices) {
      rest -= choice[0];
      if (rest < 0) return choice[1];
    }
    throw new Error("A generator chose among weights that are all zero.");
  }

  /** Builds only the alternative that is chosen. */
  oneOf<Result>(...alternatives: (() => Result)[]): Result {
    return this.pick(alternatives)();
  }

  /** Keeps each item with the given probability. */
  some<Item>(items: readonly Item[], probability: number): Item[] {
    return items.filter(() => this.chance(probability));
  }

  /** Up to `count` of the items, in a random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    const drawn: Item[] = [];
    while (drawn.length < count && rest.length > 0)
      drawn.push(rest.splice(this.between(0, rest.length - 1), 1)[0] as Item);
    return drawn;
  }
}
