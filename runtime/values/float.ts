import {
  type Args,
  floatOf,
  intOf,
  type Kwargs,
  None,
  NotImplemented,
  PyNumber,
  type PyType,
  tuple,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { formatError, newError, overflowError, typeError, Unsupported, valueError } from "../model/errors.js";
import { hashAddress } from "../model/identity.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, oneArgument, positional, strArgument } from "../model/native/signatures.js";
import { toIndex } from "../model/protocols/conversion.js";
import { repr, strObject } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import { computed } from "../model/sameness.js";
import type { BinarySlot } from "../model/slots/slots.js";
import { facts, messages } from "../versions/facts.js";
import type { Wording } from "../versions/timeline.js";
import { numeralOf } from "./bytes.js";
import { nearestPower } from "./float-power.js";
import { isNegative, reprFloat } from "./float-text.js";
import { formatFloat } from "./format-specification.js";
import { floatFromHooks, floatToInt, hashNumber, holds, intToFloat, ratioOf, roundRatio } from "./numbers.js";
import { soleArgument } from "./subclassing.js";

const number = (self: Value) => (self instanceof PyNumber ? self.value : self) as number;

/** PyOS_string_to_double */
export function parseReal(text: string): number | undefined {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$|^[+-]?nan$/i.test(text)) return Number(text);
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return undefined;
}

/** _Py_string_to_number_with_underscores. One that is not between digits stays, and is an error. */
export const withoutSeparators = (numeral: string): string => numeral.replace(/(?<=\d)_(?=\d)/g, "");

/** PyNumber_Float */
export function toFloat(value: Value): number {
  const converted = floatFromHooks(value);
  if (converted !== undefined) return converted;
  const numeral = numeralOf(value);
  if (numeral === undefined)
    throw lacking(value, "__float__", messages.notAFloat({ given: typeName(value) }));
  const text = withoutSeparators(numeral);
  const parsed = parseReal(text);
  if (parsed !== undefined) return parsed;
  const shown = text === "" && facts.floatStripsBlankText ? text : value;
  throw formatError(types.ValueError, () => `could not convert string to float: ${repr(shown)}`);
}

function operand(value: Value): number | undefined {
  const whole = intOf(value);
  return whole === undefined ? floatOf(value) : intToFloat(whole);
}

function binary(operate: (left: number, right: number) => Value): BinarySlot {
  return (left, right) => {
    const a = operand(left);
    const b = a === undefined ? undefined : operand(right);
    return a === undefined || b === undefined ? NotImplemented : operate(a, b);
  };
}

function withSignOf(size: number, sign: number): number {
  return isNegative(sign) ? -size : size;
}

/** _float_div_mod */
function floorDivide(left: number, right: number, wording: Wording): [number, number] {
  if (right === 0) throw newError(types.ZeroDivisionError, wording({ older: "float divmod()" }));
  let rest = left % right;
  let quotient = (left - rest) / right;
  if (rest === 0) rest = withSignOf(0, right);
  else if (right < 0 !== rest < 0) [rest, quotient] = [rest + right, quotient - 1];
  return [quotient === 0 ? withSignOf(0, left / right) : Math.round(quotient), rest];
}

