export function addCounts<Key>(totals: Map<Key, number>, counts: Iterable<readonly [Key, number]>): void {
  for (const [key, count] of counts) totals.set(key, (totals.get(key) ?? 0) + count);
}

/** A function that adds one to the count of its argument. */
export function counterFor<Key>(counts: Map<Key, number>): (key: Key) => void {
  return (key) => counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** "1 case", "2,000 cases". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
