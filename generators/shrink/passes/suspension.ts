import { call, term } from "../../../program/build.js";
import type { Expression, ExpressionOf, Program, Statement } from "../../../program/syntax.js";
import { rewrite } from "../../../program/walk.js";
import { omit, replaced } from "../tree/edit.js";
import { isCallOf } from "../tree/inspect.js";
import { nodesOf } from "../tree/sites.js";

/** Makes plain functions of generators and coroutines, or else generators of coroutines. */
export function* simplifySuspensions(program: Program): Iterable<Program> {
  for (const definition of nodesOf(program, "function")) {
    const plain = rewrite(withoutAsync(definition), {
      statement: withoutAsync,
      expression: withoutSuspension,
    });
    if (plain !== definition) yield replaced(program, definition, plain);
  }
  if (nodesOf(program, "await").length > 0)
    yield rewrite(program, { statement: withoutAsync, expression: withYieldForAwait });
  for (const node of nodesOf(program, "yieldFrom"))
    yield replaced(program, node, { kind: "yield", value: term(1) });
}

function withoutAsync(node: Statement): Statement {
  return "isAsync" in node ? omit(node, "isAsync") : node;
}

function withoutSuspension(node: Expression): Expression {
  const suspends = node.kind === "yield" || node.kind === "yieldFrom" || node.kind === "await";
  return suspends ? (node.value ?? term(null)) : node;
}

/** What is made only to be awaited mostly suspends just once. */
function withYieldForAwait(node: Expression): Expression {
  if (node.kind !== "await") return node;
  return node.value.kind === "call"
    ? { kind: "yield", value: term(1) }
    : { kind: "yieldFrom", value: node.value };
}

/** `g.send(None)` becomes `next(g)`, and a loop that only resumes `g` becomes `list(g)`. */
export function* resumeByIteration(program: Program): Iterable<Program> {
  for (const loop of nodesOf(program, "for")) {
    const [resumed] = nodesOf(loop.body, "call").flatMap((node) => resumedBy(node) ?? []);
    if (resumed && isCallOf(loop.iterable, "range"))
      yield replaced(program, loop, { kind: "expression", value: call("print", call("list", resumed)) });
  }
  for (const node of nodesOf(program, "call")) {
    const resumed = resumedBy(node);
    if (resumed) yield replaced(program, node, call("next", resumed));
  }
}

function resumedBy({ callee, args }: ExpressionOf<"call">): Expression | undefined {
  return callee.kind === "attribute" && callee.name === "send" && args[0]?.kind === "none"
    ? callee.object
    : undefined;
}
