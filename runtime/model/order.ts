import type { Entry, PyDict } from "./dict.js";
import { otherOrder } from "./reruns/orders.js";
import { thread } from "./thread.js";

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
