import type { Case } from "../../program/case.js";
import type { Comparison, Failure, LeftOut } from "../compare/comparison.js";
import type { Change } from "../compare/marks.js";
import type { CaseOptions, OracleRun } from "../judge/judge.js";
import { Round, type RoundVerdict } from "./round.js";
import type { RuleUse } from "./rule-uses.js";
import { Selection } from "./selection.js";
import type { Run, Sides } from "./sides.js";

/** Each costs a run, so a long file with a difference on every line would take quadratic time. */
export const MOST_DIFFERENCES = 100;

/** A step that both sides ran from states not known to have parted, and that was compared. */
export interface JudgedStep {
  readonly rules: readonly RuleUse[];
  readonly agreed: boolean;
  /** On CPython. */
  readonly raised: boolean;
}

export interface JudgedRound extends RoundVerdict {
  readonly selection: Selection;
  readonly round: Round;
  /** The steps that no earlier round had judged. */
  readonly judged: readonly JudgedStep[];
}

/** A failure of one step of a case. Its `difference.step` counts only the steps that were left in. */
export interface StepFailure {
  /** The step's index in the whole case. */
  readonly step: number;
  /** The steps that were left in, up to this one. */
  readonly case: Case;
  readonly failure: Failure;
}

export interface StepChange {
  readonly step: number;
  readonly line: number;
  readonly change: Change;
}

/** What came of judging every step of a case. All its lines are those of the case. */
export interface Judgement {
  /** Of the whole case with CPython. */
  readonly comparison: Comparison;
  /** Each difference or, against a baseline, each regression. */
  readonly failures: readonly StepFailure[];
  readonly changes: readonly StepChange[];
  readonly judgedSteps: number;
  readonly leftOut: readonly Omit<LeftOut, "step">[];
  readonly oracleRuns: readonly OracleRun[];
  /** Why some steps that could have run were not judged. */
  readonly cutShort?: "unrecorded" | "too many differences" | "unjudged" | undefined;
}

export interface JudgingOptions extends CaseOptions {
  /** Checks that CPython repeats itself before a difference counts. */
  readonly confirm?: boolean;
  /** The run of the whole case, if it has been made. */
  readonly first?: Run;
}

/** After a difference, the differing step is taken out, with whatever needed it, and the rest runs again. */
export async function judgeEveryStep(sides: Sides, testCase: Case, options: JudgingOptions) {
  const rounds: JudgedRound[] = [];
  let cutShort: Judgement["cutShort"];
  /** Steps of the whole case before this index have been judged, or taken out. */
  let reached = 0;
  let selection = new Selection(testCase);
  while (!cutShort && (selection.kept.at(-1) ?? -1) >= reached) {
    const isFirst = rounds.length === 0;
    const round = await roundOf(sides, selection, options, isFirst ? options.first : undefined);
    if (!round) return { rounds, cutShort: "unrecorded" as const };
    const verdict = options.confirm ? await round.confirmedVerdict() : round.verdict();
    const { takeOut, failure } = verdict;
    // Cutting a case up can lead it where CPython or the runtime cannot follow, which is no fault of the target.
    if (!isFirst && failure && takeOut === undefined) cutShort = "unjudged";
    const judged = judgedSteps(
      round,
      verdict,
      selection.kept.findIndex((index) => index >= reached),
      isFirst,
    );
    rounds.push({ ...verdict, ...(cutShort && { failure: undefined }), selection, round, judged });
    if (takeOut === undefined || takeOut >= selection.kept.length) break;
    reached = Math.max(reached, (selection.kept[takeOut] ?? 0) + 1);
    selection = selection.takeOut(takeOut);
    if (rounds.length === MOST_DIFFERENCES) cutShort = "too many differences";
  }
  return { rounds, cutShort };
}

/** Gives nothing if CPython's side should come from a recording, and there is none. */
export async function roundOf(
  sides: Sides,
  selection: Selection,
  options: CaseOptions,
  made?: Run,
): Promise<Round | undefined> {
  const wanted = options.recorded && `${selection.without}`;
  const expected = options.recorded?.runs.find(({ without }) => `${without}` === wanted)?.execution;
  if (options.recorded && !expected) return undefined;
  const run = made ?? (await sides.run([selection.case], options, [{ expected }])[0]);
  return run && new Round(sides, selection.case, run, options);
}

export function judgedSteps(
  { run: { expected, trace } }: Round,
  { agreements }: RoundVerdict,
  from: number,
  isWhole: boolean,
): JudgedStep[] {
  const judged: JudgedStep[] = [];
  for (let position = from; position < Math.min(agreements.length, expected.steps.length); position++) {
    const error = expected.steps[position]?.error;
    const agreed = agreements[position] ?? false;
    // Such a step needed one that was taken out, by way of a function.
    if (!isWhole && agreed && error?.type === "NameError") continue;
    judged.push({ rules: trace[position] ?? [], agreed, raised: error !== undefined });
  }
  return judged;
}

export function failuresIn(rounds: readonly JudgedRound[]): StepFailure[] {
  return rounds.flatMap(({ selection, failure }) => {
    if (!failure) return [];
    const { step: position } = failure.difference;
    const step = selection.kept[position] ?? selection.whole.program.steps.length;
    const { case: cut } = selection.upTo(position + 1);
    return { step, case: cut, failure: selection.relabelComparison(failure) };
  });
}

export function changesIn(rounds: readonly JudgedRound[]): StepChange[] {
  return rounds.flatMap(({ selection: { kept, whole }, change, takeOut = 0 }) => {
    const step = kept[takeOut] ?? kept.at(-1) ?? 0;
    return change ? { step, line: whole.program.steps[step]?.line ?? 1, change } : [];
  });
}
