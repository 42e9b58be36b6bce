import { CONTRADICTION } from "../compare/describe.js";
import { counted } from "../counts.js";
import type { Severity } from "../explain/severity.js";
import { type BaselineSummary, type CampaignResult, isContradiction, type ShrunkCase } from "./result.js";
import { countsUnreached, overallScore, type Scored } from "./score.js";

// What the terminal and every kind of report say of a campaign in the same words.

/** Each severity as a label, and as the heading of its findings. */
const SEVERITY_WORDS: Readonly<Record<Severity, { label: string; heading: string }>> = {
  crash: { label: "crash", heading: "Crashes and hangs" },
  "wrong-result": { label: "wrong result", heading: "Wrong results" },
  "unexpected-error": { label: "unexpected error", heading: "Errors in code that CPython runs" },
  "missing-feature": { label: "missing feature", heading: "Missing features" },
  "missing-error": { label: "missing error", heading: "Missing errors" },
  "wrong-error": { label: "wrong error", heading: "Wrong kinds of error" },
  detail: { label: "detail", heading: "Details" },
};

export function labelOf(finding: ShrunkCase): string {
  if (finding.known) return "known";
  return (isContradiction(finding) ? "CPython's " : "") + SEVERITY_WORDS[finding.severity].label;
}

/** What a finding is listed under. */
export function headingOf(finding: ShrunkCase): string {
  if (finding.known) return "Known";
  return isContradiction(finding) ? CONTRADICTION : SEVERITY_WORDS[finding.severity].heading;
}

/** The findings that fail nothing, such as "2 known". */
export function countPassing(findings: readonly ShrunkCase[]): string[] {
  const known = findings.filter((finding) => finding.known).length;
  const excused = findings.filter((finding) => !finding.known && finding.excused).length;
  return [
    ...(excused > 0 ? [`${excused} where ${CONTRADICTION}`] : []),
    ...(known > 0 ? [`${known} known`] : []),
  ];
}

/** Rounds down, so that 100% means that nothing differed. */
export function formatShare(share: number): string {
  // The small addition undoes the error of multiplying, which would make 0.29 into 28.9%.
  return share === 1 ? "100%" : `${(Math.min(Math.floor(share * 1000 + 1e-9), 999) / 10).toFixed(1)}%`;
}

/** The figure, and what it rests on. `hasBaseline` says that some cases were compared with a baseline. */
export function describeScore(scored: Scored, hasBaseline: boolean): string | undefined {
  const share = overallScore(scored);
  if (share === undefined) return undefined;
  const all = Object.values(scored.score);
  const unreached = all.filter(({ judged }) => judged === 0).length;
  const off = scored.steeredRound.length + scored.turnedOff.length;
  const reached = hasBaseline ? "scored" : "reached";
  const basis = countsUnreached(scored)
    ? `${counted(all.length, "rule")}. Rules not ${reached} (${unreached}) count as 0, because the campaign left out ${counted(off, "feature")}`
    : `the ${counted(all.length - unreached, "rule")} ${reached}, of ${all.length}`;
  const cutShort = hasBaseline
    ? " With a baseline, a case is scored only up to its first difference from CPython, so fewer rules are."
    : "";
  return `${formatShare(share)}, the mean over ${basis}.${cutShort}`;
}

export function describeLeftOut({ steeredRound, turnedOff }: Scored): string[] {
  const line = (why: string, names: readonly string[]) =>
    names.length > 0 ? `${why}: ${names.join(", ")}` : [];
  return [
    line("Left out, since the target or this CPython lacks them or what they need", steeredRound),
    line("Left out by the options", turnedOff),
  ].flat();
}

export function describeCount({ count, firstRun, seed }: ShrunkCase): string {
  return firstRun === 0
    ? "Found by probing"
    : `${counted(count, "case")}, first at run ${firstRun} of seed ${seed}`;
}

export function describeJudged({
  steps,
  judgedSteps,
}: Pick<CampaignResult, "steps" | "judgedSteps">): string {
  return `${judgedSteps.toLocaleString("en-US")} of ${counted(steps, "step")} judged`;
}

export function summariseBaseline({
  name,
  version,
  accepted,
  regressed,
  fixed,
  changed,
}: BaselineSummary): string {
  const what = `${accepted ? "the accepted campaign of " : ""}${name} ${version}`;
  return `Since ${what}: ${counted(regressed, "case")} regressed, ${fixed} fixed, ${changed} wrong in another way`;
}

export function describeUnrepeatedCrashes({
  unrepeatedCrashes: count,
}: Pick<CampaignResult, "unrepeatedCrashes">): string[] {
  if (!count) return [];
  const fact = `The target crashed in ${counted(count, "case")} after others had run in its process, and not when the case ran alone.`;
  return [`${fact} An earlier case may have left it in a bad state.`];
}
