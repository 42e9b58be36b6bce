import {
  type Args,
  intOf,
  isStr,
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
import { formatError, newError, overflowError, typeError, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { implement } from "../model/native/definitions.js";
import {
  expectPositional,
  noArguments,
  oneArgument,
  parseArguments,
  positional,
  strArgument,
} from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { isIndex, isTrue, toIndex } from "../model/protocols/conversion.js";
import { repr, strObject } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import { computed } from "../model/sameness.js";
import { privateSize } from "../model/sizes.js";
import type { BinarySlot } from "../model/slots/slots.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { facts, messages } from "../versions/facts.js";
import { bytesLike, numeralOf, PyBytes } from "./bytes.js";
import { floatPower } from "./float.js";
import { formatInt } from "./format-specification.js";
import {
  bitLength,
  decimalOf,
  hashNumber,
  holds,
  intFromHooks,
  intToFloat,
  magnitude,
  ratioToFloat,
  requireFewDigits,
  roundRatio,
} from "./numbers.js";

const number = (self: Value) => intOf(self) as bigint;

/** long_new */
function newInt(type: PyType, args: Args, kwargs: Kwargs): Value {
  const [source, base] = parseArguments("int", "x? / base?", args, kwargs);
  if (source === undefined && base !== undefined) throw typeError("int() missing string argument");
  const value = source === undefined ? 0n : base === undefined ? toInt(source) : parseInBase(source, base);
  return type === types.int ? value : new PyNumber(type, value);
}

/** PyNumber_Long */
function toInt(value: Value): bigint {
  const converted = intFromHooks(value) ?? intFromTrunc(value);
  if (converted !== undefined) return converted;
  if (isStr(value)) return parseInBase(value, 10n);
  const contents = bytesLike(value);
  if (contents === undefined) throw lacking(value, "__int__", messages.notAnInt({ given: typeName(value) }));
  return parseInBase(new PyBytes(contents), 10n);
}

function intFromTrunc(value: Value): bigint | undefined {
  const hook = facts.intUsesTrunc ? lookUpSpecial(value, "__trunc__", "round.hook") : undefined;
  if (hook === undefined) return undefined;
  const result = call(hook);
  if (isIndex(result)) return toIndex(result);
  const converted = facts.truncResultUsesInt ? intFromHooks(result) : undefined;
  if (converted === undefined) throw typeError(`__trunc__ returned non-Integral (type ${typeName(result)})`);
  return converted;
}

const PREFIXED_BASES: Record<string, number> = { "0b": 2, "0o": 8, "0x": 16 };

function parseInBase(source: Value, givenBase: Value): bigint {
  const base = Number(toIndex(givenBase));
  if (base === 1 || base < 0 || base > 36) throw valueError("int() base must be >= 2 and <= 36, or 0");
  const text = isStr(source) || source instanceof PyBytes ? numeralOf(source)?.toLowerCase() : undefined;
  if (text === undefined) throw typeError("int() can't convert non-string with explicit base");

  const unsigned = text.replace(/^[+-]/, "");
  const prefixed = PREFIXED_BASES[unsigned.slice(0, 2)];
  const radix = base || prefixed || 10;
  const body = prefixed === radix ? unsigned.slice(2).replace(/^_/, "") : unsigned;
  const digits = [...body.replaceAll("_", "")].map((digit) => Number.parseInt(digit, radix));
  const looksOctal = base === 0 && !prefixed && /^0.*[1-9]/.test(body);
  if (!/^[^_]+(_[^_]+)*$/.test(body) || digits.some(Number.isNaN) || looksOctal) {
    const shown = source instanceof PyBytes ? new PyBytes(source.latin1) : source;
    throw formatError(
      types.ValueError,
      () => `invalid literal for int() with base ${base}: ${repr(shown).slice(0, 200)}`,
    );
  }
  if (!Number.isInteger(Math.log2(radix))) requireFewDigits(digits.length);
  const value = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
  return text.startsWith("-") ? -value : value;
}

function binary(operate: (left: bigint, right: bigint) => Value): BinarySlot {
  return (left, right) => {
    const [a, b] = [intOf(left), intOf(right)];
    return a === undefined || b === undefined ? NotImplemented : operate(a, b);
  };
}

function floorDivide(left: bigint, right: bigint, wording = messages.divisionByZero): [bigint, bigint] {
  if (right === 0n)
    throw newError(types.ZeroDivisionError, wording({ older: "integer division or modulo by zero" }));
  const rest = ((left % right) + right) % right;
  return [(left - rest) / right, rest];
}

function trueDivide(left: bigint, right: bigint): number {
  if (right === 0n) throw newError(types.ZeroDivisionError, "division by zero");
  const quotient = ratioToFloat(left, right);
  if (!Number.isFinite(quotient)) throw overflowError("integer division result too large for a float");
  return quotient;
}

function power(base: bigint, exponent: bigint): Value {
  if (exponent < 0n) return floatPower(intToFloat(base), intToFloat(exponent));
  if (magnitude(base) <= 1n) return base ** (exponent > 2n ? 2n + (exponent % 2n) : exponent);
  reserve(bitLength(base) * Number(exponent));
  return base ** exponent;
}

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (modulus === 0n) throw valueError("pow() 3rd argument cannot be 0");
  if (exponent < 0n) return powerModulo(inverse(base, magnitude(modulus)), -exponent, modulus);
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  return floorDivide(result, modulus)[1];
}

function inverse(base: bigint, modulus: bigint): bigint {
  let [a, b, x, y] = [floorDivide(base, modulus)[1], modulus, 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  if (a !== 1n) throw valueError("base is not invertible for the given modulus");
  return x;
}

function shiftCount(count: bigint): bigint {
  if (count < 0n) throw valueError("negative shift count");
  return count;
}

function round(self: Value, places: Value = None): Value {
  const count = places === None ? 0n : toIndex(places);
  if (count >= 0n) return number(self);
  reserve(Number(-count));
  return roundRatio([number(self), 1n], Number(count)) * 10n ** -count;
}

/** Squaring in a loop makes a huge number in very few steps. */
function product(left: bigint, right: bigint): bigint {
  if (BigInt.asIntN(64, left) !== left) reserve(bitLength(left) + bitLength(right));
  return left * right;
}

implement(types.int, {
  checkCall(args, kwargs) {
    if (facts.conversionsHaveVectorcall && !kwargs) expectPositional("int", args, kwargs, 0, 2);
  },
  slots: {
    new: newInt,
    repr: (self) => decimalOf(number(self)),
    hash: (self) => hashNumber(number(self)),
    bool: (self) => number(self) !== 0n,
    compare: (self, other, operator) => binary((a, b) => holds(a, operator, b))(self, other),
    add: binary((a, b) => a + b),
    sub: binary((a, b) => a - b),
    mul: binary(product),
    truediv: binary(trueDivide),
    floordiv: binary((a, b) => floorDivide(a, b)[0]),
    mod: binary((a, b) => floorDivide(a, b, messages.intModuloByZero)[1]),
    divmod: binary((a, b) => tuple(...floorDivide(a, b).map(computed))),
    pow(left, right, modulus) {
      if (modulus === undefined) return binary(power)(left, right);
      const by = intOf(modulus);
      return by === undefined ? NotImplemented : binary((a, b) => powerModulo(a, b, by))(left, right);
    },
    lshift: binary((a, b) => {
      if (a !== 0n) reserve(Number(shiftCount(b)));
      return a << shiftCount(b);
    }),
    rshift: binary((a, b) => a >> shiftCount(b)),
    and: binary((a, b) => a & b),
    xor: binary((a, b) => a ^ b),
    or: binary((a, b) => a | b),
    neg: (self) => -number(self),
    pos: number,
    abs: (self) => magnitude(number(self)),
    invert: (self) => ~number(self),
    int: number,
    index: number,
    float: (self) => intToFloat(number(self)),
  },
  methods: {
    conjugate: noArguments(number),
    bit_length: noArguments((self) => BigInt(bitLength(number(self)))),
    bit_count: noArguments((self) => BigInt(magnitude(number(self)).toString(2).replaceAll("0", "").length)),
    as_integer_ratio: noArguments((self) => tuple(number(self), 1n)),
    is_integer: noArguments(() => true),
    __trunc__: noArguments(number),
    __floor__: noArguments(number),
    __ceil__: noArguments(number),
    __round__: positional(0, 1, round),
    __getnewargs__: noArguments((self) => tuple(number(self))),
    __format__: oneArgument((self, given) => {
      const specification = strArgument("__format__() argument", given);
      return specification === "" ? strObject(self) : formatInt(number(self), specification, typeName(self));
    }),
    __sizeof__: noArguments((self) => {
      const digits = Math.max(Math.ceil(bitLength(number(self)) / 30), facts.zeroHasOneDigit ? 1 : 0);
      const { basicSize, itemSize } = (facts.intSizeFollowsClass ? typeOf(self) : types.int).layout;
      return privateSize(self, basicSize + itemSize * digits);
    }),
  },
  fields: { real: number, imag: () => 0n, numerator: number, denominator: () => 1n },
});

function logical(
  name: "and" | "xor" | "or",
  operate: (left: boolean, right: boolean) => boolean,
): BinarySlot {
  return (left, right) =>
    typeof left === "boolean" && typeof right === "boolean"
      ? operate(left, right)
      : (types.int.slots[name] as BinarySlot)(left, right);
}

implement<boolean>(types.bool, {
  slots: {
    new: (_, args, kwargs) => isTrue(expectPositional("bool", args, kwargs, 0, 1)[0] ?? false),
    repr: (self) => (self ? "True" : "False"),
    and: logical("and", (a, b) => a && b),
    xor: logical("xor", (a, b) => a !== b),
    or: logical("or", (a, b) => a || b),
  },
});
