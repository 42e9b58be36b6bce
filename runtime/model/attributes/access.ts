/** Attribute access as a program sees it: each operation goes to a slot of the subject's type. */
import { facts, messages } from "../../versions/facts.js";
import { isStr, type Name, typeName, typeOf, types, type Value } from "../core.js";
import { attributeError, isError, type PyException, suppressing, typeError } from "../errors.js";
import type { Slot } from "../slots/slots.js";
import { thread } from "../thread.js";
import { getInstanceAttribute, getInstanceMethod } from "./instances.js";

/** PyObject_GetAttr */
export function getAttribute(subject: Value, name: Name): Value {
  return read(
    subject,
    name,
    typeOf(subject).slots.getAttribute ?? noAttributes,
    facts.attributeErrorsHaveContext,
  );
}

/** For a class whose `mro()` has left out even `object`. */
function noAttributes(subject: Value, name: Name): never {
  throw attributeError(messages.noAttribute({ type: typeName(subject), name }));
}

/** _PyObject_GetMethod, for `subject.name(...)`. It adds no context to an error that a descriptor raises. */
export function getMethod(subject: Value, name: Name): Value {
  const isDefault = typeOf(subject).slots.getAttribute === getInstanceAttribute;
  return isDefault ? read(subject, name, getInstanceMethod, false) : getAttribute(subject, name);
}

function read(subject: Value, name: Name, slot: Slot<"getAttribute">, givesContext: boolean): Value {
  thread.observer?.accessing?.("get", subject, String(name));
  try {
    const found = slot(subject, name);
    thread.observer?.accessed?.();
    return found;
  } catch (thrown) {
    thread.observer?.accessed?.();
    if (givesContext && isError(thrown, types.AttributeError)) blame(thrown, subject, name);
    throw thrown;
  }
}

/** _PyObject_SetAttributeErrorContext */
export function blame(error: PyException, subject: Value, name: Name): PyException {
  const hasContext = error.fields.name !== undefined || error.fields.obj !== undefined;
  if (!hasContext || !facts.firstErrorContextStays) error.fields = { name, obj: subject };
  return error;
}

/** PyObject_GetOptionalAttr */
export function findAttribute(subject: Value, name: Name): Value | undefined {
  return suppressing(types.AttributeError, getAttribute, subject, name);
}

/** PyObject_SetAttr. A `value` of `undefined` deletes. */
export function setAttribute(subject: Value, name: Name, value: Value | undefined): void {
  thread.observer?.accessing?.(value === undefined ? "delete" : "set", subject, String(name));
  try {
    (typeOf(subject).slots.setAttribute ?? noWritableAttributes)(subject, name, value);
  } finally {
    thread.observer?.accessed?.();
  }
}

function noWritableAttributes(subject: Value, name: Name, value: Value | undefined): never {
  const which = typeOf(subject).slots.getAttribute ? "only read-only" : "no";
  throw typeError(
    `'${typeName(subject)}' object has ${which} attributes (${value === undefined ? "del" : "assign to"} .${name})`,
  );
}

/** PyObject_DelAttr */
export function deleteAttribute(subject: Value, name: Name): void {
  setAttribute(subject, name, undefined);
}

export function attributeName(name: Value): Name {
  if (!isStr(name)) throw typeError(`attribute name must be string, not '${typeName(name)}'`);
  return name;
}
