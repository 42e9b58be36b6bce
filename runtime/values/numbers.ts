/** What `int` and `float` share: conversion, exact rounding and the numeric hash. */

import { floatOf, intOf, typeName, typeOf, type Value } from "../model/core.js";
import { overflowError, typeError, Unsupported, valueError } from "../model/errors.js";
import { isIndex, isTrue, toIndex, wrongResult } from "../model/protocols/conversion.js";
import { lacking } from "../model/refusals.js";
import type { CompareOperator } from "../model/slots/slots.js";
import { facts, messages } from "../versions/facts.js";
import { cutAt } from "../versions/widths.js";

export function holds<T extends bigint | number | string>(
  left: T,
  operator: CompareOperator,
  right: T,
): boolean {
  switch (operator) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case ">=":
      return left >= right;
    default:
      // Written this way, it compares a bigint with a number exactly, and NaN with nothing.
      return (left <= right && left >= right) === (operator === "==");
  }
}

export function magnitude(number: bigint): bigint {
  return number < 0n ? -number : number;
}

export function bitLength(number: bigint): number {
  return number === 0n ? 0 : magnitude(number).toString(2).length;
}

/** Whether CPython converts more, and how it refuses, depends on its patch release and its settings. */
export function requireFewDigits(count: number): void {
  if (count > 4300) throw new Unsupported("converting an int of over 4,300 digits");
}

/** long_to_decimal_string */
export function decimalOf(number: bigint): string {
  const text = String(number);
  requireFewDigits(text.length - Number(number < 0n));
  return text;
}

/** PyLong_AsDouble */
export function intToFloat(number: bigint): number {
  const converted = Number(number);
  if (!Number.isFinite(converted)) throw overflowError("int too large to convert to float");
  return converted;
}

/** PyLong_FromDouble */
export function floatToInt(number: number): bigint {
  if (Number.isNaN(number)) throw valueError("cannot convert float NaN to integer");
  if (!Number.isFinite(number)) throw overflowError("cannot convert float infinity to integer");
  return BigInt(Math.trunc(number));
}

/** Through `__float__`, or else `__index__`. */
export function floatFromHooks(value: Value): number | undefined {
  const slot = typeOf(value).slots.float;
  if (!slot) return isIndex(value) ? intToFloat(toIndex(value)) : undefined;
  const result = slot(value);
  const number = floatOf(result);
  if (number === undefined) throw wrongResult("__float__", messages.floatResult, value, result);
  return number;
}

/** PyFloat_AsDouble */
export function toReal(value: Value): number {
  const number = floatOf(value) ?? floatFromHooks(value);
  if (number === undefined)
    throw lacking(value, "__float__", `must be real number, not ${cutAt(typeName(value), 50)}`);
  return number;
}

/** Through `__int__`, or else `__index__`. */
export function intFromHooks(value: Value): bigint | undefined {
  const slot = typeOf(value).slots.int;
  if (!slot) return isIndex(value) ? toIndex(value) : undefined;
  const result = slot(value);
  const number = intOf(result);
  if (number === undefined) throw wrongResult("__int__", messages.intResult, value, result);
  return number;
}

/** Argument Clinic's `int` */
export function toCInt(value: Value): number {
  if (facts.intArgumentsUseInt && floatOf(value) !== undefined)
    throw typeError("integer argument expected, got float");
  const number = facts.intArgumentsUseInt
    ? (intOf(value) ?? (isIndex(value) ? toIndex(value) : intFromHooks(value)))
    : toIndex(value);
  if (number === undefined) throw typeError(`an integer is required (got type ${typeName(value)})`);
  if (BigInt.asIntN(32, number) !== number) throw overflowError("Python int too large to convert to C int");
  return Number(number);
}

/** An argument that switches something on, such as `reverse`. */
export function toFlag(value: Value): boolean {
  return facts.flagsAreIntegers ? toIndex(value) !== 0n : isTrue(value);
}

/** A finite float, exactly. */
export function ratioOf(number: number): [numerator: bigint, denominator: bigint] {
  let scaled = number;
  let denominator = 1n;
  for (; !Number.isInteger(scaled); scaled *= 2) denominator *= 2n;
  return [BigInt(scaled), denominator];
}

/** long_true_divide: the nearest float to a quotient, however large its terms. */
export function ratioToFloat(numerator: bigint, denominator: bigint): number {
  const shift = 66 + bitLength(denominator) - bitLength(numerator);
  const top = magnitude(numerator) << BigInt(Math.max(shift, 0));
  const bottom = magnitude(denominator) << BigInt(Math.max(-shift, 0));
  // The lowest bit stands for the remainder, so that a near tie is not taken for a tie.
  const scaled = Number((top / bottom) | BigInt(top % bottom !== 0n));
  // Two steps, since the whole power of two may be out of a float's range.
  const half = Math.trunc(shift / 2);
  const quotient = scaled * 2 ** -half * 2 ** (half - shift);
  return numerator < 0n === denominator < 0n ? quotient : -quotient;
}

/** The quotient, times ten to the power of `places`, to the nearest integer with ties to even. */
export function roundRatio([numerator, denominator]: [bigint, bigint], places: number): bigint {
  const scale = 10n ** BigInt(Math.abs(places));
  const [top, bottom] =
    places < 0 ? [magnitude(numerator), denominator * scale] : [magnitude(numerator) * scale, denominator];
  const quotient = top / bottom;
  const twiceRest = 2n * (top % bottom);
  const rounded =
    twiceRest > bottom || (twiceRest === bottom && quotient % 2n === 1n) ? quotient + 1n : quotient;
  return numerator < 0n ? -rounded : rounded;
}

/** Equal numbers hash alike: the value modulo a Mersenne prime. The denominator is a power of two. */
export function hashNumber(numerator: bigint, denominator = 1n): bigint {
  const bits = facts.wordSize === 8 ? 61n : 31n;
  const shift = (bits - (BigInt(bitLength(denominator) - 1) % bits)) % bits;
  const reduced = (magnitude(numerator) << shift) % ((1n << bits) - 1n);
  const hash = numerator < 0n ? -reduced : reduced;
  // In C, -1 reports an error.
  return hash === -1n ? -2n : hash;
}
