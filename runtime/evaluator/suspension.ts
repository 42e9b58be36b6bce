/** `yield`, `yield from` and `await`, and the generators whose frames run them. */

import type { Expression } from "../../program/syntax.js";
import { None, typeOf, types, type Value } from "../model/core.js";
import { isError, runtimeError } from "../model/errors.js";
import { decided } from "../model/observer.js";
import { getAwaitable } from "../model/protocols/awaiting.js";
import { getIterator } from "../model/protocols/iteration.js";
import { refusal } from "../model/refusals.js";
import { type Resumption, Suspension } from "../model/suspension/body.js";
import { sendToDelegate } from "../model/suspension/delegation.js";
import { type GeneratorKind, type Origin, PyGenerator } from "../model/suspension/generator.js";
import { facts } from "../versions/facts.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";
import { Journal } from "./journal.js";

/** RETURN_GENERATOR */
export function makeGenerator(
  kind: GeneratorKind,
  origin: Origin,
  env: Environment,
  body: (env: Environment) => Value,
): PyGenerator {
  const journal = new Journal();
  env.generatorKind = kind;
  return new PyGenerator(kind, origin, {
    resume(resumption) {
      journal.replay(resumption);
      env.journal = journal;
      try {
        return env.run(body);
      } catch (thrown) {
        if (thrown instanceof Suspension) return thrown;
        throw thrown;
      } finally {
        env.journal = undefined;
      }
    },
    heldValues: () => [env.variables(), journal.heldValues()],
  });
}

/** YIELD_VALUE */
export function yieldValue(value: Value, env: Environment): Value {
  const resumption = env.journal?.takeResumption();
  if (!resumption) throw new Suspension(value);
  if (resumption.kind === "throw") throw resumption.error;
  return resumption.value;
}

export function yieldFrom(operand: Expression, env: Environment): Value {
  // The compiler makes a tuple of a list that is only iterated.
  const isFolded =
    facts.delegatedListsAreFolded &&
    operand.kind === "list" &&
    operand.items.every(({ kind }) => kind !== "starred");
  const iterable = evaluate(isFolded ? { ...operand, kind: "tuple" } : operand, env);
  const iterator = env.once(iteratorToYieldFrom, iterable, env);
  const isBare = facts.delegationIndexes.includes(typeOf(iterable).name) && !typeOf(iterable).isHeap;
  return waitOn(iterator, env, isBare ? iterable : iterator);
}

/** GET_YIELD_FROM_ITER */
function iteratorToYieldFrom(iterable: Value, env: Environment): Value {
  if (typeOf(iterable) !== types.coroutine) return getIterator(iterable);
  if (env.generatorKind === "iterable coroutine") return iterable;
  throw refusal(
    "delegate.coroutine",
    types.coroutine,
    "",
    "cannot 'yield from' a coroutine object in a non-coroutine generator",
  );
}

/** `source` is the method of a context manager that gave the value, if one did. */
export function awaitValue(value: Value, env: Environment, source?: string): Value {
  return env.once(() => waitOn(env.once(iteratorToAwait, value, source), env));
}

/** GET_AWAITABLE */
function iteratorToAwait(value: Value, source: string | undefined): Value {
  const iterator = getAwaitable(value, source);
  if (iterator instanceof PyGenerator && iterator.kind === "coroutine" && iterator.delegate !== undefined) {
    decided("coroutine.reused", iterator.type);
    throw runtimeError("coroutine is being awaited already");
  }
  return iterator;
}

const START: Resumption = { kind: "send", value: None };

/** The loop round SEND. `delegate` is what a program sees, and what is asked for `send` and `throw`. */
export function waitOn(iterator: Value, env: Environment, delegate = iterator): Value {
  const resumption = env.journal?.takeResumption() ?? START;
  if (resumption.kind === "delegate-returned") return delegateResult(delegate, resumption.value);
  if (resumption.kind === "throw") {
    const { error } = resumption;
    if (!facts.thrownStopEndsDelegation || !isError(error, types.StopIteration)) throw error;
    return delegateResult(delegate, error.fields.value ?? None);
  }
  const { value, hasReturned } = sendToDelegate(
    resumption.value === None ? iterator : delegate,
    resumption.value,
  );
  if (hasReturned) return delegateResult(delegate, value);
  throw new Suspension(value, delegate);
}

function delegateResult(delegate: Value, value: Value): Value {
  if (value !== None) decided("delegate.result", typeOf(delegate));
  return value;
}
