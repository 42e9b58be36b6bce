import type { Case } from "../../program/case.js";
import type { Comparison, Failure, LeftOut } from "../compare/comparison.js";
import type { Change } from "../compare/marks.js";
import type { CaseOptions, OracleRun } from "../judge/judge.js";
import { Forecast } from "./forecast.js";
import { Round, type RoundVerdict } from "./round.js";
import type { RuleUse } from "./rule-uses.js";
import { Selection } from "./selection.js";
import type { Run, Sides } from "./sides.js";

/** Each costs a run, so a long file with a difference on every line would take quadratic time. */
const MOST_DIFFERENCES = 100;

/** A step that both sides ran from states not known to have parted, and that was compared. */
export interface JudgedStep {
  readonly rules: readonly RuleUse[];
  readonly agreed: boolean;
  /** On CPython. */
  readonly raised: boolean;
  /** It ran after an old difference, so it can be compared with a baseline but says nothing for the score. */
  readonly followsDifference?: boolean;
}

export interface JudgedRound extends RoundVerdict {
  readonly selection: Selection;
  readonly round: Round;
  /** The steps that no earlier round had judged. */
  readonly judged: readonly JudgedStep[];
  /** The differences in those steps that are blamed on the oracle. They come before any `failure`. */
  readonly contradictions: readonly Failure[];
}

/** A failure of one step of a case. Its `difference.step` counts only the steps that were left in. */
export interface StepFailure {
  /** The step's index in the whole case. */
  readonly step: number;
  /** The steps that were left in, up to this one. */
  readonly case: Case;
  readonly failure: Failure;
}

interface StepChange {
  readonly step: number;
  readonly line: number;
  readonly change: Change;
}

/** What came of judging every step of a case. All its lines are those of the case. */
export interface Judgement {
  /** Of the whole case with CPython. */
  readonly comparison: Comparison;
  /** Each difference, whoever is to blame, or against a baseline each regression. */
  readonly failures: readonly StepFailure[];
  readonly changes: readonly StepChange[];
  readonly judgedSteps: number;
  readonly leftOut: readonly Omit<LeftOut, "step">[];
  readonly oracleRuns: readonly OracleRun[];
  /** Why some steps that could have run were not judged. */
  readonly cutShort?: "unrecorded" | "too many differences" | "unjudged" | undefined;
}

interface JudgingOptions extends CaseOptions {
  /** Checks that CPython repeats itself before a difference counts. */
  readonly confirm?: boolean;
  /** The run of the whole case, if it has been made. */
  readonly first?: Run;
}

/** After a difference, the differing step is taken out, with whatever needed it, and the rest runs again. */
export async function judgeEveryStep(
  sides: Sides,
  testCase: Case,
  options: JudgingOptions,
): Promise<{ rounds: JudgedRound[] } & Pick<Judgement, "cutShort">> {
  const rounds: JudgedRound[] = [];
  /** Steps of the whole case before this index have been judged, or taken out. */
  let reached = 0;
  let selection = new Selection(testCase);
  const forecast = new Forecast(sides.identity.strictness);
  /** The target halted after a last step that differed, so its way out has yet to be judged. */
  let isExitDue = false;
  while (isExitDue || selection.positionFrom(reached) >= 0) {
    if (rounds.length === MOST_DIFFERENCES) return { rounds, cutShort: "too many differences" };
    const isFirst = rounds.length === 0;
    const part = forecast.partToRun(selection, reached);
    const round = await roundOf(sides, part, options, isFirst ? options.first : undefined);
    if (!round) return { rounds, cutShort: "unrecorded" };

    const verdict = options.confirm ? await round.confirmedVerdict() : await round.verdict();
    const judged = judgedRound(part, round, verdict, reached);
    const { takeOut, failure } = verdict;
    // Cutting a case up can lead it where CPython or the runtime cannot follow, which is no fault of the target.
    if (!isFirst && failure && takeOut === undefined) {
      return { rounds: [...rounds, { ...judged, failure: undefined }], cutShort: "unjudged" };
    }
    const isFinished = takeOut === undefined || takeOut >= part.kept.length;
    // A crash on the way out belongs to the end of the case, which a later round will reach.
    rounds.push(isFinished && part !== selection ? { ...judged, failure: undefined } : judged);
    if (isFinished && part === selection) break;
    reached = Math.max(reached, (part.kept[isFinished ? part.kept.length - 1 : takeOut] ?? 0) + 1);
    if (!isFinished) selection = selection.takeOut(takeOut);
    const { halt, steps } = round.run.actual;
    isExitDue = halt !== undefined && steps.length === part.kept.length && selection.kept.length > 0;
    if (testCase.origin === "generated" && !options.recorded) forecast.note(part, round.run);
  }
  return { rounds };
}

