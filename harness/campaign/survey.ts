import { setImmediate } from "node:timers/promises";
import type { Feature } from "../../generators/features.js";
import type { Case } from "../../program/case.js";
import type { Comparison } from "../compare/comparison.js";
import { addCounts } from "../counts.js";
import type { Coverage } from "../judge/judge.js";
import type { FailingCase } from "../shrink/minimise.js";
import type { PlannedCase } from "./plan.js";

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

export type Compare = (testCase: Case, coverage: Coverage, planned: PlannedCase) => Promise<Comparison>;

/**
 * Cases are made so many at a time, and then compared: each stage is a tenth faster while its code stays in
 * the processor's caches. Between batches the event loop gets a turn, to send requests and read replies.
 */
const CASES_PER_BATCH = 10;

/** The surveys of a thread share one queue of turns, so that they finish one after another. */
let lastTurn = Promise.resolve();

/** Compares the cases, all at once. None is held here meanwhile: one that fails is made again. */
export async function survey(cases: readonly PlannedCase[], compare: Compare): Promise<Survey> {
  const tally = emptyTally();
  const batches: Promise<FailingRun[][]>[] = [];
  for (let from = 0; from < cases.length; from += CASES_PER_BATCH) {
    const batch = cases.slice(from, from + CASES_PER_BATCH);
    lastTurn = lastTurn.then(() => setImmediate());
    batches.push(lastTurn.then(() => Promise.all(startBatch(batch, compare, tally))));
  }
  return { tally, failures: (await Promise.all(batches)).flat(2) };
}

function startBatch(batch: readonly PlannedCase[], compare: Compare, tally: Tally): Promise<FailingRun[]>[] {
  const made = batch.map((planned) => ({ planned, testCase: planned.make() }));
  // `async` turns a throw into a rejection, so that the cases already started are still awaited.
  return made.map(async ({ planned, testCase }) => {
    for (const feature of testCase.features)
      tally.features.set(feature, (tally.features.get(feature) ?? 0) + 1);
    return conclude(planned, compare(testCase, tally.rules, planned), tally);
  });
}

async function conclude(
  planned: PlannedCase,
  pending: Promise<Comparison>,
  tally: Tally,
): Promise<FailingRun[]> {
  const comparison = await pending;
  tally.runs++;
  tally.steps += comparison.expected.steps.length;
  for (const { error } of comparison.expected.steps) if (error) tally.raisedSteps++;
  return comparison.verdict === "agree"
    ? []
    : [{ run: planned.run, case: planned.make(), failure: comparison }];
}
