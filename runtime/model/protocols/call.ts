import { facts } from "../../versions/facts.js";
import { cutAt } from "../../versions/widths.js";
import { findAttribute, getAttribute } from "../attributes/access.js";
import {
  type Args,
  type Kwargs,
  None,
  PyType,
  textOf,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { nested, spend } from "../limits.js";
import type { BuiltInFunction, MethodDescriptor } from "../native/functions.js";
import { lacking } from "../refusals.js";
import { computed } from "../sameness.js";
import { thread } from "../thread.js";
import { str } from "./text.js";

/** PyObject_Call */
export function call(callee: Value, args: Args = [], kwargs?: Kwargs): Value {
  thread.observer?.invoking?.(callee, args);
  const slot = typeOf(callee).slots.call;
  if (!slot) throw lacking(callee, "__call__", `'${cutAt(typeName(callee), 200)}' object is not callable`);
  spend();
  if (callee instanceof PyType) callee.checkCall?.(args, kwargs);
  const result = nested(slot, callee, args, kwargs);
  return typeof result === "object" || passesOn(callee) ? result : computed(result);
}

const FETCHERS = new Set(["getattr", "get", "pop", "setdefault", "next", "min", "max"]);

/** Whether a callee can only give back a value that something else has made. */
function passesOn(callee: Value): boolean {
  const type = typeOf(callee);
  if (type === types.function || type === types.method) return true;
  const isNative = type === types.builtin_function_or_method || type === types.method_descriptor;
  return isNative && FETCHERS.has((callee as BuiltInFunction | MethodDescriptor).name);
}

/** PyObject_CallMethod: an ordinary method, which the instance may override. */
export function callAttribute(subject: Value, name: string, ...args: Value[]): Value {
  return call(getAttribute(subject, name), args);
}

export function isCallable(value: Value): boolean {
  return typeOf(value).slots.call !== undefined;
}

/** _PyObject_FunctionStr: how messages about a bad call name the callee. */
export function functionLabel(callee: Value): string {
  if (!facts.qualifiedFunctionLabels)
    return `${bareName(callee)}${isFunctionOrMethod(callee) ? "()" : " object"}`;
  const name = findAttribute(callee, "__qualname__");
  if (name === undefined) return str(callee);
  const module = findAttribute(callee, "__module__") ?? None;
  return module === None || textOf(module) === "builtins"
    ? `${str(name)}()`
    : `${str(module)}.${str(name)}()`;
}

/** PyEval_GetFuncName */
function bareName(callee: Value): string {
  if (typeOf(callee) === types.method) return bareName(getAttribute(callee, "__func__"));
  return isFunctionOrMethod(callee) ? String(getAttribute(callee, "__name__")) : typeName(callee);
}

function isFunctionOrMethod(callee: Value): boolean {
  return [types.function, types.method, types.builtin_function_or_method].includes(typeOf(callee));
}
