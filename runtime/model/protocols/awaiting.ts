/** What `await`, `async for`, `aiter` and `anext` ask of an object. */

import { messages } from "../../versions/facts.js";
import { typeName, typeOf, type Value } from "../core.js";
import { caught, causedBy } from "../errors.js";
import { spend } from "../limits.js";
import { decided } from "../observer.js";
import { lacking, refusal } from "../refusals.js";
import { PyGenerator } from "../suspension/generator.js";
import { wrongResult } from "./conversion.js";

function isCoroutine(value: Value): boolean {
  return value instanceof PyGenerator && (value.kind === "coroutine" || value.kind === "iterable coroutine");
}

/** _PyCoro_GetAwaitableIter. `source` is the method of a context manager that gave the value, if one did. */
export function getAwaitable(value: Value, source?: string): Value {
  if (isCoroutine(value)) {
    decided("await.coroutine", typeOf(value));
    return value;
  }
  const slot = typeOf(value).slots.await;
  if (!slot) {
    const type = typeName(value);
    const message = source
      ? `'async with' received an object from ${source} that does not implement __await__: ${type}`
      : messages.notAwaitable({ type });
    throw lacking(value, "__await__", message);
  }
  const iterator = slot(value);
  if (isCoroutine(iterator)) throw wrongResult("__await__", messages.awaitResultIsCoroutine, value, iterator);
  if (!typeOf(iterator).slots.next) throw wrongResult("__await__", messages.awaitResult, value, iterator);
  return iterator;
}

/** GET_AITER */
export function startAsyncLoop(iterable: Value): Value {
  const slot = typeOf(iterable).slots.aiter;
  if (!slot) {
    const message = `'async for' requires an object with __aiter__ method, got ${typeName(iterable)}`;
    throw lacking(iterable, "__aiter__", message);
  }
  const iterator = slot(iterable);
  if (!typeOf(iterator).slots.anext) {
    const message = `'async for' received an object from __aiter__ that does not implement __anext__: ${typeName(iterator)}`;
    throw refusal("special.wrong-result", typeOf(iterable), "__aiter__", message);
  }
  return iterator;
}

/** GET_ANEXT */
export function awaitableForNext(iterator: Value): Value {
  const slot = typeOf(iterator).slots.anext;
  if (!slot) {
    const message = `'async for' requires an iterator with __anext__ method, got ${typeName(iterator)}`;
    throw lacking(iterator, "__anext__", message);
  }
  spend();
  const result = slot(iterator);
  try {
    return getAwaitable(result);
  } catch (thrown) {
    const cause = caught(thrown);
    const message = `'async for' received an invalid object from __anext__: ${typeName(result)}`;
    throw causedBy(cause, refusal("special.wrong-result", typeOf(iterator), "__anext__", message));
  }
}
