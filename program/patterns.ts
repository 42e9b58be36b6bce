import type { Expression, Pattern, StatementOf } from "./syntax.js";

/** The patterns directly inside this one, in the order that they are written. */
export function subpatternsOf(pattern: Pattern): readonly Pattern[] {
  switch (pattern.form) {
    case "value":
    case "star":
      return [];
    case "as":
      return pattern.pattern ? [pattern.pattern] : [];
    case "or":
    case "sequence":
      return pattern.patterns;
    case "mapping":
      return pattern.entries.map((entry) => entry.pattern);
    case "class":
      return [...pattern.patterns, ...pattern.keywords.map((keyword) => keyword.pattern)];
  }
}

/** This pattern and all inside it, parents first. */
export function patternsIn(pattern: Pattern): Pattern[] {
  return [pattern, ...subpatternsOf(pattern).flatMap(patternsIn)];
}

export function patternsOf({ cases }: StatementOf<"match">): Pattern[] {
  return cases.flatMap(({ pattern }) => patternsIn(pattern));
}

/** The targets in a pattern. Each alternative has its own. */
export function capturesOf(pattern: Pattern): Expression[] {
  const own = "target" in pattern && pattern.target ? [pattern.target] : [];
  return [...subpatternsOf(pattern).flatMap(capturesOf), ...own];
}

/** The names that a pattern binds, in the order that it does. All alternatives bind those of the first. */
export function namesBoundBy(pattern: Pattern): string[] {
  const inner = pattern.form === "or" ? pattern.patterns.slice(0, 1) : subpatternsOf(pattern);
  const own = "target" in pattern && pattern.target?.kind === "name" ? [pattern.target.name] : [];
  return [...inner.flatMap(namesBoundBy), ...own];
}

/** The expressions that a pattern itself evaluates. */
export function operandsOfPattern(pattern: Pattern): readonly Expression[] {
  if (pattern.form === "mapping") return pattern.entries.map(({ key }) => key);
  return pattern.form === "value" || pattern.form === "class" ? [pattern.value] : [];
}
