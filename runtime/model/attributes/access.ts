/** Attribute access as a program sees it: each operation goes to a slot of the subject's type. */
import { facts } from "../../versions/facts.js";
import { textOf, typeName, typeOf, types, type Value } from "../core.js";
import { isError, type PyException, suppressing, typeError } from "../errors.js";
import type { Slot } from "../slots/slots.js";
import { thread } from "../thread.js";
import { getInstanceAttribute, getInstanceMethod } from "./instances.js";

/** PyObject_GetAttr */
export function getAttribute(subject: Value, name: string): Value {
  return read(subject, name, typeOf(subject).slots.getAttribute as Slot<"getAttribute">);
}

/** _PyObject_GetMethod, for `subject.name(...)`. */
export function getMethod(subject: Value, name: string): Value {
  const isDefault = typeOf(subject).slots.getAttribute === getInstanceAttribute;
  return isDefault ? read(subject, name, getInstanceMethod) : getAttribute(subject, name);
}

function read(subject: Value, name: string, slot: Slot<"getAttribute">): Value {
  thread.observer?.accessing?.("get", subject, name);
  try {
    return slot(subject, name);
  } catch (thrown) {
    if (facts.attributeErrorsHaveContext && isError(thrown, types.AttributeError))
      blame(thrown, subject, name);
    throw thrown;
  } finally {
    thread.observer?.accessed?.();
  }
}

/** _PyObject_SetAttributeErrorContext */
export function blame(error: PyException, subject: Value, name: string): PyException {
  if (error.fields.name === undefined && error.fields.obj === undefined)
    error.fields = { name, obj: subject };
  return error;
}

/** PyObject_GetOptionalAttr */
export function findAttribute(subject: Value, name: string): Value | undefined {
  return suppressing(types.AttributeError, () => getAttribute(subject, name));
}

/** PyObject_SetAttr. A `value` of `undefined` deletes. */
export function setAttribute(subject: Value, name: string, value: Value | undefined): void {
  thread.observer?.accessing?.(value === undefined ? "delete" : "set", subject, name);
  try {
    typeOf(subject).slots.setAttribute?.(subject, name, value);
  } finally {
    thread.observer?.accessed?.();
  }
}

/** PyObject_DelAttr */
export function deleteAttribute(subject: Value, name: string): void {
  setAttribute(subject, name, undefined);
}

export function attributeName(name: Value): string {
  const text = textOf(name);
  if (text === undefined) throw typeError(`attribute name must be string, not '${typeName(name)}'`);
  return text;
}
