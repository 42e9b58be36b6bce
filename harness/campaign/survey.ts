import { type Feature, featuresOf } from "../../generators/features.js";
import type { Case } from "../../program/case.js";
import type { Comparison } from "../compare/comparison.js";
import { addCounts } from "../counts.js";
import type { Coverage } from "../judge/judge.js";
import type { FailingCase } from "../shrink/minimise.js";

/** What a number of compared cases add up to. */
export interface Tally {
  runs: number;
  steps: number;
  raisedSteps: number;
  readonly features: Map<Feature, number>;
  readonly rules: Coverage;
}

export interface FailingRun extends FailingCase {
  /** Counts from 1. */
  readonly run: number;
}

/** All that is kept of the cases once they have been compared. */
export interface Survey {
  readonly tally: Tally;
  readonly failures: readonly FailingRun[];
}

export function emptyTally(): Tally {
  return { runs: 0, steps: 0, raisedSteps: 0, features: new Map(), rules: new Map() };
}

export function addTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  total.steps += part.steps;
  total.raisedSteps += part.raisedSteps;
  addCounts(total.features, part.features);
  addCounts(total.rules, part.rules);
}

/** Compares consecutive cases, all at once. The first is case `from`, counting from 0. */
export async function survey(
  cases: readonly Case[],
  from: number,
  compare: (testCase: Case, coverage: Coverage) => Promise<Comparison>,
): Promise<Survey> {
  const tally = emptyTally();
  const outcomes = cases.map(async (testCase, offset): Promise<FailingRun[]> => {
    const comparison = await compare(testCase, tally.rules);
    tally.runs++;
    tally.steps += comparison.expected.steps.length;
    for (const { error } of comparison.expected.steps) if (error) tally.raisedSteps++;
    for (const feature of featuresOf(testCase.program)) {
      tally.features.set(feature, (tally.features.get(feature) ?? 0) + 1);
    }
    return comparison.verdict === "agree"
      ? []
      : [{ run: from + offset + 1, case: testCase, failure: comparison }];
  });
  return { tally, failures: (await Promise.all(outcomes)).flat() };
}
