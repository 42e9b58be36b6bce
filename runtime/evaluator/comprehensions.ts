import type { Clause, ExpressionOf } from "../../program/syntax.js";
import { PyList, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { holding } from "../model/lifetimes.js";
import { getIterator } from "../model/protocols/iteration.js";
import { thread } from "../model/thread.js";
import { GeneratorObject } from "../values/generator.js";
import { PySet } from "../values/set.js";
import { facts } from "../versions/facts.js";
import { assignNext } from "./assignment.js";
import { Environment } from "./environment.js";
import { evaluate, holdsTrue } from "./expressions.js";
import { isInlined } from "./variables.js";

type Comprehension = ExpressionOf<"comprehension" | "dictComprehension">;

const NAMES = { list: "<listcomp>", set: "<setcomp>", dict: "<dictcomp>", generator: "<genexpr>" };

export function evaluateComprehension(node: Comprehension, outer: Environment): Value {
  const form = node.kind === "comprehension" ? node.form : "dict";
  const qualifiedName = outer.prefix + NAMES[form];
  const iterator = getIterator(evaluate((node.clauses[0] as Clause).iterable, outer));
  const env = outer.nest(outer.scope.child(node), isInlined(node) ? outer.prefix : `${qualifiedName}.`, [
    iterator,
  ]);
  env.hasSelf = true;
  const rounds = bindEach(node.clauses, 0, iterator, env);

  if (node.kind === "comprehension" && form === "generator") {
    const advance = () => env.run(() => (rounds.next().done ? undefined : evaluate(node.element, env)));
    return new GeneratorObject(qualifiedName, advance);
  }
  if (!isInlined(node)) return env.run(() => collect(node, rounds, env));
  const frame = thread.frame instanceof Environment ? thread.frame : outer;
  frame.inlinedDepth++;
  try {
    return holding(env.heldValues(), () => collect(node, rounds, env));
  } finally {
    frame.inlinedDepth--;
  }
}

/** Pauses each time that the targets are bound to values which pass every condition. */
function* bindEach(
  clauses: readonly Clause[],
  depth: number,
  given: Value,
  env: Environment,
): Generator<void> {
  const { target, conditions } = clauses[depth] as Clause;
  const inner = clauses[depth + 1];
  const iterator = depth === 0 && facts.comprehensionsIterateTwice ? getIterator(given) : given;
  while (assignNext(target, iterator, env)) {
    if (!conditions.every((condition) => holdsTrue(condition, env))) continue;
    if (inner) yield* bindEach(clauses, depth + 1, getIterator(evaluate(inner.iterable, env)), env);
    else yield;
  }
}

function collect(node: Comprehension, rounds: Iterable<void>, env: Environment): Value {
  if (node.kind === "dictComprehension") {
    const dict = new PyDict();
    for (const _ of rounds) dict.set(evaluate(node.key, env), evaluate(node.value, env));
    return dict;
  }
  if (node.form === "list") {
    const items: Value[] = [];
    for (const _ of rounds) items.push(evaluate(node.element, env));
    return new PyList(items);
  }
  const set = new PySet(types.set);
  for (const _ of rounds) set.add(evaluate(node.element, env));
  return set;
}
