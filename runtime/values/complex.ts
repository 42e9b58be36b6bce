/** As much of `complex` as it takes to see what `__complex__` gave. It has no arithmetic. */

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
import { Unsupported, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, parseArguments } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { isIndex, wrongResult } from "../model/protocols/conversion.js";
import { lacking } from "../model/refusals.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { facts, messages } from "../versions/facts.js";
import { numeralOf } from "./bytes.js";
import { parseReal, toFloat } from "./float.js";
import { reprFloat } from "./float-text.js";
import { holds, toReal } from "./numbers.js";

type Parts = readonly [real: number, imaginary: number];

class PyComplex extends PyObject {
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
  const text = (numeralOf(source) as string).replace(/^\(\s*(.*?)\s*\)$/, "$1");
  if (text.includes("_")) throw new Unsupported("a complex number written with underscores");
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

implement<PyComplex>(types.complex, {
  slots: {
    new: newComplex,
    repr: show,
    bool: ({ parts }) => parts.some((part) => part !== 0),
    compare({ parts }, other, operator) {
      const isEqual = operator === "==" || operator === "!=" ? equals(parts, other) : undefined;
      return isEqual === undefined ? NotImplemented : isEqual === (operator === "==");
    },
  },
  methods: {
    __complex__: noArguments((self) => (self.type === types.complex ? self : new PyComplex(self.parts))),
    __getnewargs__: noArguments(({ parts }) => tuple(...parts)),
  },
  fields: { real: ({ parts }) => parts[0], imag: ({ parts }) => parts[1] },
});
