import { facts, messages } from "../../versions/facts.js";
import { getInstanceAttribute, setInstanceAttribute } from "../attributes/instances.js";
import { sortedTexts } from "../characters.js";
import { displayName } from "../classes/names.js";
import { setClass } from "../classes/reassignment.js";
import {
  type Args,
  type Kwargs,
  None,
  NotImplemented,
  objectType,
  PyObject,
  PyTuple,
  type PyType,
  textOf,
  typeName,
  typeOf,
  type Value,
} from "../core.js";
import { type PyException, typeError } from "../errors.js";
import { at, hashAddress } from "../identity.js";
import { implement, unsupported } from "../native/definitions.js";
import { noArguments, oneArgument, refuseKeywordsAsVarargs, strArgument } from "../native/signatures.js";
import { decided } from "../observer.js";
import { isTrue } from "../protocols/conversion.js";
import { instanceDirectory } from "../protocols/directory.js";
import { toArray } from "../protocols/iteration.js";
import { strObject } from "../protocols/text.js";
import { isIdentical } from "../sameness.js";
import { privateSize, unknownSize } from "../sizes.js";
import type { CompareOperator, Slot } from "../slots/slots.js";
import { abstractMethodsOf } from "./type.js";

/** object_new. Spare arguments are an error unless they are meant for an overridden `__init__`. */
function newObject(type: PyType, args: Args, kwargs: Kwargs): Value {
  if (args.length > 0 || kwargs) {
    if (type.slots.new !== newObject) {
      throw excess(type, "object.__new__() takes exactly one argument (the type to instantiate)");
    }
    if (type.slots.init === initObject) throw excess(type, `${type.name}() takes no arguments`);
  }
  if (type.isAbstract) throw abstractError(type);
  return new PyObject(type);
}

/** object_init, the mirror image of `newObject`. */
function initObject(self: Value, args: Args, kwargs: Kwargs): void {
  if (args.length === 0 && !kwargs) return;
  const type = typeOf(self);
  const complaint = "__init__() takes exactly one argument (the instance to initialize)";
  if (type.slots.init !== initObject) throw excess(type, `object.${complaint}`);
  if (type.slots.new === newObject) throw excess(type, `${type.name}.${complaint}`);
}

function excess(type: PyType, message: string): PyException {
  decided("construct.excess-arguments", type);
  return typeError(message);
}

function abstractError(type: PyType): PyException {
  decided("construct.abstract", type);
  const textIn = (name: Value) => textOf(name) ?? unsupported("an abstract method whose name is no string")();
  const names = sortedTexts(toArray(abstractMethodsOf(type)).map(textIn));
  return typeError(
    messages.abstractClass({
      type: type.name,
      s: names.length > 1 ? "s" : "",
      names: names.join(", "),
      quotedNames: names.join("', '"),
    }),
  );
}

/** object_richcompare */
function compareObjects(self: Value, other: Value, operator: CompareOperator): Value {
  if (operator === "==") return isIdentical(self, other) || NotImplemented;
  if (operator !== "!=") return NotImplemented;
  decided("compare.inverted-eq", typeOf(self), "__eq__");
  const equal = (typeOf(self).slots.compare as Slot<"compare">)(self, other, "==");
  const isOverridden = typeOf(self).slots.compare !== compareObjects;
  if (equal === NotImplemented && isOverridden) decided("compare.eq-declined", typeOf(self), "__eq__");
  return equal === NotImplemented ? equal : !isTrue(equal);
}

/** object___sizeof___impl */
function sizeOf(self: Value): bigint {
  const { basicSize, itemSize } = typeOf(self).layout;
  if (self instanceof PyTuple) return BigInt(basicSize + itemSize * self.items.length);
  if (itemSize > 0) return unknownSize(self, `the size of '${typeName(self)}' objects`);
  return BigInt(basicSize);
}

const decline = () => NotImplemented;

implement(objectType, {
  slots: {
    new: newObject,
    init: initObject,
    getAttribute: getInstanceAttribute,
    setAttribute: setInstanceAttribute,
    repr: (self) => `<${displayName(typeOf(self))} object ${at(self)}>`,
    str: (self) => (typeOf(self).slots.repr as Slot<"repr">)(self),
    hash: hashAddress,
    compare: compareObjects,
  },
  methods: {
    __format__: oneArgument((self, specification) => {
      if (strArgument("__format__() argument", specification) === "") return strObject(self);
      throw typeError(`unsupported format string passed to ${typeName(self)}.__format__`);
    }),
    __sizeof__: noArguments((self) => privateSize(self, sizeOf(self))),
    __dir__: noArguments(instanceDirectory),
  },
  classMethods: {
    __init_subclass__: noArguments(() => None),
    __subclasshook__(type, args, kwargs, callee) {
      if (facts.subclassHookTakesOneArgument) return oneArgument(decline)(type, args, kwargs, callee);
      refuseKeywordsAsVarargs(callee, kwargs);
      return decline();
    },
  },
  fields: { __class__: { get: typeOf, set: setClass } },
});
