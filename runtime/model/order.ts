import { SHUFFLES, scramble } from "./choices.js";
import type { Entry, PyDict } from "./dict.js";
import { placeOf } from "./identity.js";
import { spend } from "./limits.js";
import { thread } from "./thread.js";

/** The entries of a set as a program sees them. */
export function inSomeOrder(elements: PyDict): Iterable<Entry> {
  if (elements.size < 2) return elements.entries();
  return arranged(elements, thread.choices.consult("the order of a set"));
}

/** Usually as they were added. A round reverses, shuffles or rotates them. */
export function arranged(table: PyDict, round: number | undefined): Iterable<Entry> {
  thread.choices.mostArranged = Math.max(thread.choices.mostArranged, table.size);
  if (round === undefined) return table.entries();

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
