import { toCase } from "../../program/print.js";
import { isTargetsFault } from "../compare/comparison.js";
import type { CaseOptions, Judge } from "../judge/judge.js";
import type { FailingCase } from "../shrink/minimise.js";
import type { FailingRun } from "../worker/batch.js";
import { neighboursOf, type Recipe } from "./plan.js";

type Victim = FailingCase & Partial<Pick<FailingRun, "run" | "earlier">>;

/** Failures that did not repeat are one finding. One that is not the target's fault is kept from hiding those that are. */
export function flakyKey({ failure, earlier }: Victim): string {
  if (earlier) return "shared halt";
  if (isTargetsFault(failure)) return "flaky";
  return failure.difference.blame === "oracle" ? "flaky oracle" : "flaky unjudged";
}

/**
 * A case that fails among others and not alone may be paying for what one of them left behind. This looks for
 * the earlier cases that make it fail, and gives them and it as one case, which fails alone.
 */
export async function findLeak(
  judge: Judge,
  recipe: Recipe,
  { case: victim, failure, run = 0, earlier = neighboursOf(recipe, run) }: Victim,
  { failOn }: Pick<CaseOptions, "failOn">,
): Promise<FailingCase | undefined> {
  if (!isTargetsFault(failure)) return undefined;
  const culprits = await judge.findCulprits({ testCase: victim, earlier, failOn });
  // A failure that needs no earlier case was unsteady for some other reason.
  if (culprits.length === 0) return undefined;
  const before = culprits.flatMap(({ program }) => program.steps);
  const joined = toCase({ steps: [...before, ...victim.program.steps] }, "generated");
  const found = await judge.screen({
    testCase: joined,
    failOn,
    alone: true,
    from: joined.program.steps.length - 1,
  });
  return found?.verdict === failure.verdict ? { case: joined, failure: found } : undefined;
}
