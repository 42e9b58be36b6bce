/** The special methods of built-in types, such as `int.__add__`, and their bound form. */

import {
  type Args,
  Descriptor,
  hasType,
  type Kwargs,
  PyObject,
  type PyType,
  typeName,
  types,
  type Value,
} from "../core.js";
import { typeError } from "../errors.js";
import { at, hashAddress } from "../identity.js";
import { equalityOnly } from "../protocols/comparison.js";
import { refusal } from "../refusals.js";
import { isIdentical } from "../sameness.js";
import type { Slot } from "../slots/slots.js";
import type { Wrapper } from "../slots/wrappers.js";
import { implement } from "./definitions.js";
import { checkInstance, describe, qualifiedNameOf } from "./descriptors.js";

export class SlotWrapper extends Descriptor {
  constructor(
    owner: PyType,
    name: string,
    readonly wrapper: Wrapper<never>,
    readonly wrapped: Slot,
  ) {
    super(types.wrapper_descriptor, owner, name);
  }
}

export class BoundSlotWrapper extends PyObject {
  constructor(
    readonly descriptor: SlotWrapper,
    readonly self: Value,
  ) {
    super(types["method-wrapper"]);
  }
}

/** wrapperdescr_raw_call */
function callWrapper(
  { name, wrapper, wrapped }: SlotWrapper,
  self: Value,
  args: Args,
  kwargs: Kwargs,
): Value {
  if (kwargs && name !== "__init__" && name !== "__call__") {
    throw typeError(`wrapper ${name}() takes no keyword arguments`);
  }
  return wrapper(wrapped as never, self, args, kwargs);
}

implement<SlotWrapper>(types.wrapper_descriptor, {
  slots: {
    repr: (self) => describe("slot wrapper", self),
    descriptorGet(self, instance) {
      if (instance === undefined) return self;
      checkInstance(self, instance);
      return new BoundSlotWrapper(self, instance);
    },
    call(self, [instance, ...args], kwargs) {
      const { name, owner } = self;
      if (instance === undefined)
        throw typeError(`descriptor '${name}' of '${owner.name}' object needs an argument`);
      if (!hasType(instance, owner)) {
        throw refusal(
          "descriptor.wrong-type",
          owner,
          name,
          `descriptor '${name}' requires a '${owner.name}' object but received a '${typeName(instance)}'`,
        );
      }
      return callWrapper(self, instance, args, kwargs);
    },
  },
});

implement<BoundSlotWrapper>(types["method-wrapper"], {
  slots: {
    repr: ({ descriptor, self }) =>
      `<method-wrapper '${descriptor.name}' of ${typeName(self)} object ${at(self)}>`,
    call: ({ descriptor, self }, args, kwargs) => callWrapper(descriptor, self, args, kwargs),
    hash: ({ descriptor, self }) => hashAddress(descriptor) ^ hashAddress(self),
    compare: equalityOnly(
      BoundSlotWrapper,
      (a, b) => a.descriptor === b.descriptor && isIdentical(a.self, b.self),
    ),
  },
  fields: {
    __self__: ({ self }) => self,
    __objclass__: ({ descriptor }) => descriptor.owner,
    __name__: ({ descriptor }) => descriptor.name,
    __qualname__: ({ descriptor }) => qualifiedNameOf(descriptor),
    __doc__: ({ descriptor }) => descriptor.doc,
  },
});
