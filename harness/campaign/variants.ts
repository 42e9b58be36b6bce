import { type Group, groupBy } from "../collections.js";
import { bySeverity } from "../explain/severity.js";
import { codeOf } from "../shrink/case-file.js";
import type { Finding, ShrunkCase } from "./result.js";

/** Every shrunk case of a finding, its own first. */
export function casesOf({ variants, own, ...first }: Finding): ShrunkCase[] {
  return [{ ...first, ...own }, ...variants];
}

/** Puts the cases of one fault together, the plainest first. Nothing here decides what is known. */
export function groupByFault<Item extends ShrunkCase>(cases: readonly Item[]): Group<Item>[] {
  const apart = cases.filter((it) => !isGroupable(it)).map((it): Group<Item> => [it]);
  const kinds = groupBy(cases.filter(isGroupable), ({ verdict, regression, difference }) => [
    verdict,
    regression,
    difference.blame,
  ]);
  return [...kinds.flatMap((kind) => joinByTrait(groupBySuspect(kind))), ...apart];
}

/** A known case has an entry and a reason of its own, and the others are not about the rules of their step. */
function isGroupable({ known, missingFeature, leak, shrinking }: ShrunkCase): boolean {
  return !known && !missingFeature && !leak && shrinking !== "flaky";
}

/** Of the first suspects, the one that the most cases list takes them all. Then the same is done with the rest. */
function groupBySuspect<Item extends ShrunkCase>(cases: readonly Item[]): Group<Item>[] {
  return takeLargestFirst(cases.toSorted(plainestFirst), (rest) =>
    groupBy(rest, ({ suspects, key }) => suspects[0] ?? key).map(
      (own): Group<Item> => [...own, ...rest.filter((other) => mayExplain(own[0], other))],
    ),
  );
}

/** Joins the groups in which every case has one and the same trait. */
function joinByTrait<Item extends ShrunkCase>(groups: readonly Group<Item>[]): Group<Item>[] {
  const has = (group: Group<Item>, trait: string) =>
    group.every(({ traits, shrinking }) => shrinking === "complete" && traits.includes(trait));
  const ordered = groups.toSorted(([one], [other]) => plainestFirst(one, other));
  const joined = takeLargestFirst(ordered, (rest) => {
    const traits = new Set(rest.flatMap(([first]) => first.traits));
    return [rest.slice(0, 1), ...[...traits].map((trait) => rest.filter((group) => has(group, trait)))];
  });
  return joined.map((parts) => parts.flat() as Group<Item>);
}

/** Covers the items greedily. `candidatesIn` must offer at least one group that is not empty. */
function takeLargestFirst<Item, Taken extends readonly Item[]>(
  items: readonly Item[],
  candidatesIn: (rest: readonly Item[]) => Taken[],
): Taken[] {
  const taken: Taken[] = [];
  for (let rest = items; rest.length > 0; ) {
    const largest = candidatesIn(rest).reduce((best, group) => (group.length > best.length ? group : best));
    taken.push(largest);
    rest = rest.filter((it) => !largest.includes(it));
  }
  return taken;
}

/** A case that is not fully shrunk has suspects that it does not need. A worse case would lose its rank. */
function mayExplain(first: ShrunkCase, other: ShrunkCase): boolean {
  const isSuspected = other.suspects.includes(first.suspects[0] ?? "", 1);
  return isSuspected && other.shrinking === "complete" && bySeverity(first, other) <= 0;
}

function plainestFirst(one: ShrunkCase, other: ShrunkCase): number {
  const isPartial = ({ shrinking }: ShrunkCase) => Number(shrinking !== "complete");
  const length = ({ source }: ShrunkCase) => codeOf(source).length;
  return (
    bySeverity(one, other) ||
    isPartial(one) - isPartial(other) ||
    length(one) - length(other) ||
    one.firstRun - other.firstRun
  );
}
