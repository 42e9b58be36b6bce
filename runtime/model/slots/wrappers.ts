/** The `wrap_*` functions of typeobject.c, through which Python code calls the slot of a built-in type. */

import { facts, messages } from "../../versions/facts.js";
import { attributeName } from "../attributes/access.js";
import { builtInBase } from "../classes/layout.js";
import {
  type Args,
  isStr,
  type Kwargs,
  None,
  type PyType,
  typeOf,
  types,
  unlessNone,
  type Value,
} from "../core.js";
import { newError, overflowError, suppressing, typeError } from "../errors.js";
import { countMismatch } from "../native/signatures.js";
import { decided } from "../observer.js";
import { hash } from "../protocols/comparison.js";
import { toSize } from "../protocols/conversion.js";
import { MemoryView } from "../types/memory-view.js";
import { dispatchSetAttribute } from "./attribute-dispatch.js";
import type { BinarySlot, CompareOperator, Slot } from "./slots.js";

export type Wrapper<Wrapped> = (slot: Wrapped, self: Value, args: Args, kwargs: Kwargs) => Value;

/** check_num_args */
function expect(args: Args, count: number): void {
  if (args.length !== count) throw typeError(countMismatch(args, count, count) as string);
}

function only(args: Args): Value {
  expect(args, 1);
  return args[0] as Value;
}

/** PyArg_UnpackTuple */
function unpack(name: string, args: Args, least: number, most: number): [Value, Value] {
  const mismatch = countMismatch(args, least, most);
  if (mismatch) throw typeError(messages.wrapperArgumentCount({ name, mismatch }));
  return args as [Value, Value];
}

export function wrapUnary(slot: (self: Value) => Value, self: Value, args: Args): Value {
  expect(args, 0);
  return slot(self);
}

export function wrapHash(slot: Slot<"hash">, self: Value, args: Args): Value {
  expect(args, 0);
  return slot(self);
}

export function wrapBinary(slot: (self: Value, other: Value) => Value, self: Value, args: Args): Value {
  return slot(self, only(args));
}

/** The same call as `wrapBinary`, but `updateSlot` must be able to tell the two apart. */
export function wrapLeftOperand(slot: BinarySlot, self: Value, args: Args): Value {
  return slot(self, only(args));
}

export function wrapRightOperand(slot: BinarySlot, self: Value, args: Args): Value {
  return slot(only(args), self);
}

export function wrapPower(slot: BinarySlot, self: Value, args: Args): Value {
  const [exponent, modulus] = powerArguments(args);
  return slot(self, exponent, modulus);
}

export function wrapReflectedPower(slot: BinarySlot, self: Value, args: Args): Value {
  const [base, modulus] = powerArguments(args);
  return slot(base, self, modulus);
}

function powerArguments(args: Args): [Value, Value | undefined] {
  const mismatch = countMismatch(args, 1, 2);
  if (mismatch) throw typeError(messages.powerArgumentCount({ mismatch, count: args.length }));
  return [args[0] as Value, unlessNone(args[1])];
}

export function wrapRepeat(slot: Slot<"repeat">, self: Value, args: Args): Value {
  if (args.length !== 1) throw typeError(messages.repeatArgumentCount({ count: args.length }));
  return slot(self, toSize(args[0] as Value));
}

export function wrapComparison(operator: CompareOperator): Wrapper<Slot<"compare">> {
  return (slot, self, args) => slot(self, only(args), operator);
}

export function wrapCall(slot: Slot<"call">, self: Value, args: Args, kwargs: Kwargs): Value {
  return slot(self, args, kwargs);
}

export function wrapInit(slot: Slot<"init">, self: Value, args: Args, kwargs: Kwargs): Value {
  slot(self, args, kwargs);
  return None;
}

export function wrapNext(slot: Slot<"next">, self: Value, args: Args): Value {
  expect(args, 0);
  const item = slot(self);
  if (item === undefined) throw newError(types.StopIteration);
  return item;
}

export function wrapGetAttribute(slot: Slot<"getAttribute">, self: Value, args: Args): Value {
  const name = only(args);
  // A bound method looks the name up on its type, and so hashes it, before anything checks that it is a string.
  if (typeOf(self) === types.method && !isStr(name)) suppressing(types.BaseException, () => hash(name));
  return slot(self, attributeName(name));
}

export function wrapSetAttribute(slot: Slot<"setAttribute">, self: Value, args: Args): Value {
  const [name, value] = unpack("__setattr__", args, 2, 2);
  refuseToBypass(slot, typeOf(self), "__setattr__");
  slot(self, attributeName(name), value);
  return None;
}

export function wrapDeleteAttribute(slot: Slot<"setAttribute">, self: Value, args: Args): Value {
  const name = only(args);
  refuseToBypass(slot, typeOf(self), "__delattr__");
  slot(self, attributeName(name), undefined);
  return None;
}

/** hackcheck: `object.__setattr__` may not go behind the back of a built-in base's own `__setattr__`. */
function refuseToBypass(slot: Slot<"setAttribute">, type: PyType, method: string): void {
  const own = type.slots.setAttribute;
  const definer = type.mro?.items.findLast((ancestor) => ancestor.slots.setAttribute === own);
  let base: PyType | undefined = own === dispatchSetAttribute ? type : definer;
  while (base?.slots.setAttribute === dispatchSetAttribute) base = base.base;
  if (base && base.slots.setAttribute !== slot) {
    decided("set.bypass", type, method);
    const { name } = facts.bypassNamesBuiltInBase ? builtInBase(type) : type;
    throw typeError(`can't apply this ${method} to ${name} object`);
  }
}

export function wrapDescriptorGet(slot: Slot<"descriptorGet">, self: Value, args: Args): Value {
  const [instance, owner] = unpack("__get__", args, 1, 2).map(unlessNone);
  if (instance === undefined && owner === undefined) throw typeError("__get__(None, None) is invalid");
  return slot(self, instance, owner);
}

export function wrapBuffer(slot: Slot<"getBuffer">, self: Value, args: Args): Value {
  const flags = toSize(unpack("__buffer__", args, 1, 1)[0]);
  if (flags !== (flags | 0)) throw overflowError(messages.bufferFlagsOverflow());
  return new MemoryView(slot(self, flags));
}

export function wrapStore(name: string): Wrapper<Slot<"setItem" | "descriptorSet">> {
  return (slot, self, args) => {
    slot(self, ...unpack(name, args, 2, 2));
    return None;
  };
}

export function wrapDelete(slot: Slot<"setItem" | "descriptorSet">, self: Value, args: Args): Value {
  slot(self, only(args), undefined);
  return None;
}
