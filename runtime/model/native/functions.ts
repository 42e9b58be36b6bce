/** Built-in functions, and the method descriptors that bind into them. */

import { facts, messages } from "../../versions/facts.js";
import {
  Descriptor,
  hasType,
  isSubtype,
  None,
  PyObject,
  PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { typeError } from "../errors.js";
import { at, hashAddress } from "../identity.js";
import { decided } from "../observer.js";
import { functionLabel } from "../protocols/call.js";
import { equalityOnly } from "../protocols/comparison.js";
import { refusal } from "../refusals.js";
import { INTERNALS } from "../reruns/internals.js";
import { isIdentical } from "../sameness.js";
import { dispatchNew } from "../slots/dispatch.js";
import { thread } from "../thread.js";
import { implement, UnknownText } from "./definitions.js";
import { checkInstance, describe, qualifiedNameIn, qualifiedNameOf } from "./descriptors.js";
import type { Callee, Native } from "./signatures.js";

/** What a module's functions are bound to. Every run shares the functions, but has modules of its own. */
export class ModuleStandIn extends PyObject {
  constructor(readonly load: () => Value) {
    super(types.module);
  }
}

/** PyCFunctionObject. It has no `__get__`, so unlike a Python function it never binds. */
export class BuiltInFunction extends PyObject implements Callee {
  constructor(
    readonly name: string,
    readonly run: Native<never>,
    /** The instance of a method, which may be `None`, or the module of a function. */
    readonly self: Value,
    readonly module: Value = None,
    readonly doc: Value = new UnknownText(`${name}.__doc__`),
  ) {
    super(types.builtin_function_or_method);
  }

  label(): string {
    return functionLabel(this);
  }
}

/** METH_STATIC. It is named for its type, but does not show that as `__self__`. */
export class StaticBuiltIn extends BuiltInFunction {}

export class MethodDescriptor extends Descriptor implements Callee {
  constructor(
    type: PyType,
    owner: PyType,
    name: string,
    readonly run: Native<never>,
  ) {
    super(type, owner, name);
  }

  label(): string {
    return facts.qualifiedFunctionLabels ? functionLabel(this) : `${this.name}()`;
  }
}

/** The `__new__` of a built-in type. */
export function builtInConstructor(type: PyType): BuiltInFunction {
  return new BuiltInFunction("__new__", construct, type);
}

export function isBuiltInConstructor(value: Value): boolean {
  return value instanceof BuiltInFunction && value.run === construct;
}

/** tp_new_wrapper */
const construct: Native<PyType> = (type, [subtype, ...args], kwargs) => {
  if (subtype === undefined) throw typeError(`${type.name}.__new__(): not enough arguments`);
  if (!(subtype instanceof PyType)) {
    throw typeError(`${type.name}.__new__(X): X is not a type object (${typeName(subtype)})`);
  }
  const call = `${type.name}.__new__(${subtype.name})`;
  if (!isSubtype(subtype, type)) throw typeError(`${call}: ${subtype.name} is not a subtype of ${type.name}`);

  // Only the nearest built-in base knows how to lay an instance out.
  let builtIn = subtype;
  while (builtIn.base && builtIn.slots.new === dispatchNew) builtIn = builtIn.base;
  const allocate = builtIn.slots.new;
  if (allocate && allocate === type.slots.new) return allocate(subtype, args, kwargs);
  decided("construct.unsafe", subtype, "__new__");
  if (!allocate && facts.unsafeNewChecksInstantiable)
    throw typeError(`cannot create '${subtype.name}' instances`);
  throw typeError(`${call} is not safe, use ${builtIn.name}.__new__()`);
};

export function isMethod({ self }: BuiltInFunction): boolean {
  return !hasType(self, types.module);
}

implement<BuiltInFunction>(types.builtin_function_or_method, {
  slots: {
    repr: (callee) =>
      isMethod(callee)
        ? `<built-in method ${callee.name} of ${typeName(callee.self)} object ${at(callee.self)}>`
        : `<built-in function ${callee.name}>`,
    call: (callee, args, kwargs) => callee.run(callee.self as never, args, kwargs, callee),
    hash: ({ self, name }) => hashAddress(self) ^ hashAddress(name),
    compare: equalityOnly(BuiltInFunction, (a, b) => a.run === b.run && isIdentical(a.self, b.self)),
  },
  fields: {
    __name__: ({ name }) => name,
    __qualname__(callee) {
      if (!isMethod(callee)) return callee.name;
      const { self, name } = callee;
      return qualifiedNameIn(self instanceof PyType ? self : typeOf(self), name, "<method>.__class__");
    },
    __self__(callee) {
      const { self } = callee;
      if (callee instanceof StaticBuiltIn) return None;
      if (!(self instanceof ModuleStandIn)) return self;
      // The language reference says that it is None.
      return thread.choices.chooseIfPrivate<Value>(INTERNALS, self.load(), () => None);
    },
    __module__: ({ module }) => module,
    __doc__: ({ doc }) => doc,
  },
});

implement<MethodDescriptor>(types.method_descriptor, {
  slots: {
    repr: (self) => describe("method", self),
    descriptorGet(self, instance) {
      if (instance === undefined) return self;
      checkInstance(self, instance);
      return new BuiltInFunction(self.name, self.run, instance, None, self.doc);
    },
    call(self, args, kwargs) {
      const instance = args[0];
      if (instance === undefined) {
        const parts = { name: self.name, owner: self.owner.name, qualifiedName: qualifiedNameOf(self) };
        throw typeError(messages.unboundMethodNeedsArgument(parts));
      }
      checkInstance(self, instance);
      return self.run(instance as never, args.slice(1), kwargs, self);
    },
  },
});

/** classmethod_get in descrobject.c */
function bindToClass(
  { name, owner, run, doc }: MethodDescriptor,
  type: Value,
  complaint = messages.classMethodNeedsType,
) {
  if (!(type instanceof PyType))
    throw typeError(complaint({ name, owner: owner.name, given: typeName(type) }));
  if (!isSubtype(type, owner)) {
    throw refusal(
      "descriptor.wrong-type",
      owner,
      name,
      `descriptor '${name}' requires a subtype of '${owner.name}' but received '${type.name}'`,
    );
  }
  return new BuiltInFunction(name, run, type, None, doc);
}

implement<MethodDescriptor>(types.classmethod_descriptor, {
  slots: {
    repr: (self) => describe("method", self),
    descriptorGet: (self, instance, owner) => bindToClass(self, owner ?? typeOf(instance as Value)),
    call(self, [type, ...args], kwargs) {
      if (type === undefined) {
        throw typeError(`descriptor '${self.name}' of '${self.owner.name}' object needs an argument`);
      }
      const bound = bindToClass(self, type, messages.classMethodCallNeedsType);
      return self.run(type as never, args, kwargs, bound);
    },
  },
});
