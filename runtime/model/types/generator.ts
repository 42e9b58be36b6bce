/** What a program can see of generators and coroutines. */

import { facts } from "../../versions/facts.js";
import { type Args, None, PyObject, types, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { at } from "../identity.js";
import { type Definition, implement, unsupported } from "../native/definitions.js";
import {
  expectPositional,
  type Native,
  noArguments,
  oneArgument,
  refuseKeywordsAsVarargs,
} from "../native/signatures.js";
import { str } from "../protocols/text.js";
import type { PyGenerator } from "../suspension/generator.js";
import { yieldedOrStop } from "../suspension/stop-iteration.js";
import { nameField } from "./function.js";

/** The three methods by which anything that suspends is driven. */
export interface Resumable<Self> {
  send(self: Self, value: Value): Value;
  throw(self: Self, args: Args): Value;
  close(self: Self): Value;
}

/** A method that takes an exception in up to three parts. */
export function takingException<Self>(run: (self: Self, args: Args) => Value): Native<Self> {
  return (self, args, kwargs, callee) => {
    if (kwargs && facts.throwIsFastCall) throw typeError(`${callee.label()} takes no keyword arguments`);
    refuseKeywordsAsVarargs(callee, kwargs);
    return run(self, args);
  };
}

export function checkedException(name: string, args: Args): Args {
  return expectPositional(name, args, undefined, 1, 3);
}

export function resumableMethods<Self>(resumable: Resumable<Self>): Definition<Self>["methods"] {
  return {
    send: oneArgument(resumable.send),
    throw: takingException(resumable.throw),
    close: noArguments(resumable.close),
  };
}

/** An iterator whose `__next__` is `send(None)`. */
export function resumableIterator<Self extends Value>(resumable: Resumable<Self>): Definition<Self> {
  return {
    slots: { iter: (self) => self, next: (self) => resumable.send(self, None) },
    methods: resumableMethods(resumable),
  };
}

const GENERATOR: Resumable<PyGenerator> = {
  send: (self, value) => yieldedOrStop(self.send(value)),
  throw: (self, args) => yieldedOrStop(self.throw(checkedException("throw", args))),
  close: (self) => self.close(),
};

function stateOf(self: PyGenerator): PyGenerator["state"] {
  self.dependOnDelegators();
  return self.state;
}

for (const [type, prefix, delegate, statePrefix] of [
  [types.generator, "gi", "yieldfrom", "GEN"],
  [types.coroutine, "cr", "await", "CORO"],
  [types.async_generator, "ag", "await", "AGEN"],
] as const) {
  implement<PyGenerator>(type, {
    slots: { repr: (self) => `<${type.name} object ${str(self.qualifiedName)} ${at(self)}>` },
    fields: {
      __name__: nameField("__name__", "name"),
      __qualname__: nameField("__qualname__", "qualifiedName"),
      [`${prefix}_running`]: (self) =>
        type === types.async_generator ? self.isAwaited : stateOf(self) === "running",
      [`${prefix}_suspended`]: (self) => stateOf(self) === "suspended",
      [`${prefix}_state`]: (self) => `${statePrefix}_${stateOf(self).toUpperCase()}`,
      [`${prefix}_${delegate}`]: (self) => (stateOf(self) === "closed" ? None : (self.delegate ?? None)),
      [`${prefix}_code`]: (self) => self.code ?? unsupported(`the code of ${self.qualifiedName}`)(),
      [`${prefix}_frame`](self) {
        self.frame ??= new PyObject(types.frame);
        return stateOf(self) === "closed" && !self.keepsFrame ? None : self.frame;
      },
    },
  });
}

implement<PyGenerator>(types.generator, {
  slots: {
    iter: (self) => self,
    next(self) {
      const sent = self.send(None);
      return sent.hasReturned && sent.value === None ? undefined : yieldedOrStop(sent);
    },
  },
  methods: resumableMethods(GENERATOR),
});

/** What `coroutine.__await__()` gives, since a coroutine itself is no iterator. */
class CoroutineWrapper extends PyObject {
  constructor(readonly coroutine: PyGenerator) {
    super(types.coroutine_wrapper);
  }
}

implement<PyGenerator>(types.coroutine, {
  slots: { await: (self) => new CoroutineWrapper(self) },
  methods: resumableMethods(GENERATOR),
  fields: { cr_origin: () => None },
});

implement(
  types.coroutine_wrapper,
  resumableIterator<CoroutineWrapper>({
    send: ({ coroutine }, value) => GENERATOR.send(coroutine, value),
    throw: ({ coroutine }, args) => GENERATOR.throw(coroutine, args),
    close: ({ coroutine }) => coroutine.close(),
  }),
);
