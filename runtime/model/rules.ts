import type { PythonBuild } from "../../program/version.js";
import { factsOf } from "../versions/facts.js";
import { ATTRIBUTE_RULES } from "./rules/attributes.js";
import { CLASS_RULES } from "./rules/classes.js";
import { EXPORT_RULES } from "./rules/exports.js";
import { LANGUAGE_RULES } from "./rules/language.js";
import { PATTERN_RULES } from "./rules/patterns.js";
import { SPECIAL_METHOD_RULES } from "./rules/special-methods.js";
import { SUSPENSION_RULES } from "./rules/suspension.js";

/** Every rule that the object model reports to an observer. */
export const RULES = {
  ...ATTRIBUTE_RULES,
  ...CLASS_RULES,
  ...SPECIAL_METHOD_RULES,
  ...PATTERN_RULES,
  ...EXPORT_RULES,
  ...SUSPENSION_RULES,
  ...LANGUAGE_RULES,
};

export type RuleName = keyof typeof RULES;

export function rulesOf(python: PythonBuild): RuleName[] {
  const facts = factsOf(python);
  return (Object.keys(RULES) as RuleName[]).filter((name) => {
    const { needs } = RULES[name];
    return !needs || facts[needs];
  });
}

/** Where the rule is stated, in words that follow "see". */
export function referenceOf(name: RuleName): string {
  const { section, cFunction } = RULES[name];
  const places = [section && `the language reference, "${section}"`, cFunction && `CPython's ${cFunction}()`];
  return places.filter(Boolean).join(", and ");
}

/** What a rule was applied to, by name. */
export type RuleSubject = Readonly<Record<"type" | "name" | "holder", string>>;

/** Fills in a rule's summary or situation. */
export function fillIn(text: string, subject: RuleSubject): string {
  return text.replace(/\{(type|name|holder)\}/g, (_, key: keyof RuleSubject) => subject[key] || '""');
}
