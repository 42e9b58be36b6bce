import type { Facts } from "../../versions/facts.js";

/** Where a rule is stated. It has at least one of the two. */
interface Source {
  /** A heading in the chapter "Data model" of the language reference. */
  readonly section?: string;
  /** The function of CPython that applies it, by its name in 3.11. */
  readonly cFunction?: string;
}

/**
 * In the texts, `{type}` is the class that the rule was applied to, `{name}` the attribute or method, and `{holder}`
 * the class along the MRO that has it.
 */
export interface Rule extends Source {
  /** What was decided, in plain words. */
  readonly summary: string;
  /** When the rule applies, as a clause to follow "when". It goes into titles, so it names no class of the program. */
  readonly situation: string;
  /** Of the rules that decide a step which went wrong, the rarer is the likelier to have been broken. */
  readonly rarity: "routine" | "common" | "notable" | "rare";
  /** It decides that the operation raises. */
  readonly refuses?: true;
  /** Each `{name}` has code of its own, so a fault with one says nothing of another. */
  readonly isPerName?: true;
  /** The version fact without which the rule cannot decide anything. */
  readonly needs?: keyof Facts;
}

export function statedIn<Name extends string>(source: Source, rules: Record<Name, Rule>): Record<Name, Rule> {
  const entries = Object.entries<Rule>(rules).map(([name, rule]) => [name, { ...source, ...rule }]);
  return Object.fromEntries(entries);
}
