import { pattern as written } from "../../../program/build-patterns.js";
import { patternsOf, subpatternsOf } from "../../../program/patterns.js";
import type { Pattern, Program, StatementOf } from "../../../program/syntax.js";
import { edited, omit, replaced } from "../tree/edit.js";
import { nodesOf } from "../tree/sites.js";

/** The lists in a `match` whose items may go. */
export function listsOfMatch(node: StatementOf<"match">): (readonly object[])[] {
  const listsIn = (pattern: Pattern): (readonly object[])[] => {
    if (pattern.form === "class") return [pattern.keywords, pattern.patterns];
    if (pattern.form === "mapping") return [pattern.entries];
    return "patterns" in pattern ? [pattern.patterns] : [];
  };
  return [node.cases, ...patternsOf(node).flatMap(listsIn)];
}

/** Drops a guard or a name, or replaces a pattern by one inside it or by `_`. */
export function* simplifyPatterns(program: Program): Iterable<Program> {
  for (const node of nodesOf(program, "match")) {
    for (const each of node.cases) if (each.guard) yield replaced(program, each, omit(each, "guard"));
    for (const pattern of patternsOf(node)) {
      for (const inner of subpatternsOf(pattern)) yield replaced(program, pattern, inner);
      if ("target" in pattern) yield replaced(program, pattern, omit(pattern, "target"));
      yield replaced(program, pattern, written("_"));
    }
  }
}

/** Matches an item of a display against its own pattern, so that `match (a, b): case [P, Q]` becomes `match a: case P`. */
export function* narrowSubjects(program: Program): Iterable<Program> {
  for (const { subject, cases } of nodesOf(program, "match")) {
    const items = subject.kind === "tuple" || subject.kind === "list" ? subject.items : [];
    for (const [index, item] of items.entries()) {
      const patterns = cases.map(
        ({ pattern }) => [pattern, subpatternsOf(pattern)[index] ?? pattern] as const,
      );
      yield edited(program, [[subject, item], ...patterns]);
    }
  }
}
