import { boundNames, targetsOf } from "../../program/bindings.js";
import type { Program, StatementOf } from "../../program/syntax.js";
import { isLiteral, type Node, someNode } from "../../program/walk.js";
import { isCallOf } from "./tree/inspect.js";
import { needsOf } from "./tree/scope.js";
import { nodesOf } from "./tree/sites.js";

const ITEM_HOOKS = ["__next__", "__anext__", "__getitem__"];
const CONSUMERS = "list tuple set frozenset dict sorted sum min max any all bytes".split(" ");

/** Whether a program looks as if it never ends. Such a candidate costs a whole timeout, not one run. */
export function looksEndless(program: Program): boolean {
  const functions = nodesOf(program, "function");
  const hasEndlessIterator = functions.some(
    (hook) => ITEM_HOOKS.includes(hook.name) && !someNode(hook.body, mayRaise),
  );
  return (hasEndlessIterator && someNode(program, iterates)) || nodesOf(program, "while").some(hasNoExit);
}

function mayRaise(node: Node): boolean {
  return (
    node.kind === "raise" || node.kind === "subscript" || (node.kind === "call" && !isCallOf(node, "print"))
  );
}

function iterates(node: Node): boolean {
  if (node.kind === "compare") return node.comparisons.some(({ operator }) => operator.endsWith("in"));
  if (node.kind === "for") return !isCallOf(node.iterable, "range");
  return "clauses" in node || isCallOf(node, ...CONSUMERS);
}

function hasNoExit({ test, body }: StatementOf<"while">): boolean {
  if (someNode(body, ({ kind }) => kind === "break" || kind === "return" || kind === "raise")) return false;
  if (isLiteral(test)) return true;
  const assigned = boundNames(body);
  const mayChangeObjects = (node: Node) =>
    mayRaise(node) || targetsOf(node).some(({ kind }) => kind !== "name");
  return (
    !needsOf(test).some(({ name }) => assigned.has(name)) &&
    !someNode(body, mayChangeObjects) &&
    !someNode(test, mayRaise)
  );
}
