/** Timsort, as in listobject.c. A program sees each call of `__lt__`, and the state that a failure leaves. */
import { facts } from "../../versions/facts.js";
import { type IsLess, Merger } from "./merging.js";

/** MAX_MINRUN */
const LONGEST_FORCED_RUN = 64;

interface Run {
  readonly start: number;
  length: number;
  /** How deep its boundary with the next run lies in the ideal tree of merges. */
  power: number;
}

/** list_sort_impl */
export function timsort<T>(items: T[], isLess: IsLess<T>): void {
  if (items.length < 2) return;
  const merger = new Merger(items, isLess);
  const runs: Run[] = [];
  const lengthAt = (index: number) => runs.at(index)?.length ?? Infinity;
  const mergeAt = (index: number) => {
    const [left, right] = [runs.at(index), runs.at(index + 1)] as [Run, Run];
    runs.splice(index + 1, 1);
    merger.merge(left.start, right.start, right.start + right.length);
    left.length += right.length;
  };
  const mergeSmallerPair = () => mergeAt(lengthAt(-3) < lengthAt(-1) ? -3 : -2);
  const nextLeast = leastRunLengths(items.length);

  for (let start = 0; start < items.length; ) {
    const sortedEnd = findRun(items, start, isLess);
    const end = Math.max(sortedEnd, Math.min(start + nextLeast(), items.length));
    insertEach(items, start, sortedEnd, end, isLess);
    const previous = runs.at(-1);
    if (facts.sortMergesByPower && previous) {
      // found_new_run
      const power = powerOf(previous.start + start, start + end, 2 * items.length);
      while ((runs.at(-2)?.power ?? 0) > power) mergeAt(-2);
      (runs.at(-1) as Run).power = power;
    }
    runs.push({ start, length: end - start, power: 0 });
    // merge_collapse
    while (!facts.sortMergesByPower && runs.length > 1) {
      const isOutgrown = (index: number) =>
        runs.length >= -index && lengthAt(index) <= lengthAt(index + 1) + lengthAt(index + 2);
      if (isOutgrown(-3) || isOutgrown(-4)) mergeSmallerPair();
      else if (lengthAt(-2) <= lengthAt(-1)) mergeAt(-2);
      else break;
    }
    start = end;
  }
  while (runs.length > 1) mergeSmallerPair();
}

/** merge_compute_minrun, or minrun_next */
function leastRunLengths(total: number): () => number {
  let parts = 1;
  while (Math.floor(total / parts) >= LONGEST_FORCED_RUN) parts *= 2;
  if (!facts.sortEvensOutRuns) return () => Math.ceil(total / parts);
  let spare = 0;
  return () => {
    const available = spare + total;
    spare = available % parts;
    return Math.floor(available / parts);
  };
}

/** powerloop: the first binary place in which two fractions of `whole` differ. */
function powerOf(left: number, right: number, whole: number): number {
  let power = 1;
  while (Math.floor((left * 2 ** power) / whole) === Math.floor((right * 2 ** power) / whole)) power++;
  return power;
}

function reverse<T>(items: T[], start: number, end: number): void {
  for (const [offset, item] of items.slice(start, end).entries()) items[end - 1 - offset] = item;
}

/** count_run. It leaves the run ascending, and gives its end. */
function findRun<T>(items: T[], start: number, isLess: IsLess<T>): number {
  const precedes = (one: number, other: number) => isLess(items[one] as T, items[other] as T);
  let end = start + 1;
  const extendWhile = (falls: boolean) => {
    while (end < items.length && precedes(end, end - 1) === falls) end++;
  };
  extendWhile(false);
  if (end === items.length) return end;
  if (end > start + 1 && (!facts.sortReversesEqualItems || precedes(start, end - 1))) return end;
  if (!facts.sortReversesEqualItems) {
    end++;
    extendWhile(true);
    reverse(items, start, end);
    return end;
  }
  // Each stretch of equal items is reversed on its own, so that reversing the whole keeps it in order.
  reverse(items, start, end);
  let firstEqual = end++;
  for (; end < items.length; end++) {
    if (precedes(end, end - 1)) {
      reverse(items, firstEqual, end);
      firstEqual = end;
    } else if (precedes(end - 1, end)) break;
  }
  reverse(items, firstEqual, end);
  reverse(items, start, end);
  extendWhile(false);
  return end;
}

/** binarysort */
function insertEach<T>(items: T[], start: number, sortedEnd: number, end: number, isLess: IsLess<T>): void {
  for (let next = sortedEnd; next < end; next++) {
    const item = items[next] as T;
    let [low, high] = [start, next];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isLess(item, items[middle] as T)) high = middle;
      else low = middle + 1;
    }
    items.copyWithin(low + 1, low, next)[low] = item;
  }
}
