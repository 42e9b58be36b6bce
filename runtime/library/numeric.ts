/** The built-in functions on numbers, and a little of `math`. */

import { None, PyNumber, typeName, typeOf, types, type Value } from "../model/core.js";
import { typeError, Unsupported, valueError } from "../model/errors.js";
import {
  expectPositional,
  keywords,
  type Native,
  oneArgument,
  positional,
} from "../model/native/signatures.js";
import { decided } from "../model/observer.js";
import { arithmetic, divmod, modularPower, unaryArithmetic } from "../model/protocols/arithmetic.js";
import { call } from "../model/protocols/call.js";
import { toIndex } from "../model/protocols/conversion.js";
import { repr } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import { findOptionalMethod, lookUpSpecial } from "../model/slots/special-methods.js";
import { textOrBytesOf } from "../values/bytes.js";
import { isNegative } from "../values/float-text.js";
import { writeInt } from "../values/format-specification.js";
import { floatToInt, magnitude, toReal } from "../values/numbers.js";
import { characterAt } from "../values/text-kind.js";
import { facts, messages } from "../versions/facts.js";
import { builtInFunctions, type Members } from "./building.js";

/** Calls a special method that has no slot. Without one, `otherwise` may answer. */
function viaHook(value: Value, name: string, args: Value[], otherwise?: (number: number) => number): Value {
  const hook = facts.roundingIgnoresFailedLookup
    ? findOptionalMethod(value, name)
    : lookUpSpecial(value, name);
  if (hook !== undefined) {
    decided("round.hook", typeOf(value), name);
    return call(hook, args);
  }
  if (otherwise) return floatToInt(otherwise(toReal(value)));
  throw lacking(value, name, `type ${typeName(value)} doesn't define ${name} method`);
}

function inBase(style: string): Native<never> {
  return oneArgument((_, value) => writeInt(toIndex(value), { style, alternate: "#" }));
}

function ord(_: never, value: Value): Value {
  const text = textOrBytesOf(value);
  if (text === undefined) throw typeError(`ord() expected string of length 1, but ${typeName(value)} found`);
  const { length } = [...text];
  if (length !== 1) throw typeError(`ord() expected a character, but string of length ${length} found`);
  return BigInt(text.codePointAt(0) as number);
}

export const NUMERIC_FUNCTIONS: Record<string, Native<never>> = {
  abs: oneArgument((_, value) => unaryArithmetic("abs", value)),
  divmod: positional(2, 2, (_, left, right) => divmod(left, right)),
  pow: keywords("base exp mod?", (_, base, exponent, modulus = None) =>
    modulus === None ? arithmetic(base, "**", exponent) : modularPower(base, exponent, modulus),
  ),
  round: keywords("number ndigits?", (_, value, places = None) =>
    viaHook(value, "__round__", places === None ? [] : [places]),
  ),
  bin: inBase("b"),
  oct: inBase("o"),
  hex: inBase("x"),
  ord: oneArgument(ord),
  chr: oneArgument((_, value) => {
    const character = characterAt(toIndex(value));
    if (character === undefined) throw valueError("chr() arg not in range(0x110000)");
    return character;
  }),
};

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? magnitude(a) : greatestCommonDivisor(b, a % b);
}

function copySign(size: number, sign: number): number {
  if (Number.isNaN(sign)) throw new Unsupported("the sign of a NaN");
  return isNegative(sign) ? -Math.abs(size) : Math.abs(size);
}

const onReal = (run: (number: number) => Value) => oneArgument<never>((_, value) => run(toReal(value)));

const MATH_FUNCTIONS = builtInFunctions("math", {
  floor: oneArgument((_, value) => viaHook(value, "__floor__", [], Math.floor)),
  ceil: oneArgument((_, value) => viaHook(value, "__ceil__", [], Math.ceil)),
  trunc: oneArgument((_, value) => viaHook(value, "__trunc__", [])),
  sqrt: onReal((number) => {
    if (number < 0) throw valueError(messages.negativeSquareRoot({ given: repr(number) }));
    return Math.sqrt(number);
  }),
  fabs: onReal(Math.abs),
  isnan: onReal(Number.isNaN),
  isfinite: onReal(Number.isFinite),
  isinf: onReal((number) => Math.abs(number) === Infinity),
  copysign: positional(2, 2, (_, size, sign) => copySign(toReal(size), toReal(sign))),
  gcd: positional(0, Infinity, (_, ...values) => {
    if (!facts.gcdTakesAnyNumber) expectPositional("gcd", values, undefined, 2, 2);
    return values.map(toIndex).reduce(greatestCommonDivisor, 0n);
  }),
});

export function mathMembers(): Members {
  return {
    pi: Math.PI,
    e: Math.E,
    tau: 2 * Math.PI,
    inf: Infinity,
    nan: new PyNumber(types.float, Number.NaN),
    ...MATH_FUNCTIONS,
  };
}
