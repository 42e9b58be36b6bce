/** A returned value as the StopIteration that carries it, and back. */

import { facts } from "../../versions/facts.js";
import { None, types, type Value } from "../core.js";
import { isError, newError, PyException } from "../errors.js";
import { thread } from "../thread.js";
import type { Sent } from "./body.js";

/** _PyGen_SetStopIterationValue. A tuple or an exception is one argument like any other. */
export function stopIteration(value: Value): PyException {
  const error = new PyException(
    types.StopIteration,
    value !== None || facts.stopValueIsMadeByCall ? [value] : [],
  );
  const context = facts.stopValueIsMadeByCall ? undefined : thread.handled;
  return Object.assign(error, { fields: { value }, context });
}

/** gen_send_ex, which raises a bare StopIteration for `None`. */
export function yieldedOrStop({ value, hasReturned }: Sent): Value {
  if (hasReturned) throw value === None ? newError(types.StopIteration) : stopIteration(value);
  return value;
}

/** _PyGen_FetchStopIterationValue. `advance` may also give `undefined` for the end. */
export function catchingStop(advance: () => Value | undefined): Sent {
  try {
    const value = advance();
    return { value: value ?? None, hasReturned: value === undefined };
  } catch (thrown) {
    if (!isError(thrown, types.StopIteration)) throw thrown;
    return { value: thrown.fields.value ?? None, hasReturned: true };
  }
}
