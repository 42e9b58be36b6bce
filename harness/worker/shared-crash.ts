import type { Case } from "../../program/case.js";
import { type JudgedRound, judgedRound } from "./every-step.js";
import { layoutsOf } from "./regression-check.js";
import { Round } from "./round.js";
import { Selection } from "./selection.js";
import type { Run, Sides } from "./sides.js";

/** Each runs many cases on both builds, and a target that crashes so may do it in every other case. */
const CRASHES_TO_CHECK = 6;

/** Whether the case crashed the target only because of those before it, and did not do so to any baseline. */
export function crashedAmongOthers({ actual, before }: Run): boolean {
  return actual.crashAmongOthers !== undefined && !before?.crashAmongOthers;
}

/**
 * A crash that needs earlier cases may only show how much the target can hold. It is a regression if the same cases
 * crash the target wherever they leave objects in memory, and never the baseline. `checked` counts the crashes that
 * have been looked into, for the whole campaign.
 */
export async function confirmSharedCrash(
  sides: Sides,
  checked: Int32Array,
  suspect: { readonly testCase: Case; readonly run: Run; neighbours(): Case[] },
): Promise<JudgedRound[]> {
  const { testCase, run, neighbours } = suspect;
  if (!run.before || !crashedAmongOthers(run) || Atomics.add(checked, 0, 1) >= CRASHES_TO_CHECK) return [];
  if (!(await crashesOnlyTarget(sides, neighbours()))) return [];

  // A shared script does not report each step as it ends, so the crash is put after the last.
  const { actual } = run;
  const halt = actual.crashAmongOthers && { ...actual.crashAmongOthers, line: undefined };
  const crashed = { ...run, actual: { ...actual, halt }, before: undefined };
  const round = new Round(sides, testCase, crashed, { from: actual.steps.length });
  const verdict = { ...(await round.verdict()), change: "regressed" } as const;
  return [judgedRound(new Selection(testCase), round, verdict, 0)];
}

async function crashesOnlyTarget(sides: Sides, cases: readonly Case[]): Promise<boolean> {
  for (const layout of layoutsOf(cases)) {
    const runs = await Promise.all(sides.run(layout, { failOn: "regression", together: true }));
    if (!runs.some(crashedAmongOthers)) return false;
    if (runs.some(({ before }) => before?.crashAmongOthers)) return false;
  }
  return true;
}
