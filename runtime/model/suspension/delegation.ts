/** What `yield from` and `await` ask of the iterator that they wait on. */

import { facts } from "../../versions/facts.js";
import { findAttribute } from "../attributes/access.js";
import { type Args, None, typeOf, types, type Value } from "../core.js";
import { caught, suppressing } from "../errors.js";
import { decided } from "../observer.js";
import { call, callAttribute } from "../protocols/call.js";
import { notIterable } from "../protocols/iteration.js";
import { repr } from "../protocols/text.js";
import type { Sent } from "./body.js";
import { PyGenerator } from "./generator.js";
import { catchingStop, yieldedOrStop } from "./stop-iteration.js";

/** PyIter_Send. `__next__` is found on the type, but `send` is an ordinary attribute. */
export function sendToDelegate(delegate: Value, value: Value): Sent {
  if (delegate instanceof PyGenerator) return delegate.send(value);
  const { next } = typeOf(delegate).slots;
  if (value === None && next) return catchingStop(() => next(delegate));
  if (value === None && !facts.delegationFallsBackOnSend) throw notIterable(delegate);
  decided("delegate.send", typeOf(delegate), "send");
  return catchingStop(() => callAttribute(delegate, "send", value));
}

/** The delegate's `throw`, if it has one. */
export function findThrow(delegate: Value, closesDelegate: boolean): ((args: Args) => Sent) | undefined {
  // A generator that has ended lets a thrown StopIteration out, and that counts as its result.
  if (delegate instanceof PyGenerator)
    return (args) => catchingStop(() => yieldedOrStop(delegate.throw(args, closesDelegate)));
  const method = findAttribute(delegate, "throw");
  decided(method === undefined ? "delegate.no-throw" : "delegate.throw", typeOf(delegate), "throw");
  return method === undefined ? undefined : (args) => catchingStop(() => call(method, args));
}

/** gen_close_iter */
export function closeDelegate(delegate: Value): void {
  decided("delegate.close", typeOf(delegate), "close");
  if (delegate instanceof PyGenerator) delegate.close();
  else {
    const method = findClose(delegate);
    if (method !== undefined) call(method);
  }
}

/** A failure to read `close` is only reported on stderr, with the `repr` of the delegate. */
function findClose(delegate: Value): Value | undefined {
  try {
    return findAttribute(delegate, "close");
  } catch (thrown) {
    caught(thrown);
    suppressing(types.BaseException, repr, delegate);
    return undefined;
  }
}
