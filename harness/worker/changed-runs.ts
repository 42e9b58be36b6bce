import type { Case } from "../../program/case.js";
import { printStatement } from "../../program/print.js";
import type { Change } from "../compare/marks.js";
import { operationOf } from "../compare/operation.js";
import { changesIn, type JudgedRound } from "./every-step.js";

/** A step of a campaign's case that is not as it was in the baseline. */
export interface ChangedRun {
  readonly run: number;
  readonly change: Change;
  readonly operation: string;
  /** The first line of the step. */
  readonly step: string;
}

export function changedRuns(run: number, { program }: Case, rounds: readonly JudgedRound[]): ChangedRun[] {
  return changesIn(rounds).flatMap(({ step: index, change }) => {
    const statement = program.steps[index];
    if (!statement) return [];
    const [step = ""] = printStatement(statement).split("\n");
    return { run, change, operation: operationOf(program, statement), step };
  });
}
