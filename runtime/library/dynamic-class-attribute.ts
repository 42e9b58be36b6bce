/** `types.DynamicClassAttribute`. CPython writes it in Python, so its state is in ordinary attributes. */
import { getAttribute, setAttribute } from "../model/attributes/access.js";
import { None, type PyType, typeOf, types, type Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { attributeError, newError } from "../model/errors.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isAbstract } from "../model/types/function-wrappers.js";
import { methodMaker, pythonClass, store } from "./building.js";

const ACCESSORS = { getter: "fget", setter: "fset", deleter: "fdel" };

export function dynamicAttributeClass(globals: PyDict): PyType {
  const method = methodMaker(globals, "DynamicClassAttribute");
  const init = (self: Value, fget: Value, fset: Value, fdel: Value, doc: Value) =>
    store(self, {
      fget,
      fset,
      fdel,
      __doc__: isTrue(doc) ? doc : getAttribute(fget, "__doc__"),
      overwrite_doc: doc === None,
      __isabstractmethod__: isAbstract(fget),
    });
  const run = (self: Value, accessor: string, refusal: string, ...args: Value[]) => {
    if (getAttribute(self, accessor) === None) throw attributeError(refusal);
    return callAttribute(self, accessor, ...args);
  };
  const get = (self: Value, instance: Value) => {
    if (instance !== None) return run(self, "fget", "unreadable attribute", instance);
    if (isAbstract(self)) return self;
    throw newError(types.AttributeError);
  };
  const copiers = Object.entries(ACCESSORS).map(([name, replaced]) =>
    method(`${name}(self, ${replaced})`, (self, given) => {
      const overwritesDoc = getAttribute(self, "overwrite_doc");
      const doc = replaced === "fget" && isTrue(overwritesDoc) ? getAttribute(given, "__doc__") : None;
      const accessors = Object.values(ACCESSORS).map((key) =>
        key === replaced ? given : getAttribute(self, key),
      );
      const copy = call(typeOf(self), [...accessors, isTrue(doc) ? doc : getAttribute(self, "__doc__")]);
      setAttribute(copy, "overwrite_doc", overwritesDoc);
      return copy;
    }),
  );
  return pythonClass(globals, "DynamicClassAttribute", {
    methods: [
      method("__init__(self, fget, fset, fdel, doc)", init, [None, None, None, None]),
      method("__get__(self, instance, ownerclass)", get, [None]),
      method("__set__(self, instance, value)", (self, instance, value) => {
        run(self, "fset", "can't set attribute", instance, value);
        return None;
      }),
      method("__delete__(self, instance)", (self, instance) => {
        run(self, "fdel", "can't delete attribute", instance);
        return None;
      }),
      ...copiers,
    ],
  });
}
