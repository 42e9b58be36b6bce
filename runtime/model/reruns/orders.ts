import type { Entry, PyDict } from "../dict.js";
import { placeOf } from "../identity.js";
import { spend } from "../limits.js";
import { thread } from "../thread.js";
import { scramble } from "./numbers.js";

/** The rounds that reverse or shuffle an order. Later ones rotate it. */
export const SHUFFLES = 8;

/** A round reverses, shuffles or rotates the entries. */
function otherOrder(table: PyDict, round: number): Entry[] {
  spend(table.size);
  const entries = [...table.entries()];
  if (round === 0) return entries.reverse();
  if (round >= SHUFFLES) {
    const start = (round - SHUFFLES + 1) % entries.length;
    return [...entries.slice(start), ...entries.slice(0, start)];
  }
  // Like a real table these orders follow the hashes, so equal sets have equal orders.
  const ranked = entries.map((entry) => {
    const hash = table.hashOf(entry) ?? placeOf(entry.key);
    return { entry, rank: round === 1 ? hash : scramble(hash, round) };
  });
  return ranked.sort((one, other) => Number(one.rank - other.rank)).map(({ entry }) => entry);
}

/** The entries of a set as a program sees them. */
export function inSomeOrder(elements: PyDict): Iterable<Entry> {
  if (elements.size < 2) return elements.entries();
  return arranged(elements, thread.choices.consult("the order of a set"));
}

/** As they were added, except in a round of the reruns. */
export function arranged(table: PyDict, round: number | undefined): Iterable<Entry> {
  thread.choices.mostArranged = Math.max(thread.choices.mostArranged, table.size);
  return round === undefined ? table.entries() : otherOrder(table, round);
}
