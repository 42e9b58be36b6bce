/** The iteration that `for` and the clauses of comprehensions share, with or without `async`. */

import type { Clause } from "../../program/syntax.js";
import { types, type Value } from "../model/core.js";
import { suppressing } from "../model/errors.js";
import { awaitableForNext, startAsyncLoop } from "../model/protocols/awaiting.js";
import { getIterator, next } from "../model/protocols/iteration.js";
import { assign } from "./assignment.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";
import { waitOn } from "./suspension.js";

type Header = Omit<Clause, "conditions">;

/** GET_ITER or GET_AITER */
export function startLoop(
  header: Header,
  env: Environment,
  iterable = evaluate(header.iterable, env),
): Value {
  const iterator = env.once(header.isAsync ? startAsyncLoop : getIterator, iterable);
  env.journal?.hold(iterator);
  return iterator;
}

/** FOR_ITER. Tells whether the iterator had another item. */
export function assignNext({ target, isAsync }: Header, iterator: Value, env: Environment): boolean {
  const item = isAsync ? env.once(awaitNext, iterator, env) : env.once(next, iterator);
  if (item !== undefined) assign(target, item, env);
  return item !== undefined;
}

/** From GET_ANEXT to END_ASYNC_FOR */
function awaitNext(iterator: Value, env: Environment): Value | undefined {
  return suppressing(types.StopAsyncIteration, () => waitOn(env.once(awaitableForNext, iterator), env));
}
