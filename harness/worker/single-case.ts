import type { Case } from "../../program/case.js";
import { isRunaway } from "../../program/observation.js";
import type { Comparison, Failure } from "../compare/comparison.js";
import type { CaseOptions, Trial } from "../judge/judge.js";
import { changesIn, failuresIn, type Judgement, judgeEveryStep, roundOf } from "./every-step.js";
import { Round } from "./round.js";
import { Selection } from "./selection.js";
import { MODEL_STEPS, type Sides } from "./sides.js";

/** A difference that a case shows among others counts only if it shows it alone. */
export async function compare(sides: Sides, testCase: Case, options: CaseOptions): Promise<Comparison> {
  const selection = new Selection(testCase);
  const round = await roundOf(sides, selection, options);
  if (!round) throw new Error("There is no recording of the whole case.");
  if (isShared(testCase, options) && round.verdict().failure)
    return compare(sides, testCase, { ...options, alone: true });
  return selection.relabelComparison(await confirmedComparison(round));
}

export async function compareEveryStep(
  sides: Sides,
  testCase: Case,
  options: CaseOptions,
): Promise<Judgement> {
  const { rounds, cutShort } = await judgeEveryStep(sides, testCase, { ...options, confirm: true });
  const [first] = rounds;
  if (!first) throw new Error("There is no run of the whole case.");
  const leftOut = rounds.flatMap(({ selection, comparison }) =>
    comparison ? (selection.relabelComparison(comparison).leftOut ?? []) : [],
  );
  return {
    comparison: first.selection.relabelComparison(first.round.compare()),
    failures: failuresIn(rounds),
    changes: changesIn(rounds),
    judgedSteps: rounds.reduce((sum, { judged }) => sum + judged.length, 0),
    leftOut: [...new Map(leftOut.map(({ line, what }) => [`${line} ${what}`, { line, what }])).values()],
    oracleRuns: rounds.map(({ selection, round }) => ({
      without: selection.without,
      execution: selection.relabel(round.run.expected),
    })),
    cutShort,
  };
}

export function compareTogether(
  sides: Sides,
  cases: readonly Case[],
  options: CaseOptions,
): Promise<Comparison[]> {
  const runs = sides.run(cases, { ...options, together: true });
  return Promise.all(
    runs.map(async (run, at) => confirmedComparison(new Round(sides, cases[at] as Case, await run, options))),
  );
}

export async function screen(sides: Sides, trial: Trial): Promise<Failure | undefined> {
  const { testCase, soundOnly, raising } = trial;
  const model = soundOnly ? sides.runtime.trace(testCase, { mostSteps: MODEL_STEPS }) : undefined;
  if (model?.halt?.kind === "unsupported") return undefined;
  // The runtime is cheap and does as CPython does, unless it is the very thing under test.
  const isForeseen = model && raising !== undefined && !sides.identity.testsRuntime;
  if (isForeseen && (model.steps.at(-1)?.error?.type ?? null) !== raising) return undefined;
  const run = await sides.run([testCase], trial, [{ model }])[0];
  const failure = run && new Round(sides, testCase, run, trial).verdict().failure;
  const halt = failure?.difference.halt;
  const isUnplaced = trial.locatesRunaway && halt && isRunaway(halt) && isShared(testCase, trial);
  return isUnplaced ? screen(sides, { ...trial, alone: true }) : failure;
}

async function confirmedComparison(round: Round): Promise<Comparison> {
  const { expected, actual } = round.run;
  return (await round.confirmedVerdict()).comparison ?? { verdict: "agree", expected, actual };
}

function isShared({ origin }: Case, { alone }: CaseOptions): boolean {
  return origin === "generated" && !alone;
}
