import type { Case } from "../../program/case.js";
import { AS_CPYTHON, type Mark } from "../compare/marks.js";
import type { CaseRecord } from "../corpus/case-record.js";
import type { CaseOptions } from "../judge/judge.js";
import { type JudgedRound, judgedRound, roundOf } from "./every-step.js";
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
  const judge = async (selection: Selection, before: Mark[], reached: number, made?: Run) => {
    const round = await roundOf(sides, selection, options, made);
    return round ? [judgedRound(selection, round, await round.verdict(before), reached)] : [];
  };

  const whole = new Selection(testCase);
  const recorded = whole.kept.map((step) => marks[step] ?? AS_CPYTHON);
  const rounds = await judge(whole, recorded, 0, first);
  const { takeOut, change } = rounds[0] ?? {};
  if (takeOut === undefined || change === "regressed") return rounds;

  const rightSteps = whole.kept.filter((step) => !without.includes(step));
  const right = new Selection(testCase, rightSteps);
  if (right.positionFrom(takeOut + 1) < 0) return rounds;
  const allAsCPython = rightSteps.map(() => AS_CPYTHON);
  return [...rounds, ...(await judge(right, allAsCPython, takeOut + 1))];
}
