import { groupBy, sum } from "../collections.js";

/** The judged steps in which a rule decided something, and those of them in which the target did as CPython did. */
export interface RuleScore {
  readonly judged: number;
  readonly agreed: number;
}

/** By rule. It has every rule of the oracle's version, reached or not. */
export type Score = Readonly<Record<string, RuleScore>>;

/**
 * The mean of the rules' shares of agreeing steps, from 0 to 1. Every rule weighs the same, or the few that decide
 * nearly every step would drown the rest. A rule that was not reached counts as 0: otherwise a target would gain by
 * lacking a feature, since the cases that use it are not generated.
 */
export function overallScore(score: Score): number | undefined {
  const rules = Object.values(score);
  return rules.length === 0 ? undefined : sum(rules, shareAgreed) / rules.length;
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
