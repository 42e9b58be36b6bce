import { messages } from "../../versions/facts.js";
import type { Wording } from "../../versions/timeline.js";
import { isStr, type PyStr, textOf, typeName, typeOf, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { at } from "../identity.js";
import { nested } from "../limits.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { call } from "./call.js";
import { wrongResult } from "./conversion.js";

/** A hook may return an instance of a subclass of `str`, and the program then gets that very object. */
type Str = string | PyStr;

/** PyObject_Repr */
export function reprObject(value: Value): Str {
  const result = nested(typeOf(value).slots.repr ?? bareRepr, value);
  return requireStr("__repr__", messages.reprResult, value, result);
}

/** For a type that has no usable `__repr__`, not even that of `object`. */
export function bareRepr(value: Value): string {
  return `<${typeName(value)} object ${at(value)}>`;
}

/** PyObject_Str */
export function strObject(value: Value): Str {
  if (typeof value === "string") return value;
  const result = nested(typeOf(value).slots.str ?? reprObject, value);
  return requireStr("__str__", messages.strResult, value, result);
}

/** PyObject_Format */
export function formatObject(value: Value, specification: Str): Str {
  const hook = lookUpSpecial(value, "__format__", "text.hook");
  if (hook === undefined) throw typeError(`Type ${typeName(value)} doesn't define __format__`);
  return requireStr("__format__", messages.formatResult, value, call(hook, [specification]));
}

export function repr(value: Value): string {
  return textOf(reprObject(value)) as string;
}

export function str(value: Value): string {
  return textOf(strObject(value)) as string;
}

function requireStr(method: string, wording: Wording, self: Value, result: Value): Str {
  if (!isStr(result)) throw wrongResult(method, wording, self, result);
  return result;
}
