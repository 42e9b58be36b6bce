import type { Case } from "../../program/case.js";
import { isRaised } from "../../program/flag.js";
import { isRunaway } from "../../program/observation.js";
import type { Comparison, Failure } from "../compare/comparison.js";
import type { CaseOptions, Trial } from "../judge/judge.js";
import { changesIn, failuresIn, type Judgement, judgeEveryStep, roundOf } from "./every-step.js";
import { Round } from "./round.js";
import { Selection } from "./selection.js";
import { MODEL_STEPS, type Sides } from "./sides.js";

/** Enough to see which rules decide a shrunk loop. */
const BRIEF_MODEL_STEPS = 10_000;

/** A difference that a case shows among others counts only if it shows it alone. */
export async function compare(sides: Sides, testCase: Case, options: CaseOptions): Promise<Comparison> {
  const selection = new Selection(testCase);
  const round = await roundOf(sides, selection, options);
  if (!round) throw new Error("There is no recording of the whole case.");
  if (isShared(testCase, options) && ((await round.verdict()).failure || round.contradictions.length > 0))
    return compare(sides, testCase, { ...options, alone: true });
  return selection.relabelComparison(await confirmedComparison(round, options));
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
    comparison: first.selection.relabelComparison(withContradiction(first.round.compare(), first.round)),
    failures: failuresIn(rounds),
    changes: changesIn(rounds),
    judgedSteps: rounds.reduce((sum, { judged }) => sum + judged.length, 0),
    leftOut: [...new Map(leftOut.map(({ line, what }) => [`${line} ${what}`, { line, what }])).values()],
    oracleRuns: rounds.map(({ selection, round }) => ({
      without: selection.without,
      execution: selection.relabel(round.run.expected),
      unspecialised: round.unspecialised && selection.relabel(round.unspecialised),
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
    runs.map(async (run, at) =>
      confirmedComparison(new Round(sides, cases[at] as Case, await run, options), options),
    ),
  );
}

export async function screen(sides: Sides, trial: Trial): Promise<Failure | undefined> {
  const { testCase, soundOnly, raising, withdrawal } = trial;
  if (isRaised(withdrawal)) return undefined;
  const model = soundOnly ? sides.runtime.trace(testCase, { mostSteps: MODEL_STEPS }) : undefined;
  if (model?.halt?.kind === "unsupported") return undefined;
  // The runtime is cheap and does as CPython does, unless one of the two is the very thing at fault.
  const isForeseen =
    model && raising !== undefined && !sides.identity.testsRuntime && trial.blame !== "oracle";
  if (isForeseen && (model.steps.at(-1)?.error?.type ?? null) !== raising) return undefined;
  // Between two CPythons little varies, and the runtime would take far longer over a hot loop than both.
  const { testsCPython } = sides.identity;
  const brief =
    model ?? (testsCPython ? sides.runtime.trace(testCase, { mostSteps: BRIEF_MODEL_STEPS }) : undefined);
  const run = await sides.run([testCase], trial, [{ model: brief }])[0];
  if (!run || isRaised(withdrawal)) return undefined;
  const round = new Round(sides, testCase, run, { ...trial, skipsVariants: testsCPython });
  const verdict = await round.verdict();
  const failure = trial.blame === "oracle" ? round.contradictions.at(-1) : verdict.failure;
  const halt = failure?.difference.halt;
  const isUnplaced = trial.locatesRunaway && halt && isRunaway(halt) && isShared(testCase, trial);
  return isUnplaced ? screen(sides, { ...trial, alone: true }) : failure;
}

async function confirmedComparison(round: Round, { blame }: CaseOptions): Promise<Comparison> {
  const { expected, actual } = round.run;
  const { comparison = { verdict: "agree", expected, actual } } = await round.confirmedVerdict();
  if (blame === "oracle") return round.contradictions.at(-1) ?? comparison;
  return withContradiction(comparison, round);
}

/** A fault of CPython stands for the case only if the target has none in it. */
function withContradiction(comparison: Comparison, { contradictions }: Round): Comparison {
  return comparison.difference ? comparison : (contradictions[0] ?? comparison);
}

function isShared({ origin }: Case, { alone }: CaseOptions): boolean {
  return origin === "generated" && !alone;
}
