import { FEATURE_NAMES, isModelled } from "../../generators/feature-table.js";
import { groupBy, sum } from "../collections.js";

/** The judged steps in which a rule decided something, and those of them in which the target did as CPython did. */
export interface RuleScore {
  readonly judged: number;
  readonly agreed: number;
}

/** By rule. It has every rule of the oracle's version, reached or not. */
export type Score = Readonly<Record<string, RuleScore>>;

/** A score, and the features that were off while it was counted. */
export interface Scored {
  readonly score: Score;
  readonly steeredRound: readonly string[];
  readonly turnedOff: readonly string[];
}

/**
 * The mean of the rules' shares of agreeing steps, from 0 to 1. Every rule weighs the same, or the few that decide
 * nearly every step would drown the rest.
 */
export function overallScore(scored: Scored, rules = Object.values(scored.score)): number | undefined {
  const counting = countsUnreached(scored) ? rules : rules.filter(({ judged }) => judged > 0);
  return counting.length === 0 ? undefined : sum(counting, shareAgreed) / counting.length;
}

/**
 * With a feature off, a rule that was not reached counts as 0, or a target would gain by lacking the feature. With
 * every feature on, only chance has kept it from being reached. An unmodelled feature reaches no rule.
 */
export function countsUnreached({ steeredRound, turnedOff }: Scored): boolean {
  const isUnmodelled = (name: string) => FEATURE_NAMES.some((it) => it === name && !isModelled(it));
  return ![...steeredRound, ...turnedOff].every(isUnmodelled);
}

export function shareAgreed({ judged, agreed }: RuleScore): number {
  return judged === 0 ? 0 : agreed / judged;
}

export function addScores(scores: readonly Score[]): Score {
  const byRule = groupBy(scores.flatMap(Object.entries<RuleScore>), ([rule]) => rule);
  return Object.fromEntries(
    byRule.map((parts) => [
      parts[0][0],
      { judged: sum(parts, ([, it]) => it.judged), agreed: sum(parts, ([, it]) => it.agreed) },
    ]),
  );
}
