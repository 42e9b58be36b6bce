import { type PyType, typeOf, type Value } from "./core.js";
import { type PyException, typeError, Unsupported } from "./errors.js";
import { decided } from "./observer.js";
import type { RuleName } from "./rules.js";

/** The TypeError that a rule calls for. */
export function refusal(rule: RuleName, type: PyType, name: string, message: string): PyException {
  decided(rule, type, name);
  return typeError(message);
}

/** The error for an operation on an object whose type has no `method`. */
export function lacking(value: Value, method: string, message: string): PyException {
  return refusal("special.missing", typeOf(value), method, message);
}

/** Throws `Unsupported` for a class of the library whose names or bases are not all modelled. */
export function whole(type: PyType, part: "names" | "bases"): PyType {
  if (type.lacks?.includes(part)) throw new Unsupported(`the ${part} of ${type.name}`);
  return type;
}
