import { featuresOf } from "../../generators/features.js";
import type { Program } from "../../program/syntax.js";
import { type Node, walk } from "../../program/walk.js";
import type { Difference } from "../compare/comparison.js";

// A need is a feature, or one of the finer marks below. A shrunk case has lost all that it can lose, so
// what it still uses is what its fault needs.

const INHERITANCE = "inheritance";
const DELETION = "deletion";

/** Hooks that share a feature, though a fault in one is seldom a fault in another. */
const DISTINCT_HOOKS =
  /^__(get|set|delete|new|init|setattr|delattr|len|getitem|setitem|delitem|contains|repr|str|format|eq|ne)__$/;
const REFLECTED_HOOK = /^__r(add|sub|mul|matmul|truediv|floordiv|mod|divmod|pow|lshift|rshift|and|xor|or)__$/;

/** What the program uses of the object model. */
export function needsOf(program: Program): Set<string> {
  const needs = new Set<string>(featuresOf(program));
  walk(program, (node) => noteNeeds(node, needs));
  return needs;
}

/** The steps that lead to the difference, and the differing step itself. */
export function upTo({ steps }: Program, { step }: Difference): Program {
  return { steps: steps.slice(0, step + 1) };
}

function noteNeeds(node: Node, needs: Set<string>): void {
  if (node.kind === "class" && node.bases.length > 0) needs.add(INHERITANCE);
  if (node.kind === "delete" || (node.kind === "name" && node.name === "delattr")) needs.add(DELETION);
  const word = node.kind === "str" ? node.value : "name" in node ? node.name : "";
  if (DISTINCT_HOOKS.test(word)) needs.add(word);
  else if (REFLECTED_HOOK.test(word)) needs.add("reflection");
}
