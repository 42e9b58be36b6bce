/** The `slot_*` functions of typeobject.c, through which an operation reaches a class's special method. */

import { facts, messages } from "../../versions/facts.js";
import { cutAt } from "../../versions/widths.js";
import { getAttribute } from "../attributes/access.js";
import {
  type Args,
  intOf,
  type Kwargs,
  None,
  NotImplemented,
  type PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { attributeError, suppressing, typeError, valueError } from "../errors.js";
import { nested } from "../limits.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { hash, refuseToHash } from "../protocols/comparison.js";
import { fitsSize, indexObject, isTrue, toIndex, toSize, wrongResult } from "../protocols/conversion.js";
import { iterateByIndex, notIterable, searchByIteration } from "../protocols/iteration.js";
import { bareRepr } from "../protocols/text.js";
import { thread } from "../thread.js";
import { COMPARISON_METHODS, type CompareOperator } from "./slots.js";
import { callByRule, callMethod, findMethodCarelessly, findOptionalMethod } from "./special-methods.js";

/** slot_tp_new. `__new__` is read from the class like any attribute, so the metaclass has its say. */
export function dispatchNew(type: PyType, args: Args, kwargs: Kwargs): Value {
  const method = getAttribute(type, "__new__");
  decided("construct.new", type, "__new__");
  thread.observer?.calling?.(type, "__new__");
  return call(method, [type, ...args], kwargs);
}

export function dispatchInit(self: Value, args: Args, kwargs: Kwargs): void {
  const result = callMethod(self, "__init__", args, kwargs);
  if (result === None) return;
  decided("construct.init-result", typeOf(self), "__init__");
  throw typeError(`__init__() should return None, not '${typeName(result)}'`);
}

export function dispatchCall(self: Value, args: Args, kwargs: Kwargs): Value {
  decided("call.hook", typeOf(self), "__call__");
  return callMethod(self, "__call__", args, kwargs);
}

export function dispatchRepr(self: Value): Value {
  decided("text.hook", typeOf(self), "__repr__");
  const method = findMethodCarelessly(self, "__repr__");
  return method === undefined ? bareRepr(self) : call(method);
}

export function dispatchHash(self: Value): bigint {
  const method = findMethodCarelessly(self, "__hash__");
  if (method === undefined || method === None) return refuseToHash(self);
  decided("hash.hook", typeOf(self), "__hash__");
  const result = intOf(call(method));
  if (result === undefined) {
    decided("special.wrong-result", typeOf(self), "__hash__");
    throw typeError("__hash__ method should return an integer");
  }
  // -1 is C's signal for an error, so no hash may have that value.
  return result === -1n || !fitsSize(result) ? hash(result) : result;
}

export function dispatchCompare(self: Value, other: Value, operator: CompareOperator): Value {
  const method = findMethodCarelessly(self, COMPARISON_METHODS[operator]);
  return method === undefined ? NotImplemented : call(method, [other]);
}

export function dispatchBool(self: Value): boolean {
  const method = findOptionalMethod(self, "__bool__");
  if (method === undefined) {
    const length = findOptionalMethod(self, "__len__");
    return length === undefined || nested(() => isTrue(call(length)));
  }
  if (method === None && facts.boolMayBeNone) {
    decided("special.none", typeOf(self), "__bool__");
    throw typeError(`'${typeName(self)}' cannot be interpreted as a boolean`);
  }
  const result = call(method);
  if (typeof result !== "boolean") throw wrongResult("__bool__", messages.boolResult, self, result);
  return result;
}

export function dispatchLength(self: Value): bigint {
  const result = indexObject(callByRule("length.hook", self, "__len__"));
  const length = toIndex(result);
  if (length < 0n) {
    decided("special.wrong-result", typeOf(self), "__len__");
    throw valueError("__len__() should return >= 0");
  }
  toSize(result);
  return length;
}

export function dispatchSetItem(self: Value, key: Value, value: Value | undefined): void {
  if (value === undefined) callByRule("subscript.hook", self, "__delitem__", [key]);
  else callByRule("subscript.hook", self, "__setitem__", [key, value]);
}

export function dispatchContains(self: Value, item: Value): boolean {
  const method = findOptionalMethod(self, "__contains__");
  if (method === undefined) return searchByIteration(self, item);
  if (method === None) {
    decided("special.none", typeOf(self), "__contains__");
    throw typeError(`'${typeName(self)}' object is not a container`);
  }
  decided("contains.hook", typeOf(self), "__contains__");
  return isTrue(call(method, [item]));
}

export function dispatchIter(self: Value): Value {
  const method = findMethodCarelessly(self, "__iter__");
  if (method === None) {
    decided("special.none", typeOf(self), "__iter__");
    throw notIterable(self);
  }
  if (method !== undefined) {
    decided("iterate.hook", typeOf(self), "__iter__");
    return call(method);
  }
  if (suppressing(types.BaseException, () => findOptionalMethod(self, "__getitem__")) === undefined) {
    throw notIterable(self);
  }
  return iterateByIndex(self);
}

/** slot_am_await, slot_am_aiter and slot_am_anext */
export function dispatchAsync(self: Value, name: string): Value {
  decided(name === "__await__" ? "await.hook" : "iterate.async-hook", typeOf(self), name);
  const method = findMethodCarelessly(self, name);
  if (method === undefined)
    throw attributeError(`object ${cutAt(typeName(self), 50)} does not have ${name} method`);
  return call(method);
}
