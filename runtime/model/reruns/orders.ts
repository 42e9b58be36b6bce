import type { Entry, PyDict } from "../dict.js";
import { placeOf } from "../identity.js";
import { spend } from "../limits.js";
import { scramble } from "./numbers.js";

/** The rounds that reverse or shuffle an order. Later ones rotate it. */
export const SHUFFLES = 8;

/** A round reverses, shuffles or rotates the entries. */
export function otherOrder(table: PyDict, round: number): Entry[] {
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
