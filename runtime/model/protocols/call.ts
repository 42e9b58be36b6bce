import { facts } from "../../versions/facts.js";
import { findAttribute, getAttribute } from "../attributes/access.js";
import { type Args, type Kwargs, None, textOf, typeName, typeOf, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { nested, spend } from "../limits.js";
import { str } from "./text.js";

/** PyObject_Call */
export function call(callee: Value, args: Args = [], kwargs?: Kwargs): Value {
  const slot = typeOf(callee).slots.call;
  if (!slot) throw typeError(`'${typeName(callee).slice(0, 200)}' object is not callable`);
  spend();
  return nested(slot, callee, args, kwargs);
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
  const name = findAttribute(callee, facts.qualifiedFunctionLabels ? "__qualname__" : "__name__");
  if (name === undefined) return str(callee);
  const module = facts.qualifiedFunctionLabels ? (findAttribute(callee, "__module__") ?? None) : None;
  return module === None || textOf(module) === "builtins"
    ? `${str(name)}()`
    : `${str(module)}.${str(name)}()`;
}
