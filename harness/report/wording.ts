import {
  countPassing,
  describeCount,
  describeLeftOut,
  describeScore,
  describeUnrepeatedCrashes,
  summariseBaseline,
} from "../campaign/describe.js";
import type { CorpusProblem, ShrunkCase } from "../campaign/result.js";
import { sum } from "../collections.js";
import { describeDifference, sidesIn, visible } from "../compare/describe.js";
import { counted } from "../counts.js";
import { newFindings, type Pairing, type Report, titleOf } from "./merge.js";

// What every kind of report says in the same words. Each escapes these texts for its own format.

export const STDERR_TITLE = "The end of its standard error";

const SHRINKING_REMARKS = { complete: "", partial: ", not fully shrunk", flaky: ", flaky and so not shrunk" };

export function headlineOf({ pairings, gaps, runs }: Report): string {
  const fresh = sum(pairings, (pairing) => newFindings(pairing).length);
  const problems = sum(pairings, ({ corpusProblems }) => corpusProblems.length);
  return [
    `${fresh > 0 ? counted(fresh, "new finding") : "No new findings"} in ${counted(runs, "case")}`,
    ...countPassing(pairings.flatMap(({ findings }) => findings)),
    ...(problems > 0 ? [counted(problems, "corpus problem")] : []),
    ...(gaps.length > 0 ? ["results incomplete"] : []),
  ].join(", ");
}

export function countKnown({ findings }: Pairing): number {
  return findings.filter(({ known }) => known).length;
}

export function occurrenceOf(finding: ShrunkCase): string {
  const { shrinking, regression, leak } = finding;
  const remarks =
    (regression ? ", a regression" : "") + (leak ? ", only after other cases in the same process" : "");
  return describeCount(finding) + remarks + SHRINKING_REMARKS[shrinking];
}

/** For each pairing that has a score: the figure with what it rests on, then the features that were left out. */
export function scoreNotes({ pairings }: Report): { figure: string; leftOut: string[] }[] {
  return pairings.flatMap((pairing) => {
    const score = describeScore(pairing, pairing.baselines.length > 0);
    return score ? { figure: `${titleOf(pairing)}: ${score}`, leftOut: describeLeftOut(pairing) } : [];
  });
}

/** What the findings do not show: how each target compared with its baseline, and crashes that did not repeat. */
export function campaignNotes({ pairings }: Report): string[] {
  return pairings.flatMap((pairing) =>
    [
      ...pairing.baselines.map((it) => `${summariseBaseline(it)}.`),
      ...describeUnrepeatedCrashes(pairing),
    ].map((note) => `${titleOf(pairing)}. ${note}`),
  );
}

export function describeCorpusProblem({ file, message }: CorpusProblem): string {
  return `${file}: ${message}`;
}

export function coverageOf({ rules }: Pairing): string {
  const counts = Object.values(rules);
  return `${counts.filter(Boolean).length} of ${counts.length}`;
}

export function unreachedRules({ rules }: Pairing): string[] {
  return Object.keys(rules).filter((rule) => rules[rule] === 0);
}

/** Every name that any pairing has in one of its tables, in the order first met. */
export function namesIn(pairings: readonly Pairing[], table: "features" | "score"): string[] {
  return [...new Set(pairings.flatMap((pairing) => Object.keys(pairing[table])))];
}

export function howToSee({ replay, script }: Pick<ShrunkCase, "replay" | "script">): string {
  return script ? `To see it, run this script on the target itself: ${script}` : `Replay: ${replay}`;
}

/** What follows a finding's source: both outcomes, the explanation and the replay command. */
export function evidenceLines(
  pairing: Pairing,
  { difference, explanation, replay, script }: ShrunkCase,
): string[] {
  return [
    `At line ${difference.line}:`,
    ...describeDifference(difference, sidesIn(pairing)),
    ...(difference.halt?.stderr?.trim() ? [`${STDERR_TITLE}:`, difference.halt.stderr.trimEnd()] : []),
    ...explanation.map((line, index) => `${index === 0 ? "Why:" : "    "} ${line}`),
    howToSee({ replay, script }),
  ];
}

/** Spells out control characters, which no report's format can hold, but keeps lines and tabs. */
export function visibleBlock(text: string): string {
  return text.replace(/[^\n\t]+/g, visible);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
