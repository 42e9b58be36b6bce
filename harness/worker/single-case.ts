import type { Case } from "../../program/case.js";
import type { Comparison, Failure } from "../compare/comparison.js";
import type { CaseOptions } from "../judge/judge.js";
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
  const { expected, actual } = round.run;
  const { comparison = { verdict: "agree", expected, actual } } = await round.confirmedVerdict();
  return selection.relabelComparison(comparison);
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

export function screen(
  sides: Sides,
  cases: readonly Case[],
  options: CaseOptions,
): Promise<(Failure | undefined)[]> {
  const screenCase = async (testCase: Case) => {
    const { seconds, soundOnly } = options;
    const model = soundOnly ? sides.runtime.trace(testCase, { seconds, mostSteps: MODEL_STEPS }) : undefined;
    if (model?.halt?.kind === "unsupported") return undefined;
    const run = await sides.run([testCase], options, [{ model }])[0];
    return run && new Round(sides, testCase, run, options).verdict().failure;
  };
  return Promise.all(cases.map(screenCase));
}

function isShared({ origin }: Case, { alone }: CaseOptions): boolean {
  return origin === "generated" && !alone;
}
