/** A stretch of several sequences that have been lined up. */
export interface Stretch {
  /** What each sequence has there. */
  readonly parts: readonly (readonly string[])[];
  /** Whether the parts are of different lengths. Otherwise each is one item. */
  readonly isGap: boolean;
}

type Sequences = readonly (readonly string[])[];

/** Lines up sequences item by item where their lengths allow, and leaves gaps where they do not. */
export function align(sequences: Sequences): Stretch[] {
  const [first = []] = sequences;
  if (sequences.every(({ length }) => length === first.length)) return columns(sequences);

  const shortest = Math.min(...sequences.map(({ length }) => length));
  const isShared = (index: number) => sequences.every((items) => items.at(index) === first.at(index));
  let head = 0;
  while (head < shortest && isShared(head)) head++;
  let tail = 0;
  while (head + tail < shortest && isShared(-1 - tail)) tail++;
  return [
    ...columns(sequences.map((items) => items.slice(0, head))),
    ...alignAtAnchors(sequences.map((items) => items.slice(head, items.length - tail))),
    ...columns(sequences.map((items) => items.slice(items.length - tail))),
  ];
}

function columns(sequences: Sequences): Stretch[] {
  return (sequences[0] ?? []).map((_, index) => ({
    parts: sequences.map((items) => items.slice(index, index + 1)),
    isGap: false,
  }));
}

/** Anchors are the words that every sequence has equally often, provided that they keep their order. */
function alignAtAnchors(sequences: Sequences): Stretch[] {
  const tallies = sequences.map(tally);
  const isAnchor = (item: string) =>
    /\w/.test(item) && tallies.every((counts) => counts.get(item) === tallies[0]?.get(item));
  const places = sequences.map((items) => items.flatMap((item, index) => (isAnchor(item) ? index : [])));
  const orders = new Set(sequences.map((items) => items.filter(isAnchor).join("\0")));
  const count = places[0]?.length ?? 0;
  if (count === 0 || orders.size > 1) return [{ parts: sequences, isGap: true }];

  // Each piece ends with an anchor, but for the last.
  const end = (which: number, anchor: number) => (places[which]?.[anchor] ?? Number.POSITIVE_INFINITY) + 1;
  return Array.from({ length: count + 1 }, (_, anchor) =>
    align(sequences.map((items, which) => items.slice(anchor && end(which, anchor - 1), end(which, anchor)))),
  ).flat();
}

export function tally(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
