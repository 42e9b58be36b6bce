import { inKnownCharacters } from "../model/characters.js";
import {
  type Args,
  isStr,
  type Kwargs,
  NotImplemented,
  PyObject,
  PyTuple,
  type PyType,
  textOf,
  tuple,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { suppressing, typeError, Unsupported, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { implement } from "../model/native/definitions.js";
import {
  findKeyword,
  keywords,
  noArguments,
  oneArgument,
  parseArguments,
  strArgument,
} from "../model/native/signatures.js";
import { BUFFER_FLAGS, exportBytes, holdingBuffers, readBuffer } from "../model/protocols/buffers.js";
import { call } from "../model/protocols/call.js";
import { length } from "../model/protocols/containers.js";
import { isIndex, toIndex, toSize, wrongResult } from "../model/protocols/conversion.js";
import { drain, getIterator, lengthHint } from "../model/protocols/iteration.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { facts, messages } from "../versions/facts.js";
import { holds } from "./numbers.js";
import { escapeNonAscii, quote } from "./quoting.js";
import { iterateItems, subscript } from "./sequences.js";
import { hashText } from "./text-hash.js";
import { byteOf, isAscii, notBytesLike, repeatText } from "./text-kind.js";
import { textMethods } from "./text-methods.js";

export class PyBytes extends PyObject {
  constructor(
    /** One character for each byte. */
    readonly latin1: string,
    type = types.bytes,
  ) {
    super(type);
  }
}

/** For the callers that read `bytes` directly, and take any failure of `__buffer__` for the lack of one. */
export function bytesLike(value: Value): string | undefined {
  return value instanceof PyBytes ? value.latin1 : suppressing(types.BaseException, readBuffer, value);
}

/** What `int` and `float` parse: _PyUnicode_TransformDecimalAndSpaceToASCII, less the space at both ends. */
export function numeralOf(value: Value): string | undefined {
  const text = isStr(value) ? inKnownCharacters(textOf(value) as string) : bytesLike(value);
  if (text === undefined) return undefined;
  if (/(?![0-9])\p{Nd}/u.test(text)) throw new Unsupported("digits outside ASCII");
  const spaced = isStr(value) ? text.replace(/[\x85\p{Z}]/gu, " ") : text;
  return spaced.replace(/\P{ASCII}/gu, "?").trim();
}

/** The contents of a `str` or of a `bytes`, where either will do. */
export function textOrBytesOf(value: Value): string | undefined {
  return value instanceof PyBytes ? value.latin1 : textOf(value);
}

/** Converts between text and bytes where the encoding is common and every character fits it. */
function recode(text: string, encoding: string, utf8: (text: string) => string): string {
  const name = encoding.toLowerCase().replace(/[-_]/g, "");
  if (name === "ascii" && isAscii(text)) return text;
  if (name === "latin1" && !/[\u0100-\uffff]/.test(text)) return text;
  try {
    if (name === "utf8") return utf8(text);
  } catch {
    // Falls through: the codec errors are not modelled.
  }
  throw new Unsupported("codec errors, and encodings other than UTF-8, ASCII and Latin-1");
}

export function encode(text: string, encoding: Value = "utf-8"): string {
  const unescapeByte = (_: string, hex: string) => byteFromHex(hex);
  return recode(text, strArgument("encode() argument 'encoding'", encoding), (given) =>
    encodeURIComponent(given).replace(/%(..)/g, unescapeByte),
  );
}

export function decode({ latin1 }: PyBytes, encoding: Value = "utf-8"): string {
  return recode(latin1, strArgument("decode() argument 'encoding'", encoding), (given) =>
    decodeURIComponent(given.replace(/./gs, (byte) => `%${hexOf(byte)}`)),
  );
}

export function byteFromHex(digits: string): string {
  return String.fromCharCode(Number.parseInt(digits, 16));
}

export function hexOf(byte: string): string {
  return byte.charCodeAt(0).toString(16).padStart(2, "0");
}

/** _Py_strhex_with_sep. Groups are counted from the right, unless their size is negative. */
function toHex({ latin1 }: PyBytes, givenSeparator?: Value, groupSize: Value = 1n): string {
  const size = toSize(groupSize);
  const separator = givenSeparator === undefined ? "" : hexSeparator(givenSeparator);
  const startsGroup = (index: number) => index > 0 && (size < 0 ? index : latin1.length - index) % size === 0;
  return Array.from(latin1, (byte, index) => (startsGroup(index) ? separator : "") + hexOf(byte)).join("");
}

function hexSeparator(value: Value): string {
  if (length(value) !== 1n) throw valueError("sep must be length 1.");
  const separator = textOrBytesOf(value);
  if (separator === undefined) throw typeError("sep must be str or bytes.");
  if (!isAscii(separator)) throw valueError("sep must be ASCII.");
  return separator;
}

/** The arguments of `str` and `bytes`: what to convert, an encoding, and what to do about errors. */
export function codecArguments(
  callee: string,
  first: string,
  args: Args,
  kwargs: Kwargs,
): (Value | undefined)[] {
  const checkCodec = () => {
    for (const [index, name] of ["encoding", "errors"].entries()) {
      const given = args[index + 1] ?? findKeyword(kwargs, name);
      if (given !== undefined)
        strArgument(messages.codecArgument({ callee, name, position: index + 2 }), given);
    }
  };
  const count = args.length + (kwargs?.size ?? 0);
  if (facts.codecIsCheckedBeforeKeywords && count <= 3) checkCodec();
  const values = parseArguments(callee, `${first}? encoding? errors?`, args, kwargs);
  checkCodec();
  return values;
}

/** bytes_new_impl */
function newBytes(type: PyType, args: Args, kwargs: Kwargs): Value {
  const [source, encoding, errors] = codecArguments("bytes", "source", args, kwargs);
  if (encoding !== undefined && !isStr(source)) throw typeError("encoding without a string argument");
  if (errors !== undefined && !isStr(source)) throw typeError("errors without a string argument");
  const made =
    encoding === undefined ? toBytes(source ?? 0n) : new PyBytes(encode(textOf(source) as string, encoding));
  return type === types.bytes ? made : new PyBytes(made.latin1, type);
}

function toBytes(source: Value): PyBytes {
  const converted = bytesFromHook(source);
  if (converted) return converted;
  if (isStr(source)) throw typeError("string argument without an encoding");
  const count = isIndex(source) ? suppressing(types.TypeError, () => toSize(source)) : undefined;
  if (count === undefined) return bytesFromItems(source);
  if (count < 0) throw valueError("negative count");
  return new PyBytes(repeatText("\0", count));
}

export function bytesFromHook(source: Value): PyBytes | undefined {
  const hook = lookUpSpecial(source, "__bytes__", "bytes.hook");
  if (hook === undefined) return undefined;
  const result = call(hook);
  if (!(result instanceof PyBytes)) throw wrongResult("__bytes__", messages.bytesResult, source, result);
  return result;
}

/** PyBytes_FromObject */
export function bytesFromItems(source: Value): PyBytes {
  if (typeOf(source) === types.bytes) return source as PyBytes;
  const contents = readBuffer(source, BUFFER_FLAGS.fullReadOnly);
  if (contents !== undefined) return new PyBytes(contents);
  const iterator = isStr(source) ? undefined : suppressing(types.TypeError, getIterator, source);
  if (iterator === undefined) throw typeError(`cannot convert '${typeName(source)}' object to bytes`);
  lengthHint(source);
  return new PyBytes(Array.from(drain(iterator), (item) => byteOf(item, "bytes")).join(""));
}

function exactBytes(self: PyBytes): PyBytes {
  return self.type === types.bytes ? self : new PyBytes(self.latin1);
}

/** _PyBytes_FormatEx, for a template without conversions. */
function interpolateBytes({ latin1 }: PyBytes, given: Value): PyBytes {
  if (latin1.includes("%")) throw new Unsupported("% on bytes");
  const total = given instanceof PyTuple ? given.items.length : 1;
  const isMapping =
    typeOf(given).slots.getItem && !(given instanceof PyTuple || given instanceof PyBytes || isStr(given));
  if (total > 0 && !isMapping) throw typeError(messages.tooManyForFormat({ kind: "bytes", total, used: 0 }));
  return new PyBytes(latin1);
}

/** bytes_concat, which asks even `self` for its buffer. */
function concatenate(self: PyBytes, other: Value): PyBytes {
  return holdingBuffers((take) => {
    const [left, right] = [self, other].map((operand) => {
      const contents = suppressing(types.BaseException, take, operand);
      if (contents === undefined) throw typeError(`can't concat ${typeName(other)} to ${typeName(self)}`);
      return contents;
    }) as [string, string];
    reserve(left.length + right.length);
    return new PyBytes(left + right);
  });
}

/** bytes_fromhex_impl, for well-formed text. */
function fromHex(type: PyType, source: Value): Value {
  const text = textOf(source);
  const groups = text?.split(/[\t-\r ]+/);
  if (!groups?.every((group) => group.length % 2 === 0 && /^[\da-f]*$/i.test(group)))
    throw new Unsupported("bytes.fromhex of anything but pairs of digits");
  const made = new PyBytes(
    groups.join("").replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16))),
  );
  return type === types.bytes ? made : call(type, [made]);
}

