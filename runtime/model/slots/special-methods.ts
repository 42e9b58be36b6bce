/** How a slot finds the special method that a class defines: on the type, never on the instance. */

import { facts } from "../../versions/facts.js";
import { bind, isMethodLike, lookUp } from "../attributes/lookup.js";
import {
  type Args,
  type Kwargs,
  NotImplemented,
  PyObject,
  PyType,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { attributeError, isError } from "../errors.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import type { RuleName } from "../rules.js";
import { thread } from "../thread.js";
import { PyMethod } from "../types/method.js";

/** lookup_maybe_method. A function is left to check `self` when it is called, not when it is bound. */
function findMethod(self: Value, name: string): Value | undefined {
  const type = typeOf(self);
  const found = lookUp(type, name);
  if (found === undefined) return undefined;
  thread.observer?.calling?.(type, name);
  noteIfShadowed(self, name);
  if (isMethodLike(found)) return new PyMethod(found, self);
  decided("special.bound", type, name);
  return bind(found, self, type);
}

function noteIfShadowed(self: Value, name: string): void {
  const isShadowed = self instanceof PyObject && !(self instanceof PyType) && self.dict?.has(name);
  if (isShadowed) decided("special.instance-ignored", self.type, name);
}

/** For methods whose absence leads to a fallback. */
export function findOptionalMethod(self: Value, name: string): Value | undefined {
  if (!facts.attributeErrorHidesSpecialMethod) return findMethod(self, name);
  return findMethodUnless(types.AttributeError, self, name);
}

/** For the methods whose slots never checked why a lookup failed. */
export function findMethodCarelessly(self: Value, name: string): Value | undefined {
  const ignored = facts.attributeErrorHidesSpecialMethod ? types.AttributeError : types.BaseException;
  return findMethodUnless(ignored, self, name);
}

function findMethodUnless(ignored: PyType, self: Value, name: string): Value | undefined {
  try {
    return findMethod(self, name);
  } catch (thrown) {
    if (!isError(thrown, ignored)) throw thrown;
    decided("special.unreadable", typeOf(self), name);
    return undefined;
  }
}

/** vectorcall_method */
export function callMethod(self: Value, name: string, args: Args = [], kwargs?: Kwargs): Value {
  const method = findMethod(self, name);
  if (method !== undefined) return call(method, args, kwargs);
  const isOfDescriptor = name === "__set__" || name === "__delete__";
  decided(isOfDescriptor ? "descriptor.missing-method" : "special.counterpart", typeOf(self), name);
  throw attributeError(name);
}

/** `callMethod`, for a slot that does nothing else. */
export function callByRule(rule: RuleName, self: Value, name: string, args?: Args): Value {
  decided(rule, typeOf(self), name);
  return callMethod(self, name, args);
}

/** vectorcall_maybe */
export function callMethodIfAny(self: Value, name: string, args: Args): Value {
  const method = findOptionalMethod(self, name);
  return method === undefined ? NotImplemented : call(method, args);
}

/** _PyObject_LookupSpecial, for the special methods that have no slot. Finding one decides `rule`. */
export function lookUpSpecial(self: Value, name: string, rule?: RuleName): Value | undefined {
  const type = typeOf(self);
  const found = lookUp(type, name);
  if (found === undefined) return undefined;
  thread.observer?.calling?.(type, name);
  noteIfShadowed(self, name);
  if (!isMethodLike(found)) decided("special.bound", type, name);
  if (rule && type.isHeap) decided(rule, type, name);
  return bind(found, self, type);
}
