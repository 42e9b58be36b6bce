/** Patterns, in the order of the instructions that compiler_pattern makes. Nothing in one can suspend. */

import { namesBoundBy, subpatternsOf } from "../../program/patterns.js";
import type { Expression, MatchCase, Pattern, PatternOf } from "../../program/syntax.js";
import { updateFromMapping } from "../library/unpacking.js";
import { type Args, typeOf, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { holding } from "../model/lifetimes.js";
import { decided } from "../model/observer.js";
import { compare } from "../model/protocols/comparison.js";
import { getItem, length, mergeMapping, setItem } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { matchClass, matchesAs, matchKeys } from "../model/protocols/matching.js";
import { facts } from "../versions/facts.js";
import { unpack } from "./assignment.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";

/** Tells whether the pattern of a case matches. Its names are bound only once all of it has. */
export function bindsPattern({ pattern, guard }: MatchCase, subject: Value, env: Environment): boolean {
  const matcher = new Matcher(env);
  if (!holding([subject, matcher.captured], () => matcher.matches(pattern, subject))) return false;
  for (const name of namesBoundBy(pattern)) env.write(name, matcher.captured.get(name));
  if (guard) decided("match.guard", typeOf(subject));
  return true;
}

const isWildcard = (pattern: Pattern) =>
  (pattern.form === "as" || pattern.form === "star") && !pattern.target;

class Matcher {
  /** An alternative that fails may leave some behind, but the one that matches captures the same names. */
  readonly captured = new Map<string, Value>();

  constructor(private readonly env: Environment) {}

  matches(pattern: Pattern, subject: Value): boolean {
    switch (pattern.form) {
      case "value":
        return this.equals(pattern.value, subject);
      case "as":
        return (
          (!pattern.pattern || this.matches(pattern.pattern, subject)) &&
          this.capture(pattern.target, subject)
        );
      case "star":
        return this.capture(pattern.target, subject);
      case "or":
        return pattern.patterns.some((alternative) => this.matches(alternative, subject));
      case "sequence":
        return matchesAs("sequence", subject) && this.matchesItems(pattern.patterns, subject);
      case "mapping":
        return matchesAs("mapping", subject) && this.matchesEntries(pattern, subject);
      case "class": {
        const names = pattern.keywords.map(({ name }) => name);
        const values = matchClass(subject, evaluate(pattern.value, this.env), pattern.patterns.length, names);
        return this.matchAll(subpatternsOf(pattern), values);
      }
    }
  }

  private matchAll(patterns: readonly Pattern[], values: Args | undefined): boolean {
    return (
      values !== undefined &&
      holding(values, () => patterns.every((each, at) => this.matches(each, values[at] as Value)))
    );
  }

  private capture(target: Expression | undefined, value: Value): true {
    if (target?.kind === "name") this.captured.set(target.name, value);
    return true;
  }

  private equals(node: Expression, subject: Value): boolean {
    const value = evaluate(node, this.env);
    const isSingleton = node.kind === "none" || node.kind === "bool";
    decided(isSingleton ? "match.singleton" : "match.value", typeOf(subject));
    return isSingleton ? subject === value : isTrue(compare(subject, "==", value));
  }

  /** compiler_pattern_sequence. With `*_` it indexes, and otherwise it iterates, unless it needs no item at all. */
  private matchesItems(patterns: readonly Pattern[], subject: Value): boolean {
    const size = patterns.length;
    const star = patterns.findIndex(({ form }) => form === "star");
    const fits = star < 0 ? length(subject) === BigInt(size) : size === 1 || length(subject) >= size - 1;
    if (!fits || patterns.every(isWildcard)) return fits;
    const starred = patterns[star];
    if (!starred || !isWildcard(starred)) return this.matchAll(patterns, unpack(subject, size, star));
    return patterns.every((pattern, at) => {
      if (isWildcard(pattern)) return true;
      const index = at < star ? BigInt(at) : length(subject) - BigInt(size - at);
      return this.matches(pattern, getItem(subject, index));
    });
  }

  /** compiler_pattern_mapping */
  private matchesEntries(pattern: PatternOf<"mapping">, subject: Value): boolean {
    const { entries, target } = pattern;
    if (entries.length > 0 && length(subject) < entries.length) return false;
    const keys = entries.map(({ key }) => evaluate(key, this.env));
    if (keys.length > 0 && !this.matchAll(subpatternsOf(pattern), matchKeys(subject, keys))) return false;
    return !target || this.capture(target, withoutKeys(subject, keys));
  }
}

/** `**rest` */
function withoutKeys(mapping: Value, keys: Args): PyDict {
  const rest = new PyDict();
  if (facts.restOfMappingIsADisplay) updateFromMapping(rest, mapping);
  else mergeMapping(rest, mapping);
  for (const key of keys) setItem(rest, key, undefined);
  return rest;
}
