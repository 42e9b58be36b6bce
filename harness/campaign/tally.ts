import type { Feature } from "../../generators/features.js";
import { addCounts } from "../counts.js";
import type { JudgedStep } from "../worker/every-step.js";
import { RULE_NAMES, ruleIndexOf } from "../worker/rule-uses.js";

const TOTALS = [
  "runs",
  "steps",
  "judgedSteps",
  "agreedSteps",
  "raisedSteps",
  "baselineRuns",
  "unrepeated",
] as const;

type Totals = Record<(typeof TOTALS)[number], number>;

/**
 * What a number of cases add up to. `baselineRuns` were compared with a baseline. `unrepeated` counts those that
 * seemed to have regressed, but did not fail every time.
 */
export interface Tally extends Totals {
  readonly features: Map<Feature, number>;
  /** How often each of `RULE_NAMES` decided something in a judged step. */
  readonly rules: Float64Array;
}

export function emptyTally(): Tally {
  const totals = Object.fromEntries(TOTALS.map((name) => [name, 0])) as Totals;
  return { ...totals, features: new Map(), rules: new Float64Array(RULE_NAMES.length) };
}

export function countJudged(tally: Tally, { rules, agreed, raised }: JudgedStep): void {
  tally.judgedSteps++;
  if (agreed) tally.agreedSteps++;
  if (raised) tally.raisedSteps++;
  for (const use of rules) {
    const index = ruleIndexOf(use);
    tally.rules[index] = (tally.rules[index] ?? 0) + 1;
  }
}

export function addTally(total: Tally, part: Tally): void {
  for (const name of TOTALS) total[name] += part[name];
  addCounts(total.features, part.features);
  total.rules.set(total.rules.map((count, index) => count + (part.rules[index] ?? 0)));
}
