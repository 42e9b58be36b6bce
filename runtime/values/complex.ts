/** As much of `complex` as it takes to see what `__complex__` gave. Its arithmetic stops at sums. */

import { fullName } from "../model/classes/names.js";
import {
  type Args,
  floatOf,
  intOf,
  isStr,
  type Kwargs,
  NotImplemented,
  PyObject,
  type PyType,
  tuple,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { formatError, Unsupported, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, parseArguments } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { hash } from "../model/protocols/comparison.js";
import { isIndex, wrongResult } from "../model/protocols/conversion.js";
import { repr } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import type { BinarySlot } from "../model/slots/slots.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { facts, messages } from "../versions/facts.js";
import { numeralOf } from "./bytes.js";
import { parseReal, toFloat, withoutSeparators } from "./float.js";
import { reprFloat } from "./float-text.js";
import { holds, intToFloat, toReal } from "./numbers.js";

type Parts = readonly [real: number, imaginary: number];

export class PyComplex extends PyObject {
  constructor(
    readonly parts: Parts,
    type = types.complex,
  ) {
    super(type);
  }
}

/** try_complex_special_method */
function afterHook(value: Value): Value {
  const hook = lookUpSpecial(value, "__complex__", "complex.hook");
  if (hook === undefined) return value;
  const result = call(hook);
  if (!(result instanceof PyComplex)) throw wrongResult("__complex__", messages.complexResult, value, result);
  return result;
}

const isReal = (value: Value) => typeOf(value).slots.float !== undefined || isIndex(value);

/** complex_from_string_inner */
function parse(source: Value): Parts {
  const text = withoutSeparators(numeralOf(source) as string).replace(/^\(\s*(.*?)\s*\)$/, "$1");
  if (text.includes("_"))
    throw formatError(types.ValueError, () => `could not convert string to complex: ${repr(source)}`);
  const [, first = "0", second] = /^(.*[^e](?=[+-]))?(.*)j$/i.exec(text) ?? ["", text, "0"];
  const [real, imaginary] = [first, second.replace(/^[+-]?$/, "$&1")].map(parseReal);
  if (real === undefined || imaginary === undefined) throw valueError("complex() arg is a malformed string");
  return [real, imaginary];
}

function convert(source: Value): Parts {
  if (isStr(source)) return parse(source);
  const number = afterHook(source);
  if (number instanceof PyComplex) return number.parts;
  if (isReal(number)) return [(facts.complexReadsFloats ? toReal : toFloat)(number), 0];
  const parts = { given: typeName(source), fullGiven: () => fullName(typeOf(source)) };
  throw lacking(source, "__complex__", messages.notAComplex(parts));
}

/** complex_new. Of two arguments, only plain numbers are modelled. */
function newComplex(type: PyType, args: Args, kwargs: Kwargs): Value {
  const [first = 0, second] = parseArguments("complex", "real? imag?", args, kwargs);
  if (second === undefined && !kwargs)
    return type === types.complex && typeOf(first) === type ? first : new PyComplex(convert(first), type);
  const given = [first, second ?? 0];
  if (!given.every((part) => typeof part !== "object" && typeof part !== "string"))
    throw new Unsupported("complex() of parts that are not plain numbers");
  return new PyComplex([toReal(first), toReal(second ?? 0)], type);
}

/** complex_repr */
function show({ parts: [real, imaginary] }: PyComplex): string {
  const [left, right] = [real, imaginary].map((part) => reprFloat(part).replace(/\.0$/, "")) as [
    string,
    string,
  ];
  return Object.is(real, 0) ? `${right}j` : `(${left}${right.startsWith("-") ? "" : "+"}${right}j)`;
}

/** complex_richcompare */
function equals([real, imaginary]: Parts, other: Value): boolean | undefined {
  if (other instanceof PyComplex) return real === other.parts[0] && imaginary === other.parts[1];
  const number = floatOf(other) ?? intOf(other);
  return number === undefined ? undefined : imaginary === 0 && holds<number | bigint>(real, "==", number);
}

function partsOf(value: Value): Parts | undefined {
  if (value instanceof PyComplex) return value.parts;
  const whole = intOf(value);
  const real = whole === undefined ? floatOf(value) : intToFloat(whole);
  // Adding a negative zero changes nothing, not even a sign.
  return real === undefined ? undefined : [real, facts.realsHaveNoImaginaryPart ? -0 : 0];
}

/** complex_add and complex_sub */
function sum(sign: 1 | -1): BinarySlot {
  return (left, right) => {
    const [a, b] = [partsOf(left), partsOf(right)];
    if (!a || !b) return NotImplemented;
    const keepsLeft = facts.realsHaveNoImaginaryPart && !(right instanceof PyComplex);
    return new PyComplex([a[0] + sign * b[0], keepsLeft ? a[1] : a[1] + sign * b[1]]);
  };
}

/** complex_hash */
function hashComplex({ parts: [real, imaginary] }: PyComplex): bigint {
  const combined = BigInt.asIntN(8 * facts.wordSize, hash(real) + 1000003n * hash(imaginary));
  return combined === -1n ? -2n : combined;
}

const exact = (self: PyComplex) => (self.type === types.complex ? self : new PyComplex(self.parts));

implement<PyComplex>(types.complex, {
  slots: {
    new: newComplex,
    repr: show,
    hash: hashComplex,
    add: sum(1),
    sub: sum(-1),
    pos: exact,
    neg: ({ parts }) => new PyComplex([-parts[0], -parts[1]]),
    bool: ({ parts }) => parts.some((part) => part !== 0),
    compare({ parts }, other, operator) {
      const isEqual = operator === "==" || operator === "!=" ? equals(parts, other) : undefined;
      return isEqual === undefined ? NotImplemented : isEqual === (operator === "==");
    },
  },
  methods: {
    __complex__: noArguments(exact),
    __getnewargs__: noArguments(({ parts }) => tuple(...parts)),
  },
  fields: { real: ({ parts }) => parts[0], imag: ({ parts }) => parts[1] },
});
