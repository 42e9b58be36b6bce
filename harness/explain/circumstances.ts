import type { Explanation } from "../../runtime/explain/explanation.js";
import type { AppliedRule, Decision, EarlierDecision, Trace } from "../../runtime/explain/trace.js";
import { fillIn, RULES } from "../../runtime/model/rules.js";
import type { Difference } from "../compare/comparison.js";
import { isAboutBuiltInAttribute, type Suspect, spellingIn, TELLING_SCORE } from "./suspects.js";
import { inOperation } from "./title.js";

/** One short line, which cannot be taken for the end of the quotation. */
const QUOTABLE = /^[^\p{C}\p{Zl}\p{Zp}`]{1,70}$/u;
/** The rules that ask the type of one object for a special method. For a class, that is its metaclass. */
const ASKS_TYPE = /^(special\.missing|(truth|context|reversed|hash|length|iterate|contains|unary|index)\.)/;

/** Built-ins that do much on their own account. */
const COLLECTS = /^(list|tuple|set|frozenset|dict|bytes|bytearray|sorted|dir|repr)$/;

/** The part of a title that says where the target goes wrong. Each phrase is a fact of the step on CPython. */
export function circumstancesOf(
  culprit: Suspect | undefined,
  { source, trace }: Explanation,
  difference: Difference,
): string {
  const { decision, score = 0, isGuess } = culprit ?? {};
  const situation = decision && situationOf(decision);
  // A rule that merely took part may not be where the target goes wrong, so the step is quoted too.
  const isSure =
    decision !== undefined && score >= TELLING_SCORE && !isGuess && !isUnasked(decision, situation);
  const code = isSure ? undefined : quotation(source);
  // The quotation shows a built-in's attribute well enough, and puts no blame on it.
  const isShown = code && decision && isAboutBuiltInAttribute(decision);
  const opening = isGuess ? `${code ? "a" : "in a"} step where` : "when";
  const when = situation && !isShown && `${opening} ${situation}`;
  const called = culprit?.builtIn && spellingIn(source, culprit.builtIn);
  const operation = called ? `in a step that calls ${called}()` : inOperation(difference);
  const said = [code, when].filter(Boolean).join(", ") || operation;
  return said + withBuiltInBase(trace, said);
}

export function quotation(source: string): string | undefined {
  return QUOTABLE.test(source.trim()) ? `in \`${source.trim()}\`` : undefined;
}

/** The target may well follow such a rule wherever the program itself asks for it. */
function isUnasked(decision: Decision | EarlierDecision, situation = ""): boolean {
  const builtIn = "inBuiltIn" in decision ? decision.inBuiltIn : undefined;
  return builtIn !== undefined && COLLECTS.test(builtIn) && !situation.includes(builtIn);
}

/** A clause such as "a slot is read". */
function situationOf(decision: AppliedRule): string {
  const { rule, type, holder, name, isOfClass } = decision;
  if (isAboutBuiltInAttribute(decision) && !RULES[rule].isPerName)
    return RULES[rule].refuses
      ? `${type} has no attribute ${name}`
      : `the built-in attribute ${holder}.${name} is used`;
  const remark =
    isOfClass && ASKS_TYPE.test(rule) ? " (the object is a class, so its type is the metaclass)" : "";
  return `${fillIn(RULES[rule].situation, decision)}${remark}`;
}

/** Implementations treat subclasses of built-in types apart, so a rule may hold for all classes but those. */
function withBuiltInBase({ builtInBases }: Trace, said: string): string {
  const words = new Set(said.match(/\w+/g));
  const bases = builtInBases.filter((base) => !(words.has(base) && words.has("subclass")));
  return bases.length > 0 ? `, with a subclass of ${bases.join(" and of ")}` : "";
}
