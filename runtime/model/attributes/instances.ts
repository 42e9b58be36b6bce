/** `object.__getattribute__`, `object.__setattr__` and `object.__delattr__`. */

import { facts, messages } from "../../versions/facts.js";
import { type Name, PyObject, PyType, typeName, typeOf, types, type Value } from "../core.js";
import { PyDict } from "../dict.js";
import { attributeError, newError, type PyException, typeError } from "../errors.js";
import type { Field } from "../native/definitions.js";
import { decided } from "../observer.js";
import { PyMethod } from "../types/method.js";
import { blame } from "./access.js";
import { buildsDictForOtherNames, holdsInline } from "./inline-values.js";
import { bind, hasGetter, isDataDescriptor, isMethodLike, lookUp } from "./lookup.js";

/** PyObject_GenericGetAttr */
export function getInstanceAttribute(self: Value, name: Name): Value {
  return resolve(self, name, bind) ?? missing(self, name, facts.genericGetGivesContext);
}

/** The same for an immediate call, where a built-in method is never bound and so words its errors differently. */
export function getInstanceMethod(self: Value, name: Name): Value {
  const found = resolve(self, name, (attribute, _, type) =>
    isMethodLike(attribute) ? new PyMethod(attribute, self) : bind(attribute, self, type),
  );
  return found ?? missing(self, name, facts.attributeErrorsHaveContext);
}

function resolve(self: Value, name: Name, bindNonData: typeof bind): Value | undefined {
  const type = typeOf(self);
  const inherited = lookUp(type, name);
  if (inherited !== undefined && hasGetter(inherited) && isDataDescriptor(inherited)) {
    if (typeof name === "string" && self instanceof PyObject && self.dict?.has(name))
      decided("get.hides-instance", type, name);
    decided("get.data-descriptor", type, name);
    return bind(inherited, self, type);
  }
  const own = self instanceof PyObject ? ownAttribute(self, name) : undefined;
  if (own !== undefined) {
    decided(inherited === undefined ? "get.instance" : "get.instance-shadows", type, name);
    return own;
  }
  if (inherited === undefined) return undefined;
  decided(hasGetter(inherited) ? "get.non-data-descriptor" : "get.class-value", type, name);
  return bindNonData(inherited, self, type);
}

function missing(self: Value, name: Name, givesContext: boolean): never {
  const type = typeOf(self);
  decided("get.missing", type, name);
  const error = attributeError(messages.noAttribute({ type: type.name, name }));
  throw givesContext ? blame(error, self, name) : error;
}

function ownAttribute(self: PyObject, name: Name): Value | undefined {
  const needsDict = typeof name !== "string" && buildsDictForOtherNames(self);
  return (needsDict ? instanceDict(self) : self.dict)?.get(name);
}

/** PyObject_GenericSetAttr. A `value` of `undefined` deletes. */
export function setInstanceAttribute(self: Value, name: Name, value: Value | undefined): void {
  const type = typeOf(self);
  const isDelete = value === undefined;
  const inherited = lookUp(type, name);
  if (inherited !== undefined && isDataDescriptor(inherited)) {
    decided(isDelete ? "delete.data-descriptor" : "set.data-descriptor", type, name);
    typeOf(inherited).slots.descriptorSet?.(inherited, self, value);
    return;
  }
  const dict = instanceDict(self);
  if (!dict) {
    decided(isDelete ? "delete.no-dictionary" : "set.no-dictionary", type, name);
    throw noRoom(self, name, inherited !== undefined);
  }
  if (isDelete && dict.delete(name) === undefined) {
    decided("delete.missing", type, name);
    throw nothingToDelete(self as PyObject, name);
  }
  if (self instanceof PyType) decided(isDelete ? "delete.class" : "set.class", type, name);
  else decided(isDelete ? "delete.instance" : "set.instance", type, name);
  if (!isDelete) dict.set(name, value);
}

function noRoom(self: Value, name: Name, isInherited: boolean): PyException {
  const type = typeOf(self);
  if (isInherited) return attributeError(messages.readOnlyAttribute({ type: type.name, name }));
  const hasDefaultSetter = type.slots.setAttribute === setInstanceAttribute;
  const wording = hasDefaultSetter ? messages.noDictForAttribute : messages.noAttributeToSet;
  const error = attributeError(wording({ type: type.name, name }));
  return facts.refusedWritesHaveContext ? blame(error, self, name) : error;
}

function nothingToDelete(self: PyObject, name: Name): PyException {
  if (facts.failedDeletesRaiseTheName) return newError(types.AttributeError, name);
  const error = attributeError(
    self instanceof PyType
      ? messages.noClassAttributeToDelete({ type: self.name, name })
      : messages.noAttributeToDelete({ type: typeName(self), name }),
  );
  const hasContext = holdsInline(self, name)
    ? facts.inlineDeletesHaveContext
    : facts.refusedWritesHaveContext;
  return hasContext ? blame(error, self, name) : error;
}

/** _PyObject_GetDictPtr, which gives nothing if the layout has no room for a dictionary. */
export function instanceDict(self: Value): PyDict | undefined {
  if (!(self instanceof PyObject) || self.type.layout.dictOffset === 0) return undefined;
  if (self.dict) return self.dict;
  self.dict = new PyDict();
  self.dict.sharedKeys = self.type.sharedKeys;
  return self.dict;
}

/** PyObject_GenericGetDict and PyObject_GenericSetDict: the `__dict__` of built-in types that have one. */
export function builtInDictField(): Field<PyObject> {
  return {
    get: exposeDict,
    set(self, value) {
      if (value === undefined) {
        decided("reassign.undeletable", self.type, "__dict__");
        throw typeError("cannot delete __dict__");
      }
      replaceDict(self, value);
    },
  };
}

/** Takes an object that has room for a dictionary. */
export function exposeDict(self: PyObject): PyDict {
  decided("get.dictionary", self.type, "__dict__");
  return instanceDict(self) as PyDict;
}

export function replaceDict(self: PyObject, value: Value | undefined): void {
  if (value !== undefined && !(value instanceof PyDict)) {
    decided("reassign.wrong-type", self.type, "__dict__");
    throw typeError(`__dict__ must be set to a dictionary, not a '${typeName(value)}'`);
  }
  decided(value === undefined ? "reassign.dict-deleted" : "reassign.dict", self.type);
  self.wasReassigned = true;
  self.dict = value;
}
