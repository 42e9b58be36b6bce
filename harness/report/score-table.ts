// The score table that every report shows: a row for each rule, in areas, and a column for each pairing.

import { RULES } from "../../runtime/model/rules.js";
import { formatShare } from "../campaign/describe.js";
import { overallScore, type RuleScore } from "../campaign/score.js";
import { casesOf } from "../campaign/variants.js";
import { lookUp } from "../collections.js";
import { type NumberedFinding, numbered, type Pairing } from "./merge.js";
import { namesIn } from "./wording.js";

/** Each with the first words of its rules' names. */
const AREAS: Readonly<Record<string, readonly string[]>> = {
  "Reading attributes": ["get", "class-get", "dir"],
  "Setting and deleting attributes": ["set", "delete"],
  "Descriptors and methods": ["descriptor", "property", "method", "classmethod", "staticmethod"],
  "super()": ["super"],
  "Slots and layout": ["slots", "member", "layout", "weak-reference"],
  "Creating classes": ["class"],
  Metaclasses: ["metaclass"],
  "Method resolution order": ["mro"],
  "Creating instances": ["construct"],
  "Changing classes and bases": ["reassign"],
  "Special method lookup": ["special", "call", "context"],
  "Arithmetic and conversion": ["arithmetic", "unary", "round", "index", "text", "bytes"],
  "Comparison, hashing and truth": ["compare", "hash", "truth"],
  "Containers and iteration": ["subscript", "length", "iterate", "reversed", "contains", "mapping"],
  "Instance and subclass checks": ["instance-check", "except"],
  "Arguments and private names": ["arguments", "private"],
};
const OTHER_AREA = "Other rules";

export const NO_SCORE = "–";

export interface Area {
  readonly title: string;
  /** For each pairing, the figure for these rules alone. */
  readonly shares: readonly (number | undefined)[];
  readonly rules: readonly RuleRow[];
}

export interface RuleRow {
  readonly rule: string;
  /** When the rule applies. Absent if it comes from another release of descry. */
  readonly situation: string | undefined;
  readonly cells: readonly Cell[];
}

export interface Cell {
  /** Absent if the pairing's version of CPython lacks the rule. */
  readonly score: RuleScore | undefined;
  /** Those in which a case breaks this rule. */
  readonly findings: readonly NumberedFinding[];
}

export function areasOf(pairings: readonly Pairing[]): Area[] {
  const columns = pairings.map((pairing) => ({ pairing, findings: findingsByRule(pairing) }));
  const names = namesIn(pairings, "score");
  return [...Object.keys(AREAS), OTHER_AREA].flatMap((title) => {
    const own = names.filter((rule) => areaOf(rule) === title);
    const shares = pairings.map((it) =>
      overallScore(
        it,
        own.flatMap((rule) => lookUp(it.score, rule) ?? []),
      ),
    );
    const rules = own.map((rule) => ({
      rule,
      situation: situationOf(rule),
      cells: columns.map(({ pairing, findings }) => ({
        score: lookUp(pairing.score, rule),
        findings: findings.get(rule) ?? [],
      })),
    }));
    return rules.length > 0 ? { title, shares, rules } : [];
  });
}

/** The table without its rules, as text: the overall figure, then each area. Empty if no result has a score. */
export function summaryRows(pairings: readonly Pairing[]): string[][] {
  const areas = areasOf(pairings);
  if (areas.length === 0) return [];
  const total = { title: "All rules", shares: pairings.map(({ overallScore }) => overallScore) };
  return [total, ...areas].map(({ title, shares }) => [title, ...shares.map(describeShare)]);
}

export function describeShare(share: number | undefined): string {
  return share === undefined ? NO_SCORE : formatShare(share);
}

function areaOf(rule: string): string {
  const [word = ""] = rule.split(".");
  return Object.keys(AREAS).find((title) => AREAS[title]?.includes(word)) ?? OTHER_AREA;
}

/** The row is for every name and type that the rule is applied to. */
function situationOf(rule: string): string | undefined {
  return lookUp(RULES, rule)
    ?.situation.replaceAll("{name}", "NAME")
    .replace(/\{(?:type|holder)\}/g, "TYPE");
}

function findingsByRule(pairing: Pairing): Map<string | undefined, NumberedFinding[]> {
  const byRule = new Map<string | undefined, NumberedFinding[]>();
  for (const finding of numbered(pairing)) {
    for (const rule of new Set(casesOf(finding).map((it) => it.rule)))
      byRule.set(rule, [...(byRule.get(rule) ?? []), finding]);
  }
  return byRule;
}
