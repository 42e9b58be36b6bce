import { SHUFFLES, scramble } from "../model/choices.js";
import type { Entry, PyDict } from "../model/dict.js";
import { placeOf } from "../model/identity.js";
import { spend } from "../model/limits.js";
import { thread } from "../model/thread.js";

/** The entries of a set as a program sees them: usually as they were added, in other runs shuffled or rotated. */
export function inSomeOrder(elements: PyDict): Iterable<Entry> {
  if (elements.size < 2) return elements.entries();
  const { choices } = thread;
  choices.largestSet = Math.max(choices.largestSet, elements.size);
  const round = choices.consult("the order of a set");
  if (round === undefined) return elements.entries();

  spend(elements.size);
  const entries = [...elements.entries()];
  if (round === 0) return entries.reverse();
  if (round >= SHUFFLES) {
    const start = (round - SHUFFLES + 1) % entries.length;
    return [...entries.slice(start), ...entries.slice(0, start)];
  }
  // Like a real table these orders follow the hashes, so equal sets have equal orders.
  const ranked = entries.map((entry) => {
    const hash = elements.hashOf(entry) ?? placeOf(entry.key);
    return { entry, rank: round === 1 ? hash : scramble(hash, round) };
  });
  return ranked.sort((one, other) => Number(one.rank - other.rank)).map(({ entry }) => entry);
}
