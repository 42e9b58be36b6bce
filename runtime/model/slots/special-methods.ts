/** How a slot finds the special method that a class defines: on the type, never on the instance. */
import { facts } from "../../versions/facts.js";
import { bind, isMethodLike, lookUp } from "../attributes/lookup.js";
import { type Args, type Kwargs, NotImplemented, typeOf, types, type Value } from "../core.js";
import { attributeError, suppressing } from "../errors.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { thread } from "../thread.js";
import { PyMethod } from "../types/method.js";

/** lookup_maybe_method. A function is left to check `self` when it is called, not when it is bound. */
function findMethod(self: Value, name: string): Value | undefined {
  const type = typeOf(self);
  const found = lookUp(type, name);
  if (found === undefined) return undefined;
  thread.observer?.calling?.(type, name);
  if (isMethodLike(found)) return new PyMethod(found, self);
  decided("special.bound", type, name);
  return bind(found, self, type);
}

/** For methods whose absence leads to a fallback. */
export function findOptionalMethod(self: Value, name: string): Value | undefined {
  if (!facts.attributeErrorHidesSpecialMethod) return findMethod(self, name);
  return suppressing(types.AttributeError, () => findMethod(self, name));
}

/** For the methods whose slots never checked why a lookup failed. */
export function findMethodCarelessly(self: Value, name: string): Value | undefined {
  const ignored = facts.attributeErrorHidesSpecialMethod ? types.AttributeError : types.BaseException;
  return suppressing(ignored, () => findMethod(self, name));
}

/** vectorcall_method */
export function callMethod(self: Value, name: string, args: Args = [], kwargs?: Kwargs): Value {
  const method = findMethod(self, name);
  if (method === undefined) throw attributeError(name);
  return call(method, args, kwargs);
}

/** vectorcall_maybe */
export function callMethodIfAny(self: Value, name: string, args: Args): Value {
  const method = findOptionalMethod(self, name);
  return method === undefined ? NotImplemented : call(method, args);
}

/** _PyObject_LookupSpecial, for the special methods that have no slot. */
export function lookUpSpecial(self: Value, name: string): Value | undefined {
  const type = typeOf(self);
  const found = lookUp(type, name);
  if (found === undefined) return undefined;
  thread.observer?.calling?.(type, name);
  return bind(found, self, type);
}
