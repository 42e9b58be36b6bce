// What CPython does in each step of a case, less what a correct implementation may do otherwise.

import type { Case } from "../../program/case.js";
import type { Execution, Observation } from "../../program/observation.js";
import type { Statement } from "../../program/syntax.js";
import type { Strictness } from "../compare/comparison.js";
import { describeHalt } from "../compare/describe.js";
import { UsageError } from "../errors.js";
import type { Judge } from "../judge/judge.js";
import { specialises } from "../worker/blame.js";
import { Selection } from "../worker/selection.js";

/** A person's file may read the clock or toss a coin, so it runs as often as when it is checked. */
const HASH_SEEDS = [1, 2, 3, 4, 5];

export interface Answer {
  readonly statement: Statement;
  readonly observation: Observation;
  /** Groups of other runs of the step, each by one implementation. What differs within a group is not checked. */
  readonly variants: readonly (readonly Observation[])[];
  /** The runtime could not run the case this far, so `variants` may not show all that varies. */
  readonly lacksEvidence: boolean;
}

/** An answer for each step that runs: those after an exit do not. */
export async function answersOf(judge: Judge, whole: Case, strictness: Strictness): Promise<Answer[]> {
  // CPython goes by the source, in which the steps under `if __name__ == "__main__":` would be one.
  const selection = new Selection(whole);
  const testCase = selection.case;
  const first = selection.relabel(await judge.ask(testCase));
  if (first.halt) throw new UsageError(`CPython does not finish it (${describeHalt(first.halt)})`);
  // A test must not demand an answer that CPython gives only once it has specialised.
  const manners = specialises(judge.python) ? [...HASH_SEEDS, "unspecialised" as const] : HASH_SEEDS;
  const [varied, repeats] = await Promise.all([
    judge.vary(testCase, strictness.privateDetails),
    Promise.all(manners.map((manner) => judge.ask(testCase, manner))),
  ]);
  const skipped = varied[0]?.steps.findIndex((step) => step.skipped) ?? -1;
  const at = (runs: readonly Execution[], index: number) =>
    runs.flatMap(({ steps: { [index]: step } }) => (step && !step.skipped ? step : []));
  return whole.program.steps.flatMap((statement, index) => {
    const observation = first.steps[index];
    const variants = [at(varied, index), at([first, ...repeats], index)];
    const lacksEvidence = skipped >= 0 && skipped <= index;
    return observation ? { statement, observation, variants, lacksEvidence } : [];
  });
}

/** Whether it is a matter of chance what the step raises, if anything. */
export function raisesByChance({ variants }: Answer): boolean {
  return variants.some((group) => new Set(group.map(({ error }) => error?.type)).size > 1);
}

export function isSilent({ observation, variants }: Answer): boolean {
  return [observation, ...(variants.at(-1) ?? [])].every(({ output }) => output === "");
}
