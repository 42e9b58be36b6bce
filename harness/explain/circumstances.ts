import type { Explanation } from "../../runtime/explain/explanation.js";
import type { AppliedRule, Trace } from "../../runtime/explain/trace.js";
import { fillIn, RULES } from "../../runtime/model/rules.js";
import type { Difference } from "../compare/comparison.js";
import { isAboutBuiltInAttribute, type Suspect, TELLING_SCORE } from "./suspects.js";
import { inOperation } from "./title.js";

/** One short line, which cannot be taken for the end of the quotation. */
const QUOTABLE = /^[^\p{C}\p{Zl}\p{Zp}`]{1,70}$/u;
/** The rules that ask the type of one object for a special method. For a class, that is its metaclass. */
const ASKS_TYPE = /^(special\.missing|(truth|context|reversed|hash|length|iterate|contains|unary|index)\.)/;

/** The part of a title that says where the target goes wrong. Each phrase is a fact of the step on CPython. */
export function circumstancesOf(
  culprit: Suspect | undefined,
  { source, trace }: Explanation,
  difference: Difference,
): string {
  const when = culprit?.decision && whenApplied(culprit.decision);
  // A rule that merely took part may not be where the target goes wrong, so the step is quoted too.
  const isSure = when !== undefined && (culprit?.score ?? 0) >= TELLING_SCORE;
  const code = isSure ? undefined : quotation(source);
  // The quotation shows a built-in's attribute well enough, and puts no blame on it.
  const isShown = code && culprit?.decision && isAboutBuiltInAttribute(culprit.decision);
  const said = [code, !isShown && when].filter(Boolean).join(", ") || inOperation(difference);
  return said + withBuiltInBase(trace, said);
}

export function quotation(source: string): string | undefined {
  return QUOTABLE.test(source.trim()) ? `in \`${source.trim()}\`` : undefined;
}

/** A phrase such as "when a slot is read". */
function whenApplied(decision: AppliedRule): string {
  const { rule, type, holder, name, isOfClass } = decision;
  if (isAboutBuiltInAttribute(decision) && !RULES[rule].isPerName)
    return RULES[rule].refuses
      ? `when ${type} has no attribute ${name}`
      : `when the built-in attribute ${holder}.${name} is used`;
  const remark =
    isOfClass && ASKS_TYPE.test(rule) ? " (the object is a class, so its type is the metaclass)" : "";
  return `when ${fillIn(RULES[rule].situation, decision)}${remark}`;
}

/** Implementations treat subclasses of built-in types apart, so a rule may hold for all classes but those. */
function withBuiltInBase({ builtInBases }: Trace, said: string): string {
  const words = new Set(said.match(/\w+/g));
  const bases = builtInBases.filter((base) => !(words.has(base) && words.has("subclass")));
  return bases.length > 0 ? `, with a subclass of ${bases.join(" and of ")}` : "";
}
