import type { Feature } from "../../generators/features.js";
import type { RuleName } from "../../runtime/model/rules.js";
import { addCounts } from "../counts.js";
import type { JudgedStep } from "../worker/every-step.js";
import { RULE_NAMES, ruleIndexOf } from "../worker/rule-uses.js";
import type { Score } from "./score.js";

const TOTALS = [
  "runs",
  "steps",
  "judgedSteps",
  "agreedSteps",
  "raisedSteps",
  "baselineRuns",
  "unrepeated",
  "unrepeatedCrashes",
] as const;

const BY_RULE = ["rules", "scored", "differed"] as const;

type Totals = Record<(typeof TOTALS)[number], number>;

/**
 * What a number of cases add up to. `baselineRuns` were compared with a baseline. `unrepeated` counts those that
 * seemed to have regressed, but did not fail every time.
 */
export interface Tally extends Totals {
  readonly features: Map<Feature, number>;
  /** How often each of `RULE_NAMES` decided something in a judged step. */
  readonly rules: Float64Array;
  /** For each of them, the steps that count towards its score. */
  readonly scored: Float64Array;
  /** Those of the scored steps that differed. */
  readonly differed: Float64Array;
}

export function emptyTally(): Tally {
  const totals = Object.fromEntries(TOTALS.map((name) => [name, 0])) as Totals;
  const byRule = () => new Float64Array(RULE_NAMES.length);
  // With the spread first, V8 would give each tally a hidden class of its own.
  return { features: new Map(), rules: byRule(), scored: byRule(), differed: byRule(), ...totals };
}

/** A rule may decide many operations of one step, and scores once. A set for each step would slow a campaign. */
const lastScoredIn = new Float64Array(RULE_NAMES.length);
let stepNumber = 0;

export function countJudged(tally: Tally, { rules, agreed, raised, followsDifference }: JudgedStep): void {
  tally.judgedSteps++;
  if (agreed) tally.agreedSteps++;
  if (raised) tally.raisedSteps++;
  stepNumber++;
  for (const use of rules) {
    const index = ruleIndexOf(use);
    tally.rules[index] = (tally.rules[index] ?? 0) + 1;
    if (followsDifference || lastScoredIn[index] === stepNumber) continue;
    lastScoredIn[index] = stepNumber;
    tally.scored[index] = (tally.scored[index] ?? 0) + 1;
    if (!agreed) tally.differed[index] = (tally.differed[index] ?? 0) + 1;
  }
}

export function scoreOf({ scored, differed }: Tally, rules: readonly RuleName[]): Score {
  const entries = rules.map((rule) => {
    const index = RULE_NAMES.indexOf(rule);
    const judged = scored[index] ?? 0;
    return [rule, { judged, agreed: judged - (differed[index] ?? 0) }];
  });
  return Object.fromEntries(entries);
}

export function addTally(total: Tally, part: Tally): void {
  for (const name of TOTALS) total[name] += part[name];
  addCounts(total.features, part.features);
  for (const name of BY_RULE) total[name].set(total[name].map((count, at) => count + (part[name][at] ?? 0)));
}
