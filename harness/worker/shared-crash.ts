import type { Case } from "../../program/case.js";
import { neighboursOf, type Recipe } from "../campaign/plan.js";
import { failuresIn, judgedRound, type StepFailure } from "./every-step.js";
import { campaignOptions } from "./generated-case.js";
import { layoutsOf } from "./regression-check.js";
import { Round } from "./round.js";
import { Selection } from "./selection.js";
import { crashedAmongOthers, type Run, type Sides } from "./sides.js";

/** A few cases are tried first, since each crash costs a start and the rest of its script. */
const STRETCHES = [12, 50, 200];

/** An old crash comes and goes with the layout, so a new one has to be this many times as frequent. */
const MARGIN = 2;

/** A case of a campaign near which the target crashed among others. */
export interface CrashSite {
  readonly recipe: Recipe;
  /** Counts from 1. */
  readonly run: number;
}

export type SharedCrash = StepFailure & Pick<CrashSite, "run">;

/**
 * A crash that needs earlier cases may be luck with addresses. It is a fault if the cases up to the site crash the
 * target wherever they leave objects in memory, and far more often than any baseline.
 */
export async function findSharedCrash(
  sides: Sides,
  { recipe, run }: CrashSite,
): Promise<SharedCrash | undefined> {
  const neighbours = neighboursOf(recipe, run);
  for (const length of new Set(STRETCHES.map((most) => Math.min(most, neighbours.length)))) {
    const cases = neighbours.slice(-length);
    const runs = (await steadyCrashes(sides, cases)) ?? [];
    const at = runs.findIndex(crashedAmongOthers);
    const failure = runs[at] && (await failureOf(sides, cases[at] as Case, runs[at]));
    if (failure) return { ...failure, run: run - length + at + 1 };
  }
  return undefined;
}

/** Gives the runs of the cases as they stand, if the target crashes among them in every layout. */
async function steadyCrashes(sides: Sides, cases: readonly Case[]): Promise<Run[] | undefined> {
  let first: Run[] | undefined;
  let [fewestNow, mostBefore] = [Number.POSITIVE_INFINITY, 0];
  for (const layout of layoutsOf(cases)) {
    const runs = await Promise.all(sides.run(layout, { ...campaignOptions(sides), together: true }));
    first ??= runs;
    fewestNow = Math.min(fewestNow, runs.filter(({ actual }) => sides.isSuspectCrash(actual)).length);
    mostBefore = Math.max(mostBefore, runs.filter(({ before }) => before?.crashAmongOthers).length);
    if (fewestNow <= MARGIN * mostBefore) return undefined;
  }
  return first;
}

/** A shared script does not report each step as it ends, so the crash is put after the last. */
async function failureOf(sides: Sides, testCase: Case, run: Run): Promise<StepFailure | undefined> {
  const { actual } = run;
  const halt = actual.crashAmongOthers && { ...actual.crashAmongOthers, line: undefined };
  const crashed = { ...run, actual: { ...actual, halt }, before: undefined };
  const round = new Round(sides, testCase, crashed, { from: actual.steps.length });
  return failuresIn([judgedRound(new Selection(testCase), round, await round.verdict(), 0)])[0];
}
