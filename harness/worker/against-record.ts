import type { Case } from "../../program/case.js";
import { AS_CPYTHON, type Mark } from "../compare/marks.js";
import type { CaseRecord } from "../corpus/case-record.js";
import type { CaseOptions } from "../judge/judge.js";
import { type JudgedRound, judgedSteps, roundOf } from "./every-step.js";
import { Selection } from "./selection.js";
import type { Run, Sides } from "./sides.js";

/** What the target did with a case, for a later campaign to take as its baseline. */
export function recordOf(rounds: readonly JudgedRound[]): CaseRecord | undefined {
  const [first, last] = [rounds[0], rounds.at(-1)];
  if (!first || !last) return undefined;
  const marks = first.round.marksOf(first.round.run.actual);
  const agreed = last.agreements.filter(Boolean).length;
  return { marks, without: last.selection.upTo(agreed).without };
}

/**
 * Compares a case with its record, just as with another build. A record cannot be asked to run the case without
 * a step, though. So past a fix, a change or a crash, the steps that it is known to have got right are run.
 */
export async function judgeAgainstRecord(
  sides: Sides,
  testCase: Case,
  { marks, without }: CaseRecord,
  options: CaseOptions,
  first?: Run,
): Promise<JudgedRound[]> {
  const judge = async (
    selection: Selection,
    before: Mark[],
    reached: number,
    made?: Run,
  ): Promise<JudgedRound[]> => {
    const round = await roundOf(sides, selection, options, made);
    if (!round) return [];
    const verdict = round.verdict(before);
    const from = selection.kept.findIndex((index) => index >= reached);
    return [{ ...verdict, selection, round, judged: judgedSteps(round, verdict, from, reached === 0) }];
  };
  const whole = new Selection(testCase);
  const rounds = await judge(
    whole,
    whole.kept.map((step) => marks[step] ?? AS_CPYTHON),
    0,
    first,
  );
  const { takeOut, change } = rounds[0] ?? {};
  const right = whole.kept.filter((step) => !without.includes(step));
  if (takeOut === undefined || change === "regressed" || (right.at(-1) ?? 0) <= takeOut) return rounds;
  return [
    ...rounds,
    ...(await judge(
      new Selection(testCase, right),
      right.map(() => AS_CPYTHON),
      takeOut + 1,
    )),
  ];
}
