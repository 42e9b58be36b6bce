import { toCase } from "../../program/print.js";
import { type Failure, isTargetsFault } from "../compare/comparison.js";
import type { CaseOptions, Judge } from "../judge/judge.js";
import type { FailingCase } from "../shrink/minimise.js";
import { neighboursOf, type Recipe } from "./plan.js";

/** Failures that did not repeat are one finding. One that is not the target's fault is kept from hiding those that are. */
export function flakyKey(failure: Failure): string {
  if (isSharedCrash(failure)) return "flaky crash";
  if (isTargetsFault(failure)) return "flaky";
  return failure.difference.blame === "oracle" ? "flaky oracle" : "flaky unjudged";
}

/** Whether the target crashed only when earlier cases had run in its process. */
export function isSharedCrash({ verdict, actual }: Failure): boolean {
  return verdict === "crash" && actual?.crashAmongOthers !== undefined;
}

/**
 * A case that fails among others and not alone may be paying for what one of them left behind. This looks for
 * the earlier cases that make it fail, and gives them and it as one case, which fails alone.
 */
export async function findLeak(
  judge: Judge,
  recipe: Recipe,
  { case: victim, failure, run = 0 }: FailingCase & { readonly run?: number },
  { failOn }: Pick<CaseOptions, "failOn">,
): Promise<FailingCase | undefined> {
  if (!isTargetsFault(failure)) return undefined;
  const culprits = await judge.findCulprits({ testCase: victim, earlier: neighboursOf(recipe, run), failOn });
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
