import { facts, messages } from "../../versions/facts.js";
import { findAttribute, setAttribute } from "../attributes/access.js";
import { type Args, type Kwargs, None, PyObject, typeOf, types, unlessNone, type Value } from "../core.js";
import { attributeError, type PyException, suppressing, typeError } from "../errors.js";
import { implement } from "../native/definitions.js";
import { storedField } from "../native/fields.js";
import { oneArgument, parseArguments, refuseKeywordsAsVarargs } from "../native/signatures.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { repr } from "../protocols/text.js";
import { isAbstract } from "./function-wrappers.js";

type Accessor = "getter" | "setter" | "deleter";

class PyProperty extends PyObject {
  getter: Value | undefined;
  setter: Value | undefined;
  deleter: Value | undefined;
  doc: Value | undefined;
  name: Value | undefined;
  /** If so, a copy with another getter takes that getter's docstring. */
  docIsGetters = false;
}

/** property_init_impl */
function initProperty(self: PyProperty, args: Args, kwargs: Kwargs): void {
  const [getter, setter, deleter, given] = parseArguments(
    "property",
    "fget? fset? fdel? doc?",
    args,
    kwargs,
  ).map(unlessNone);
  Object.assign(self, { getter, setter, deleter, doc: given, name: undefined, docIsGetters: false });
  const inherited =
    given === undefined && getter !== undefined ? findAttribute(getter, "__doc__") : undefined;
  self.docIsGetters = (facts.propertySubclassKeepsDoc ? unlessNone(inherited) : inherited) !== undefined;
  const doc = given ?? inherited ?? None;

  if (facts.propertyStoresGetterDocEarly && given === undefined && getter !== undefined) {
    if (inherited === undefined) return;
    if (self.docIsGetters && self.type !== types.property) setAttribute(self, "__doc__", doc);
  }
  // A subclass's own `__doc__` would hide the field, so the text goes in the instance dictionary.
  if (self.type === types.property) self.doc = doc;
  else if (self.docIsGetters) setAttribute(self, "__doc__", doc);
  else if (facts.propertySubclassKeepsDoc) {
    self.doc = undefined;
    suppressing(types.AttributeError, () => setAttribute(self, "__doc__", doc));
  }
}

/** property_copy */
function copyWith(accessor: Accessor) {
  return oneArgument<PyProperty>((self, replacement) => {
    decided("property.copy", self.type, accessor);
    const pick = (which: Accessor) =>
      (which === accessor ? unlessNone(replacement) : undefined) ?? self[which] ?? None;
    const doc = self.docIsGetters && pick("getter") !== None ? None : (self.doc ?? None);
    const copy = call(self.type, [pick("getter"), pick("setter"), pick("deleter"), doc]);
    if (copy instanceof PyProperty) copy.name = self.name;
    return copy;
  });
}

/** property_name */
function nameOf({ name, getter }: PyProperty): Value | undefined {
  const borrowsName = facts.propertyBorrowsGetterName && getter !== undefined;
  return name ?? (borrowsName ? findAttribute(getter, "__name__") : undefined);
}

function callAccessor(self: PyProperty, accessor: Accessor, args: [Value, ...Value[]]): Value {
  const callee = self[accessor];
  decided(callee === undefined ? "property.missing-accessor" : "property.accessor", self.type, accessor);
  if (callee === undefined) throw missingAccessor(self, accessor, args[0]);
  return call(callee, args);
}

const REFUSALS = { getter: "unreadable", setter: "can't set", deleter: "can't delete" };

function missingAccessor(self: PyProperty, accessor: Accessor, instance: Value): PyException {
  const name = nameOf(self);
  return attributeError(
    messages.propertyLacksAccessor({
      accessor,
      refusal: REFUSALS[accessor],
      name: name === undefined ? "" : ` ${repr(name)}`,
      type: repr(typeOf(instance).qualifiedName),
    }),
  );
}

implement<PyProperty>(types.property, {
  slots: {
    new: (type) => new PyProperty(type),
    init: initProperty,
    descriptorGet: (self, instance = None) =>
      instance === None ? self : callAccessor(self, "getter", [instance]),
    descriptorSet(self, instance, value) {
      if (value === undefined) callAccessor(self, "deleter", [instance]);
      else callAccessor(self, "setter", [instance, value]);
    },
  },
  methods: {
    getter: copyWith("getter"),
    setter: copyWith("setter"),
    deleter: copyWith("deleter"),
    __set_name__(self, args, kwargs, callee) {
      refuseKeywordsAsVarargs(callee, kwargs);
      if (args.length !== 2)
        throw typeError(`__set_name__() takes 2 positional arguments but ${args.length} were given`);
      self.name = args[1];
      return None;
    },
  },
  fields: {
    fget: (self) => self.getter ?? None,
    fset: (self) => self.setter ?? None,
    fdel: (self) => self.deleter ?? None,
    __doc__: storedField("doc"),
    __isabstractmethod__: (self) => [self.getter, self.setter, self.deleter].some(isAbstract),
    __name__: {
      ...storedField("name"),
      get(self: PyProperty) {
        decided("property.name", self.type, "__name__");
        const name = nameOf(self);
        if (name === undefined) throw attributeError("'property' object has no attribute '__name__'");
        return name;
      },
    },
  },
});
