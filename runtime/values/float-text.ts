/** Floats as decimal text, rounded from their exact value as PyOS_double_to_string does. */
import { reserve } from "../model/limits.js";
import { ratioOf, roundRatio } from "./numbers.js";

export function isNegative(number: number): boolean {
  return number < 0 || Object.is(number, -0);
}

export function reprFloat(number: number): string {
  return (isNegative(number) ? "-" : "") + floatDigits(Math.abs(number), "", undefined, false);
}

/** An unsigned float in the style `e`, `f`, `g`, or the empty style of `repr` and `format`. */
export function floatDigits(
  size: number,
  style: string,
  precision: number | undefined,
  keepsZeros: boolean,
): string {
  if (!Number.isFinite(size)) return Number.isNaN(size) ? "nan" : "inf";
  const places = precision ?? 6;
  reserve(places);
  if (style === "f") return pointed(String(roundRatio(ratioOf(size), places)), places, keepsZeros);
  if (style === "e") return scientific(...significant(size, places + 1), keepsZeros);

  const isShortest = style === "" && precision === undefined;
  const count = isShortest ? 17 : Math.max(places, 1);
  const [padded, exponent] = isShortest ? shortest(size) : significant(size, count);
  const digits = keepsZeros ? padded : padded.replace(/(?<=.)0+$/, "");
  // The empty style always shows a digit after the point, which costs it one place before it.
  if (exponent < -4 || exponent >= (style === "" ? count - 1 : count))
    return scientific(digits, exponent, keepsZeros);
  const after = Math.max(digits.length - exponent - 1, style === "" ? 1 : 0);
  return pointed(digits.padEnd(exponent + 1 + after, "0"), after, keepsZeros);
}

function shortest(size: number): [digits: string, exponent: number] {
  const [mantissa = "", exponent] = size.toExponential().split("e");
  return [mantissa.replace(".", ""), Number(exponent)];
}

function significant(size: number, count: number): [digits: string, exponent: number] {
  // The shortest form will not do here: that of 9.9999999999999992e22 is 1e23.
  const exponent = Number(size.toExponential(100).split("e")[1]);
  const digits = String(roundRatio(ratioOf(size), count - 1 - exponent)).padEnd(count, "0");
  return [digits.slice(0, count), exponent + digits.length - count];
}

function pointed(digits: string, places: number, keepsPoint: boolean): string {
  if (places === 0) return keepsPoint ? `${digits}.` : digits;
  const padded = digits.padStart(places + 1, "0");
  return `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

function scientific(digits: string, exponent: number, keepsPoint: boolean): string {
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${pointed(digits, digits.length - 1, keepsPoint)}e${exponent < 0 ? "-" : "+"}${power}`;
}