export const codeOf = (byte: string) => BigInt(byte.charCodeAt(0));
const show = ({ latin1 }: PyBytes) => `b${escapeNonAscii(quote(latin1))}`;

implement<PyBytes>(types.bytes, {
  slots: {
    new: newBytes,
    repr: show,
    str: show,
    hash: ({ latin1 }) => hashText(latin1),
    compare: ({ latin1 }, other, operator) =>
      other instanceof PyBytes ? holds(latin1, operator, other.latin1) : NotImplemented,
    iter({ latin1 }) {
      const codes = Array.from(latin1, codeOf);
      return iterateItems(types.bytes_iterator, () => codes);
    },
    length: ({ latin1 }) => BigInt(latin1.length),
    getItem: ({ latin1 }, key) =>
      subscript(latin1, key, {
        one: codeOf,
        many: (bytes) => new PyBytes(bytes.join("")),
        outOfRange: "index out of range",
        badKey: (given) => `byte indices must be integers or slices, not ${typeName(given)}`,
      }),
    contains({ latin1 }, part) {
      const code = suppressing(types.BaseException, () => toIndex(part));
      if (code !== undefined) return latin1.includes(byteOf(code, "byte"));
      const wanted = readBuffer(part);
      if (wanted === undefined) throw typeError(notBytesLike(part));
      return latin1.includes(wanted);
    },
    concat: concatenate,
    getBuffer: (self, flags) => exportBytes(self, self.latin1, flags),
    repeat: ({ latin1 }, count) => new PyBytes(repeatText(latin1, count)),
    mod: (left, right) => (left instanceof PyBytes ? interpolateBytes(left, right) : NotImplemented),
  },
  methods: {
    ...textMethods({
      name: "bytes",
      space: "\t\n\v\f\r ",
      own: (value) => (value instanceof PyBytes ? value.latin1 : undefined),
      read: readBuffer,
      borrowing: holdingBuffers,
      make: (latin1) => new PyBytes(latin1),
    }),
    decode: keywords("encoding? errors?", decode),
    hex: keywords("sep? bytes_per_sep?", toHex),
    __bytes__: noArguments(exactBytes),
    __getnewargs__: noArguments(({ latin1 }) => tuple(new PyBytes(latin1))),
  },
  classMethods: { fromhex: oneArgument(fromHex) },
});