/** Gives nothing if CPython's side should come from a recording, and there is none. */
export async function roundOf(
  sides: Sides,
  selection: Selection,
  options: CaseOptions,
  made?: Run,
): Promise<Round | undefined> {
  const { recorded } = options;
  const stored = recorded?.runs.find(({ without }) => `${without}` === `${selection.without}`);
  if (recorded && !stored) return undefined;
  const run = made ?? (await sides.run([selection.case], options, [{ expected: stored?.execution }])[0]);
  const known = stored?.unspecialised && { unspecialised: stored.unspecialised };
  return run && new Round(sides, selection.case, { ...run, ...known }, options);
}

/** Earlier rounds have dealt with the steps of the whole case before the index `reached`. */
export function judgedRound(
  selection: Selection,
  round: Round,
  verdict: RoundVerdict,
  reached: number,
): JudgedRound {
  const { expected, run } = round;
  const firstNew = selection.kept.filter((step) => step < reached).length;
  const end = Math.min(verdict.agreements.length, expected.steps.length);
  const judged: JudgedStep[] = [];
  const firstDifference = verdict.agreements.indexOf(false);
  for (let position = firstNew; position < end; position++) {
    const error = expected.steps[position]?.error;
    const agreed = verdict.agreements[position] ?? false;
    // Such a step needed one that was taken out, by way of a function.
    if (reached > 0 && agreed && error?.type === "NameError") continue;
    const followsDifference = firstDifference >= 0 && position > firstDifference;
    judged.push({ rules: run.trace[position] ?? [], agreed, raised: error !== undefined, followsDifference });
  }
  const contradictions = round.contradictions.filter(({ difference }) => difference.step >= firstNew);
  return { ...verdict, selection, round, judged, contradictions };
}

/** Whether the target is to blame for any. */
export function hasFailure(rounds: readonly JudgedRound[]): boolean {
  return rounds.some(({ failure }) => failure);
}

export function failuresIn(rounds: readonly JudgedRound[]): StepFailure[] {
  return rounds.flatMap(({ selection, contradictions, failure: last }) =>
    [...contradictions, ...(last ? [last] : [])].map((failure) => {
      const { step: position } = failure.difference;
      const step = selection.kept[position] ?? selection.whole.program.steps.length;
      const { case: cut } = selection.upTo(position + 1);
      return { step, case: cut, failure: selection.relabelComparison(failure) };
    }),
  );
}

/** The first failure that the target is to blame for, or else the first. */
export function leadingFailure({ failures }: Judgement): StepFailure | undefined {
  return failures.find(({ failure }) => failure.difference.blame === "target") ?? failures[0];
}

export function changesIn(rounds: readonly JudgedRound[]): StepChange[] {
  return rounds.flatMap(({ selection: { kept, whole }, change, takeOut = 0 }) => {
    const step = kept[takeOut] ?? kept.at(-1) ?? 0;
    return change ? { step, line: whole.program.steps[step]?.line ?? 1, change } : [];
  });
}