/** float_pow */
export function floatPower(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (!Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent;
  if (base === 0 && exponent < 0) throw newError(types.ZeroDivisionError, messages.zeroToNegativePower());
  if (base === 0) return base ** exponent;
  if (base < 0 && !Number.isInteger(exponent)) throw new Unsupported("complex numbers");
  const size = nearestPower(Math.abs(base), exponent);
  if (!Number.isFinite(size)) throw newError(types.OverflowError, 34n, "Numerical result out of range");
  return base < 0 && exponent % 2 !== 0 ? -size : size;
}

function round(self: Value, givenPlaces: Value = None): Value {
  const value = number(self);
  if (givenPlaces === None) return Number.isFinite(value) ? roundRatio(ratioOf(value), 0) : floatToInt(value);
  const places = Math.max(-400, Math.min(400, Number(toIndex(givenPlaces))));
  if (!Number.isFinite(value)) return value;
  const rounded = Number(`${roundRatio(ratioOf(Math.abs(value)), places)}e${-places}`);
  if (!Number.isFinite(rounded)) throw overflowError("rounded value too large to represent");
  return withSignOf(rounded, value);
}

function asIntegerRatio(self: Value): Value {
  const value = number(self);
  if (Number.isNaN(value)) throw valueError("cannot convert NaN to integer ratio");
  if (!Number.isFinite(value)) throw overflowError("cannot convert Infinity to integer ratio");
  return tuple(...ratioOf(value).map(computed));
}

function hashNan(self: Value): bigint {
  if (!facts.nanHashesByAddress) return 0n;
  if (typeof self === "number") throw new Unsupported("the identity of a computed NaN");
  return hashAddress(self);
}

/** float_new. A NaN equals only itself, so it is made an object of its own, whose identity is known. */
function newFloat(type: PyType, args: Args, kwargs: Kwargs): Value {
  const source = soleArgument(type, types.float, "init", args, kwargs) ?? 0;
  if (type === types.float && typeOf(source) === types.float) return source;
  const value = toFloat(source);
  const isParsedNan = Number.isNaN(value) && !typeOf(source).slots.float;
  return type === types.float && !isParsedNan ? value : new PyNumber(type, value);
}

function hashFloat(self: Value): bigint {
  const value = number(self);
  if (Number.isNaN(value)) return hashNan(self);
  return Number.isFinite(value) ? hashNumber(...ratioOf(value)) : BigInt(withSignOf(314159, value));
}

implement(types.float, {
  slots: {
    new: newFloat,
    repr: (self) => reprFloat(number(self)),
    hash: hashFloat,
    bool: (self) => number(self) !== 0,
    compare(self, other, operator) {
      const right = floatOf(other) ?? intOf(other);
      return right === undefined ? NotImplemented : holds<number | bigint>(number(self), operator, right);
    },
    add: binary((a, b) => a + b),
    sub: binary((a, b) => a - b),
    mul: binary((a, b) => a * b),
    truediv: binary((a, b) => {
      if (b !== 0) return a / b;
      throw newError(types.ZeroDivisionError, messages.divisionByZero({ older: "float division by zero" }));
    }),
    floordiv: binary((a, b) => floorDivide(a, b, messages.floatFloorDivisionByZero)[0]),
    mod: binary((a, b) => floorDivide(a, b, messages.floatModuloByZero)[1]),
    divmod: binary((a, b) => tuple(...floorDivide(a, b, messages.divisionByZero).map(computed))),
    pow(left, right, modulus) {
      if (modulus === undefined) return binary(floatPower)(left, right);
      throw typeError("pow() 3rd argument not allowed unless all arguments are integers");
    },
    neg: (self) => -number(self),
    pos: number,
    abs: (self) => Math.abs(number(self)),
    int: (self) => floatToInt(number(self)),
    float: number,
  },
  methods: {
    conjugate: noArguments(number),
    as_integer_ratio: noArguments(asIntegerRatio),
    is_integer: noArguments((self) => Number.isInteger(number(self))),
    __trunc__: noArguments((self) => floatToInt(number(self))),
    __floor__: noArguments((self) => floatToInt(Math.floor(number(self)))),
    __ceil__: noArguments((self) => floatToInt(Math.ceil(number(self)))),
    __round__: positional(0, 1, round),
    __getnewargs__: noArguments((self) => tuple(number(self))),
    __format__: oneArgument((self, given) => {
      const specification = strArgument("__format__() argument", given);
      return specification === ""
        ? strObject(self)
        : formatFloat(number(self), specification, typeName(self));
    }),
  },
  fields: { real: number, imag: () => 0 },
});
