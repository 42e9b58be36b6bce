/** Truth, and the use of an object as an integer. */

import { facts, messages } from "../../versions/facts.js";
import type { Wording } from "../../versions/timeline.js";
import { fullName } from "../classes/names.js";
import { intOf, None, typeName, typeOf, types, type Value } from "../core.js";
import { newError, overflowError, type PyException, typeError } from "../errors.js";
import { decided } from "../observer.js";
import { lacking } from "../refusals.js";

/** PyObject_IsTrue */
export function isTrue(value: Value): boolean {
  if (typeof value === "boolean") return value;
  if (value === None) return false;
  const type = typeOf(value);
  const { bool, length } = type.slots;
  decided(bool ? "truth.bool" : length ? "truth.length" : "truth.default", type);
  return bool ? bool(value) : !length || length(value) > 0n;
}

/** PyIndex_Check */
export function isIndex(value: Value): boolean {
  return typeOf(value).slots.index !== undefined;
}

/** PyNumber_Index */
export function toIndex(value: Value): bigint {
  return intOf(indexObject(value)) as bigint;
}

/** _PyNumber_Index. An `int` subclass is its own index, whatever `__index__` it defines. */
export function indexObject(value: Value): Value {
  if (intOf(value) !== undefined) return value;
  const slot = typeOf(value).slots.index;
  if (!slot)
    throw lacking(value, "__index__", `'${typeName(value)}' object cannot be interpreted as an integer`);
  decided("index.hook", typeOf(value), "__index__");
  const result = slot(value);
  if (intOf(result) === undefined) throw wrongResult("__index__", messages.indexResult, value, result);
  return result;
}

/** PyNumber_AsSsize_t */
export function toSize(value: Value, overflow = types.OverflowError): number {
  const index = toIndex(value);
  if (!fitsSize(index))
    throw newError(overflow, `cannot fit '${typeName(value)}' into an index-sized integer`);
  return Number(index);
}

export function fitsSize(number: bigint): boolean {
  return BigInt.asIntN(8 * facts.wordSize, number) === number;
}

/** PyLong_AsSsize_t */
export function asSize(number: bigint): bigint {
  if (!fitsSize(number)) throw overflowError("Python int too large to convert to C ssize_t");
  return number;
}

/** The error for a special method of `self` that returned the wrong type. */
export function wrongResult(method: string, wording: Wording, self: Value, result: Value): PyException {
  decided("special.wrong-result", typeOf(self), method);
  return typeError(
    wording({
      type: typeName(self),
      fullType: () => fullName(typeOf(self)),
      result: typeName(result),
      fullResult: () => fullName(typeOf(result)),
    }),
  );
}
