import { RULES, type RuleName } from "../../runtime/model/rules.js";

/** A rule of the object model, and whether it was applied to a class of the program's own, as a small number. */
export type RuleUse = number;

export const RULE_NAMES = Object.keys(RULES) as readonly RuleName[];

const INDEXES = new Map(RULE_NAMES.map((name, index) => [name, index]));

export function ruleUse(rule: RuleName, isOwnClass: boolean): RuleUse {
  return 2 * (INDEXES.get(rule) ?? 0) + Number(isOwnClass);
}

export function ruleIndexOf(use: RuleUse): number {
  return use >> 1;
}

/** Each once, in a fixed order. */
export function describeRuleUses(uses: readonly RuleUse[]): string[] {
  return [...new Set(uses)]
    .sort((one, other) => one - other)
    .map((use) => `${RULE_NAMES[ruleIndexOf(use)]}${use % 2 === 0 ? " (built-in)" : ""}`);
}

/** The rule's own name, given one of those descriptions. */
export const ruleNameIn = (description: string): string => description.replace(" (built-in)", "");
