/** `None`, `NotImplemented` and `Ellipsis`. */

import { Ellipsis, None, NotImplemented, objectType, type PyObject, types } from "../model/core.js";
import { typeError } from "../model/errors.js";
import { privateHash } from "../model/identity.js";
import { implement } from "../model/native/definitions.js";
import { facts } from "../versions/facts.js";

function implementSingleton(value: PyObject, name: string): void {
  implement(value.type, {
    slots: {
      new(_, args, kwargs) {
        if (args.length === 0 && !kwargs) return value;
        throw typeError(`${name === "None" ? "NoneType" : `${name}Type`} takes no arguments`);
      },
      repr: () => name,
    },
  });
}

implementSingleton(None, "None");
implementSingleton(NotImplemented, "NotImplemented");
implementSingleton(Ellipsis, "Ellipsis");

implement(types.NoneType, {
  slots: {
    bool: () => false,
    hash: () => privateHash(BigInt.asIntN(8 * facts.wordSize, 0xfca86420n)),
    compare: (...operands) => objectType.slots.compare?.(...operands) ?? NotImplemented,
  },
});

implement(types.NotImplementedType, {
  slots: {
    bool() {
      if (facts.notImplementedHasNoTruth)
        throw typeError("NotImplemented should not be used in a boolean context");
      return true;
    },
  },
});
