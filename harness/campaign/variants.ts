import { type Group, groupBy } from "../collections.js";
import { bySeverity } from "../explain/severity.js";
import { codeOf } from "../shrink/case-file.js";
import type { Finding, ShrunkCase } from "./result.js";

/** Every shrunk case of a finding, its own first. */
export function casesOf({ variants, own, ...first }: Finding): ShrunkCase[] {
  return [{ ...first, ...own }, ...variants];
}

/**
 * Puts the cases of one fault together, the plainest first. The rule that the most cases suspect takes them all,
 * provided that it is the first suspect of one; then the same is done with the rest. Nothing here decides what is known.
 */
export function groupByFault<Item extends ShrunkCase>(cases: readonly Item[]): Group<Item>[] {
  const apart = cases.filter((it) => !isGroupable(it)).map((it): Group<Item> => [it]);
  const kinds = groupBy(cases.filter(isGroupable), ({ verdict, regression }) => [verdict, regression]);
  return [...kinds.flatMap(groupBySuspect), ...apart];
}

/** A known case has an entry and a reason of its own, and the others are not about the rules of their step. */
function isGroupable({ known, missingFeature, leak, shrinking, suspects }: ShrunkCase): boolean {
  return !known && !missingFeature && !leak && shrinking !== "flaky" && suspects.length > 0;
}

function groupBySuspect<Item extends ShrunkCase>(cases: readonly Item[]): Group<Item>[] {
  const groups: Group<Item>[] = [];
  let rest = cases.toSorted(plainestFirst);
  while (rest.length > 0) {
    const candidates = groupBy(rest, ({ suspects }) => suspects[0]).map(
      (own): Group<Item> => [...own, ...rest.filter((other) => mayExplain(own[0], other))],
    );
    const largest = candidates.reduce((best, group) => (group.length > best.length ? group : best));
    groups.push(largest);
    rest = rest.filter((it) => !largest.includes(it));
  }
  return groups;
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
