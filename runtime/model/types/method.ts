import { messages } from "../../versions/facts.js";
import { findAttribute, getAttribute } from "../attributes/access.js";
import { bind, lookUp } from "../attributes/lookup.js";
import { type Name, None, PyObject, textOf, types, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { hashAddress } from "../identity.js";
import { implement } from "../native/definitions.js";
import { expectPositional } from "../native/signatures.js";
import { decided } from "../observer.js";
import { call, isCallable } from "../protocols/call.js";
import { equalityOnly, hash, isEqual } from "../protocols/comparison.js";
import { repr } from "../protocols/text.js";
import type { RuleName } from "../rules.js";
import { isIdentical } from "../sameness.js";

/** A bound method: any callable, with its first argument fixed. */
export class PyMethod extends PyObject {
  constructor(
    readonly callable: Value,
    readonly self: Value,
  ) {
    super(types.method);
  }
}

/** method_getattro: what the method type lacks is read from the function. */
function getMethodAttribute(method: PyMethod, name: Name): Value {
  const own = lookUp(method.type, name);
  decided(own === undefined ? "get.method-forwards" : "get.method-own", method.type, name);
  return own === undefined ? getAttribute(method.callable, name) : bind(own, method, method.type);
}

function byRule<Rest extends Value[], Result>(
  rule: RuleName,
  operate: (method: PyMethod, ...rest: Rest) => Result,
) {
  return (method: PyMethod, ...rest: Rest): Result => {
    decided(rule, method.type);
    return operate(method, ...rest);
  };
}

implement<PyMethod>(types.method, {
  slots: {
    new(_, args, kwargs) {
      const [callable, self] = expectPositional("method", args, kwargs, 2, 2) as [Value, Value];
      if (!isCallable(callable)) throw typeError("first argument must be callable");
      if (self === None) throw typeError(messages.methodOfNone());
      return new PyMethod(callable, self);
    },
    call: ({ callable, self }, args, kwargs) => call(callable, [self, ...args], kwargs),
    getAttribute: getMethodAttribute,
    descriptorGet: (method) => method,
    repr({ callable, self }) {
      const name = findAttribute(callable, "__qualname__") ?? findAttribute(callable, "__name__");
      return `<bound method ${textOf(name) ?? "?"} of ${repr(self)}>`;
    },
    hash: byRule("method.hash", ({ callable, self }) => hashAddress(self) ^ hash(callable)),
    compare: equalityOnly(
      PyMethod,
      byRule(
        "method.equal",
        (a, b: PyMethod) => isEqual(a.callable, b.callable) && isIdentical(a.self, b.self),
      ),
    ),
  },
  fields: {
    __func__: ({ callable }) => callable,
    __self__: ({ self }) => self,
    __doc__: ({ callable }) => getAttribute(callable, "__doc__"),
  },
});
