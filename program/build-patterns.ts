/** The part of the vocabulary in `build.ts` that writes `match` statements. */

import { block, type Line, type Term, term } from "./build.js";
import type { Expression, MatchCase, Pattern, StatementOf } from "./syntax.js";

/**
 * Shorthand for a pattern, as Python spells it: `"_"`, `"name"`, `"*rest"`, `"Dotted.value"`, or a literal.
 * An array is a sequence pattern.
 */
export type PatternTerm = Pattern | Expression | string | number | boolean | null | readonly PatternTerm[];

export function pattern(shorthand: PatternTerm): Pattern {
  if (typeof shorthand === "string" && !shorthand.includes(".")) {
    const name = shorthand.replace("*", "");
    return { form: name === shorthand ? "as" : "star", ...(name !== "_" && { target: term(name) }) };
  }
  if (typeof shorthand !== "object" || shorthand === null || "kind" in shorthand)
    return { form: "value", value: term(shorthand) };
  return "form" in shorthand ? shorthand : { form: "sequence", patterns: shorthand.map(pattern) };
}

/** `inner as name` */
export function capture(inner: PatternTerm, name: string): Pattern {
  return { form: "as", pattern: pattern(inner), target: term(name) };
}

export const either = (...all: PatternTerm[]): Pattern => ({ form: "or", patterns: all.map(pattern) });

/** `cls(first, second, name=third)` */
export function instance(
  cls: Term,
  positional: readonly PatternTerm[] = [],
  named: readonly (readonly [name: string, PatternTerm])[] = [],
): Pattern {
  const keywords = named.map(([name, inner]) => ({ name, pattern: pattern(inner) }));
  return { form: "class", value: term(cls), patterns: positional.map(pattern), keywords };
}

/** `{key: inner, **rest}` */
export function mapping(pairs: readonly (readonly [key: Term, PatternTerm])[], rest?: string): Pattern {
  const entries = pairs.map(([key, inner]) => ({ key: term(key), pattern: pattern(inner) }));
  return { form: "mapping", entries, ...(rest && { target: term(rest) }) };
}

export function matchCase(shorthand: PatternTerm, ...body: Line[]): MatchCase {
  return { pattern: pattern(shorthand), body: block(body) };
}

export function guarded({ pattern, body }: MatchCase, guard: Term): MatchCase {
  return { pattern, guard: term(guard), body };
}

export function match(subject: Term, ...cases: MatchCase[]): StatementOf<"match"> {
  return { kind: "match", subject: term(subject), cases };
}
