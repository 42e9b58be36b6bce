import type { Clause, ExpressionOf } from "../../program/syntax.js";
import { None, PyList, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { holding } from "../model/lifetimes.js";
import { getIterator } from "../model/protocols/iteration.js";
import { thread } from "../model/thread.js";
import { PySet } from "../values/set-algebra.js";
import { facts } from "../versions/facts.js";
import { Environment } from "./environment.js";
import { evaluate, holdsTrue } from "./expressions.js";
import { assignNext, startLoop } from "./loops.js";
import { awaitValue, makeGenerator, yieldValue } from "./suspension.js";
import { isInlined } from "./variables.js";

type Comprehension = ExpressionOf<"comprehension" | "dictComprehension">;

const NAMES = { list: "<listcomp>", set: "<setcomp>", dict: "<dictcomp>", generator: "<genexpr>" };

export function evaluateComprehension(node: Comprehension, outer: Environment): Value {
  const name = NAMES[node.kind === "comprehension" ? node.form : "dict"];
  const qualifiedName = outer.prefix + name;
  const first = node.clauses[0] as Clause;
  const iterable = evaluate(first.iterable, outer);
  const iterator = startLoop(first, outer, iterable);
  const argument = name === NAMES.generator && facts.generatorExpressionsTakeIterable ? iterable : iterator;
  const scope = outer.scope.child(node);
  const env = outer.once(() =>
    outer.nest(scope, isInlined(scope) ? outer.prefix : `${qualifiedName}.`, [argument]),
  );
  env.hasSelf = true;
  const body = () => produce(node, iterator, env);

  if (isInlined(scope)) return runInline(env, outer, body);
  const kind = scope.generatorKind();
  if (!kind) return env.run(body);
  const generator = outer.once(makeGenerator, kind, { name, qualifiedName }, env, body);
  return kind === "coroutine" ? awaitValue(generator, outer) : generator;
}

/** An inlined comprehension has variables of its own, but no frame. If it awaits, the frame round it waits. */
function runInline(env: Environment, outer: Environment, body: () => Value): Value {
  const frame = thread.frame instanceof Environment ? thread.frame : outer;
  if (env.scope.isAsync) env.journal = outer.journal;
  const around = frame.inlined;
  frame.inlined = [...around, env];
  try {
    return holding(env.heldValues(), body);
  } finally {
    frame.inlined = around;
  }
}

function produce(node: Comprehension, given: Value, env: Environment): Value {
  const iteratesAgain = facts.comprehensionsIterateTwice && !node.clauses[0]?.isAsync;
  const iterator = iteratesAgain ? env.once(getIterator, given) : given;
  const forEach = (action: () => unknown) => runClauses(node.clauses, 0, iterator, env, action);
  if (node.kind === "dictComprehension") {
    const dict = env.once(() => new PyDict());
    forEach(() => dict.set(evaluate(node.key, env), evaluate(node.value, env)));
    return dict;
  }
  switch (node.form) {
    case "list": {
      const list = env.once(() => new PyList([]));
      forEach(() => list.items.push(evaluate(node.element, env)));
      return list;
    }
    case "set": {
      const set = env.once(() => new PySet(types.set));
      forEach(() => set.add(evaluate(node.element, env)));
      return set;
    }
    case "generator":
      forEach(() => yieldValue(evaluate(node.element, env), env));
      return None;
  }
}

/** Runs `action` each time that the targets are bound to values which pass every condition. */
function runClauses(
  clauses: readonly Clause[],
  depth: number,
  iterator: Value,
  env: Environment,
  action: () => unknown,
): void {
  const clause = clauses[depth] as Clause;
  const inner = clauses[depth + 1];
  env.repeat(() => {
    if (!assignNext(clause, iterator, env)) return "exhausted";
    if (!clause.conditions.every((condition) => holdsTrue(condition, env))) return undefined;
    if (inner) runClauses(clauses, depth + 1, startLoop(inner, env), env, action);
    else action();
    return undefined;
  });
}
