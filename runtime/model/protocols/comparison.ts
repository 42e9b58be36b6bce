import { facts } from "../../versions/facts.js";
import { cutAt } from "../../versions/widths.js";
import { isSubtype, NotImplemented, typeName, typeOf, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { nested } from "../limits.js";
import { decided } from "../observer.js";
import { isIdentical, isTriviallyEqual } from "../sameness.js";
import { COMPARISON_METHODS, type CompareOperator } from "../slots/slots.js";
import { isTrue } from "./conversion.js";

const REFLECTED = { "<": ">", "<=": ">=", "==": "==", "!=": "!=", ">": "<", ">=": "<=" } as const;

/** PyObject_RichCompare */
export function compare(left: Value, operator: CompareOperator, right: Value): Value {
  return nested(compareOnce, left, operator, right);
}

/** do_richcompare. Unlike in arithmetic, a subclass goes first whether or not it overrides anything. */
function compareOnce(left: Value, operator: CompareOperator, right: Value): Value {
  const reflected = REFLECTED[operator];
  const rightFirst = typeOf(left) !== typeOf(right) && isSubtype(typeOf(right), typeOf(left));
  let result = rightFirst ? ask("compare.subclass-first", right, reflected, left) : NotImplemented;
  if (result === NotImplemented) result = askLeft(left, operator, right);
  if (result === NotImplemented && !rightFirst) result = ask("compare.reflected", right, reflected, left);
  if (result !== NotImplemented) return result;

  if (operator === "==" || operator === "!=") {
    decided("compare.identity", typeOf(left));
    return isIdentical(left, right) === (operator === "==");
  }
  decided("compare.unsupported", typeOf(left));
  const [leftName, rightName] = [left, right].map((operand) => cutAt(typeName(operand), 100));
  throw typeError(`'${operator}' not supported between instances of '${leftName}' and '${rightName}'`);
}

export function askLeft(left: Value, operator: CompareOperator, right: Value): Value {
  return ask("compare.left", left, operator, right);
}

function ask(
  rule: "compare.subclass-first" | "compare.left" | "compare.reflected",
  self: Value,
  operator: CompareOperator,
  other: Value,
): Value {
  decided(rule, typeOf(self), COMPARISON_METHODS[operator]);
  return typeOf(self).slots.compare?.(self, other, operator) ?? NotImplemented;
}

/** PyObject_RichCompareBool for `==`, as containers use it: an object always equals itself. */
export function isEqual(left: Value, right: Value): boolean {
  if (typeof left === "string" && typeof right === "string") return left === right;
  return isTriviallyEqual(left, right) || isTrue(compare(left, "==", right));
}

/** The test that `in` puts each item to. Which side's `__eq__` is asked first has changed. */
export function isMatch(item: Value, wanted: Value): boolean {
  return facts.searchComparesItemFirst ? isEqual(item, wanted) : isEqual(wanted, item);
}

/** The `compare` slot of a built-in type that has no order. */
export function equalityOnly<T extends Value>(
  kind: abstract new (...args: never[]) => T,
  equal: (self: T, other: T) => boolean,
): (self: T, other: Value, operator: CompareOperator) => Value {
  return (self, other, operator) => {
    if (!(other instanceof kind) || (operator !== "==" && operator !== "!=")) return NotImplemented;
    return equal(self, other) === (operator === "==");
  };
}

/** PyObject_Hash */
export function hash(value: Value): bigint {
  return (typeOf(value).slots.hash ?? refuseToHash)(value);
}

/** PyObject_HashNotImplemented */
export function refuseToHash(value: Value): never {
  decided("hash.refused", typeOf(value), "__hash__");
  throw typeError(`unhashable type: '${typeName(value)}'`);
}
