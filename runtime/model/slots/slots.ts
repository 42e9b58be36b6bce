import type { Args, Kwargs, Name, PyType, Value } from "../core.js";
import type { Buffer } from "../protocols/buffers.js";

export type CompareOperator = "<" | "<=" | "==" | "!=" | ">" | ">=";

export const COMPARISON_METHODS = {
  "<": "__lt__",
  "<=": "__le__",
  "==": "__eq__",
  "!=": "__ne__",
  ">": "__gt__",
  ">=": "__ge__",
} as const satisfies Record<CompareOperator, string>;

/** Number slots are named for their methods: `add` serves `__add__` and `__radd__`, `iadd` `__iadd__`. */
export const ARITHMETIC = {
  "+": "add",
  "-": "sub",
  "*": "mul",
  "@": "matmul",
  "/": "truediv",
  "//": "floordiv",
  "%": "mod",
  "**": "pow",
  "<<": "lshift",
  ">>": "rshift",
  "&": "and",
  "^": "xor",
  "|": "or",
} as const;

export type ArithmeticOperator = keyof typeof ARITHMETIC;
type ArithmeticName = (typeof ARITHMETIC)[ArithmeticOperator];
export type BinarySlotName = ArithmeticName | "divmod";
export type InPlaceSlotName = `i${ArithmeticName}`;

export const UNARY_SLOTS = ["neg", "pos", "abs", "invert", "int", "float", "index"] as const;
export type UnarySlotName = (typeof UNARY_SLOTS)[number];

/** Either operand may be the instance. Only `pow` is given a modulus. */
export type BinarySlot = (left: Value, right: Value, modulus?: Value) => Value;

/**
 * The operations of a type, as in PyTypeObject and its method suites. A `value` of `undefined` deletes.
 * The sequence and mapping suites share `getItem` and `setItem`.
 */
export type Slots<Self = Value> = {
  new?: (type: PyType, args: Args, kwargs: Kwargs) => Value;
  init?: (self: Self, args: Args, kwargs: Kwargs) => void;
  call?: (self: Self, args: Args, kwargs: Kwargs) => Value;
  repr?: (self: Self) => Value;
  str?: (self: Self) => Value;
  hash?: (self: Self) => bigint;
  compare?: (self: Self, other: Value, operator: CompareOperator) => Value;
  bool?: (self: Self) => boolean;
  getAttribute?: (self: Self, name: Name) => Value;
  setAttribute?: (self: Self, name: Name, value: Value | undefined) => void;
  descriptorGet?: (self: Self, instance: Value | undefined, owner: Value | undefined) => Value;
  descriptorSet?: (self: Self, instance: Value, value: Value | undefined) => void;
  iter?: (self: Self) => Value;
  /** Gives `undefined` when exhausted, or raises StopIteration. */
  next?: (self: Self) => Value | undefined;
  await?: (self: Self) => Value;
  aiter?: (self: Self) => Value;
  anext?: (self: Self) => Value;
  length?: (self: Self) => bigint;
  /** `sq_length`, which is missing beside `length` in mappings, and in a class that borrows a built-in `__len__`. */
  sequenceLength?: (self: Self) => bigint;
  getItem?: (self: Self, key: Value) => Value;
  setItem?: (self: Self, key: Value, value: Value | undefined) => void;
  contains?: (self: Self, item: Value) => boolean;
  getBuffer?: (self: Self, flags: number) => Buffer;
  concat?: (self: Self, other: Value) => Value;
  inPlaceConcat?: (self: Self, other: Value) => Value;
  repeat?: (self: Self, count: number) => Value;
  inPlaceRepeat?: (self: Self, count: number) => Value;
} & { [Name in BinarySlotName]?: BinarySlot } & {
  [Name in InPlaceSlotName]?: (self: Self, other: Value) => Value;
} & { [Name in UnarySlotName]?: (self: Self) => Value };

export type SlotName = keyof Slots;
export type Slot<Name extends SlotName = SlotName> = NonNullable<Slots[Name]>;
