import { type Difference, isUnjudged, type Verdict } from "../compare/comparison.js";
import type { Change } from "../compare/marks.js";
import { type Diagnosis, diagnoseFailure } from "../explain/diagnosis.js";
import type { Judge } from "../judge/judge.js";
import { EXIT, type ExitStatus, isExcused, statusOf } from "../status.js";
import { type Judgement, leadingFailure } from "../worker/every-step.js";
import { readCase } from "./input.js";

const WORST_FIRST: readonly Change[] = ["regressed", "changed", "fixed"];
const TOO_MANY_CHANGES = {
  verdict: "unsupported",
  line: undefined,
  reason:
    "so many steps have changed, or crash in both builds, that descry stopped before the end; split the file",
} as const;

/** What `descry check --json` says of one file. */
export interface Checked extends Partial<Pick<Judgement, "judgedSteps" | "leftOut" | "changes">> {
  readonly file: string;
  readonly verdict: Verdict;
  /** Against a baseline, the worst that has happened to the file. Absent if a regression cannot be ruled out. */
  readonly change?: Change | "unchanged" | undefined;
  readonly line?: number;
  /** Why a side stopped, or why the file is invalid or could not be judged. */
  readonly reason?: string;
  /** The text of the line of `difference`. */
  readonly source?: string;
  /** The first that the target is to blame for, or else the first. */
  readonly difference?: Difference;
  /** CPython is to blame for every difference, and that fails nothing. */
  readonly excused?: true | undefined;
  /** Every difference or, against a baseline, every regression. */
  readonly differences?: readonly (Difference &
    Diagnosis & { readonly verdict: Verdict; readonly source: string; readonly stepsTakenOut: number })[];
  readonly steps?: number;
}

export async function checkFile(judge: Judge, file: string): Promise<Checked> {
  const parsed = await readCase(judge, file);
  if (!("program" in parsed)) return { file, verdict: parsed.kind, line: parsed.line, reason: parsed.reason };

  const judgement = await judge.compareEveryStep(parsed, { failOn: judge.baseline && "regression" });
  const { comparison, failures, changes, judgedSteps, leftOut, cutShort } = judgement;
  const first = leadingFailure(judgement);
  const { verdict, difference } = first?.failure ?? comparison;
  const lines = parsed.source.split("\n");
  const differences = await Promise.all(
    failures.map(async (failing) => ({
      ...failing.failure.difference,
      step: failing.step,
      stepsTakenOut: failing.step - failing.failure.difference.step,
      verdict: failing.failure.verdict,
      source: lines[failing.failure.difference.line - 1] ?? "",
      ...(await diagnoseFailure(judge, failing)),
    })),
  );
  return {
    file,
    verdict,
    change: judge.baseline && worstChangeIn(judgement),
    ...(difference && {
      line: difference.line,
      reason: difference.halt?.reason,
      source: lines[difference.line - 1],
      difference: { ...difference, step: first?.step ?? difference.step },
      excused: isExcused(difference, judge) || undefined,
      differences,
    }),
    ...(cutShort === "too many differences" && !first && TOO_MANY_CHANGES),
    steps: parsed.program.steps.length,
    judgedSteps,
    ...(leftOut.length > 0 && { leftOut }),
    ...(changes.length > 0 && { changes }),
  };
}

export function statusFor({ verdict, change, excused, differences = [] }: Checked): ExitStatus {
  if (change) return change === "regressed" ? EXIT.differs : EXIT.nothingNew;
  if (excused) return EXIT.nothingNew;
  return verdict === "agree" || differences.length > 0 ? statusOf(verdict) : EXIT.couldNotJudge;
}

function worstChangeIn({ comparison, failures, changes, cutShort }: Judgement): Checked["change"] {
  const { verdict } = failures[0]?.failure ?? comparison;
  // A regression may lie in the steps that were not reached.
  const isUnfinished = comparison.expected.halt !== undefined || cutShort !== undefined;
  if (isUnjudged(verdict) || (isUnfinished && failures.length === 0)) return undefined;
  return WORST_FIRST.find((kind) => changes.some(({ change }) => change === kind)) ?? "unchanged";
}
