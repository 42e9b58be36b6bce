/** `int.to_bytes` and `int.from_bytes`. */

import { type Args, intOf, type Kwargs, type PyType, types, type Value } from "../model/core.js";
import { overflowError, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { implement } from "../model/native/definitions.js";
import { parseArguments, strArgument } from "../model/native/signatures.js";
import { readBuffer } from "../model/protocols/buffers.js";
import { call } from "../model/protocols/call.js";
import { isTrue, toSize } from "../model/protocols/conversion.js";
import { facts, messages } from "../versions/facts.js";
import { byteFromHex, bytesFromHook, bytesFromItems, hexOf, PyBytes } from "./bytes.js";

/** Turns big-endian bytes into the given order, or back. */
function inOrder(name: string, order: Value, bytes: string): string {
  const text = strArgument(`${name}() argument 'byteorder'`, order);
  if (text !== "big" && text !== "little") throw valueError("byteorder must be either 'little' or 'big'");
  return text === "big" ? bytes : [...bytes].reverse().join("");
}

/** int_to_bytes_impl */
function toBytes(self: Value, args: Args, kwargs: Kwargs): Value {
  const signature = facts.byteOrderIsOptional ? "length? byteorder? * signed?" : "length byteorder * signed?";
  const [length = 1n, order = "big", signed = false] = parseArguments("to_bytes", signature, args, kwargs);
  const [number, count, isSigned] = [intOf(self) as bigint, toSize(length), isTrue(signed)];
  if (count < 0) throw valueError(messages.negativeByteCount());
  reserve(8 * count);
  const kept = BigInt.asUintN(8 * count, number);
  const digits = count === 0 ? "" : kept.toString(16).padStart(2 * count, "0");
  const bytes = inOrder("to_bytes", order, digits.replace(/../g, byteFromHex));
  if (number < 0n && !isSigned) throw overflowError("can't convert negative int to unsigned");
  if (number !== (isSigned ? BigInt.asIntN(8 * count, number) : kept))
    throw overflowError("int too big to convert");
  return new PyBytes(bytes);
}

/** int_from_bytes_impl */
function fromBytes(type: PyType, args: Args, kwargs: Kwargs): Value {
  const signature = facts.byteOrderIsOptional ? "bytes byteorder? * signed?" : "bytes byteorder * signed?";
  const [source = "", order = "big", signed = false] = parseArguments("from_bytes", signature, args, kwargs);
  const buffered = facts.fromBytesPrefersBuffer ? readBuffer(source) : undefined;
  const latin1 = buffered ?? (bytesFromHook(source) ?? bytesFromItems(source)).latin1;
  const unsigned = BigInt(`0x0${Array.from(inOrder("from_bytes", order, latin1), hexOf).join("")}`);
  const number = isTrue(signed) ? BigInt.asIntN(8 * latin1.length, unsigned) : unsigned;
  return type === types.int ? number : call(type, [number]);
}

implement(types.int, { methods: { to_bytes: toBytes }, classMethods: { from_bytes: fromBytes } });
