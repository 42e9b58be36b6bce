/** `aiter` and `anext`. */

import { type Args, PyObject, PyTuple, typeName, typeOf, types, type Value } from "../model/core.js";
import { isError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { type Native, oneArgument, positional } from "../model/native/signatures.js";
import { getAwaitable } from "../model/protocols/awaiting.js";
import { callAttribute } from "../model/protocols/call.js";
import { wrongResult } from "../model/protocols/conversion.js";
import { lacking } from "../model/refusals.js";
import { stopIteration } from "../model/suspension/stop-iteration.js";
import { resumableMethods } from "../model/types/generator.js";
import { messages } from "../versions/facts.js";

/** What `anext` gives if it has a default. */
class AwaitableWithDefault extends PyObject {
  constructor(
    private readonly awaitable: Value,
    private readonly fallback: Value,
  ) {
    super(types.anext_awaitable);
  }

  /** anextawaitable_getiter, which asks `__await__` afresh at every step. */
  drive<Result>(action: (iterator: Value) => Result): Result {
    const given = getAwaitable(this.awaitable);
    const iterator = typeOf(given) === types.coroutine ? callAttribute(given, "__await__") : given;
    try {
      return action(iterator);
    } catch (thrown) {
      throw isError(thrown, types.StopAsyncIteration) ? stopIteration(this.fallback) : thrown;
    }
  }

  /** anextawaitable_proxy */
  forward(method: string, args: Args): Value {
    return this.drive((iterator) => callAttribute(iterator, method, ...args));
  }
}

implement<AwaitableWithDefault>(types.anext_awaitable, {
  slots: {
    await: (self) => self,
    iter: (self) => self,
    next: (self) => self.drive((iterator) => typeOf(iterator).slots.next?.(iterator)),
  },
  methods: resumableMethods({
    // PyObject_CallMethod takes a lone tuple for all of the arguments.
    send: (self, value) => self.forward("send", value instanceof PyTuple ? value.items : [value]),
    throw: (self, args) => self.forward("throw", args),
    close: (self) => self.forward("close", []),
  }),
});

export const ASYNC_ITERATION_FUNCTIONS: Record<string, Native<never>> = {
  aiter: oneArgument((_, iterable) => {
    const slot = typeOf(iterable).slots.aiter;
    if (!slot)
      throw lacking(iterable, "__aiter__", `'${typeName(iterable)}' object is not an async iterable`);
    const iterator = slot(iterable);
    if (!typeOf(iterator).slots.anext)
      throw wrongResult("__aiter__", messages.aiterResult, iterable, iterator);
    return iterator;
  }),
  anext: positional(1, 2, (_, iterator, fallback?: Value) => {
    const slot = typeOf(iterator).slots.anext;
    if (!slot)
      throw lacking(iterator, "__anext__", `'${typeName(iterator)}' object is not an async iterator`);
    const awaitable = slot(iterator);
    return fallback === undefined ? awaitable : new AwaitableWithDefault(awaitable, fallback);
  }),
};
