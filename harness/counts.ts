export function addCounts<Key>(totals: Map<Key, number>, counts: Iterable<readonly [Key, number]>): void {
  for (const [key, count] of counts) totals.set(key, (totals.get(key) ?? 0) + count);
}

/** "1 case", "2,000 cases". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
