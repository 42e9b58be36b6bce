/** `classmethod` and `staticmethod`. */
import { facts } from "../../versions/facts.js";
import { findAttribute, getAttribute, setAttribute } from "../attributes/access.js";
import { builtInDictField, instanceDict } from "../attributes/instances.js";
import {
  type Args,
  type Kwargs,
  None,
  PyObject,
  type PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import type { PyDict } from "../dict.js";
import { attributeError, runtimeError } from "../errors.js";
import { type Field, implement } from "../native/definitions.js";
import { expectPositional } from "../native/signatures.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { isTrue } from "../protocols/conversion.js";
import { repr } from "../protocols/text.js";
import { PyMethod } from "./method.js";

export class FunctionWrapper extends PyObject {
  constructor(
    type: PyType,
    public wrapped: Value | undefined,
  ) {
    super(type);
  }
}

/** _PyObject_IsAbstract */
export function isAbstract(value: Value | undefined): boolean {
  return value !== undefined && isTrue(findAttribute(value, "__isabstractmethod__") ?? false);
}

/** cm_set_callable and functools_wraps */
function wrap(wrapper: FunctionWrapper, wrapped: Value): FunctionWrapper {
  if (facts.wrappersAreSetByNew && wrapper.wrapped === wrapped) return wrapper;
  wrapper.wrapped = wrapped;
  for (const name of facts.attributesThatWrappersCopy) {
    const value = findAttribute(wrapped, name);
    if (value !== undefined) setAttribute(wrapper, name, value);
  }
  return wrapper;
}

/** descriptor_get_wrapped_attribute: copied on first use, since reading it may run code. */
function lazilyCopied(name: string): Field<FunctionWrapper> {
  const dictOf = (self: FunctionWrapper) => instanceDict(self) as PyDict;
  return {
    get: (self) =>
      dictOf(self).get(name) ?? dictOf(self).setDefault(name, getAttribute(self.wrapped ?? None, name)),
    set(self, value) {
      if (value !== undefined) dictOf(self).set(name, value);
      else if (dictOf(self).delete(name) === undefined) {
        throw attributeError(`'${typeName(self)}' object has no attribute '${name}'`);
      }
    },
  };
}

type Binder = (wrapped: Value, owner: Value) => Value;

function implementWrapper(name: "classmethod" | "staticmethod", bindWrapped: Binder): void {
  const argument = (args: Args, kwargs: Kwargs) => expectPositional(name, args, kwargs, 1, 1)[0] as Value;
  implement<FunctionWrapper>(types[name], {
    slots: {
      new(type, args, kwargs) {
        if (facts.wrappersAreSetByNew)
          return wrap(new FunctionWrapper(type, undefined), argument(args, kwargs));
        return new FunctionWrapper(type, facts.wrappersStartWithNone ? None : undefined);
      },
      init(self, args, kwargs) {
        wrap(self, argument(args, kwargs));
      },
      descriptorGet({ wrapped }, instance, owner) {
        if (wrapped === undefined) throw runtimeError(`uninitialized ${name} object`);
        return bindWrapped(wrapped, owner ?? typeOf(instance as Value));
      },
      call: ({ wrapped }, args, kwargs) => call(wrapped ?? None, args, kwargs),
      repr: ({ wrapped }) => `<${name}(${wrapped === undefined ? "<NULL>" : repr(wrapped)})>`,
    },
    fields: {
      __func__: ({ wrapped }) => wrapped ?? None,
      __wrapped__: ({ wrapped }) => wrapped ?? None,
      __isabstractmethod__: ({ wrapped }) => isAbstract(wrapped),
      __dict__: builtInDictField(),
      __annotations__: lazilyCopied("__annotations__"),
      __annotate__: lazilyCopied("__annotate__"),
    },
  });
}

implementWrapper("staticmethod", (wrapped) => {
  decided("staticmethod.unwrapped", typeOf(wrapped));
  return wrapped;
});

/** cm_descr_get */
implementWrapper("classmethod", (wrapped, owner) => {
  const get = facts.classMethodChains && typeOf(wrapped).slots.descriptorGet;
  decided(get ? "classmethod.chained" : "classmethod.bound", typeOf(wrapped));
  return get
    ? get(wrapped, owner, facts.chainedClassMethodPassesOwner ? owner : undefined)
    : new PyMethod(wrapped, owner);
});
