/** The number protocol of abstract.c, and its fallback on sequences. */

import { facts, messages } from "../../versions/facts.js";
import { cutAt } from "../../versions/widths.js";
import { isSubtype, NotImplemented, typeName, typeOf, type Value } from "../core.js";
import { type PyException, typeError } from "../errors.js";
import { BuiltInFunction } from "../native/functions.js";
import { decided } from "../observer.js";
import { lacking } from "../refusals.js";
import { ARITHMETIC, type ArithmeticOperator, type BinarySlotName, type Slot } from "../slots/slots.js";
import { hasSequenceSuite, isSequence } from "./containers.js";
import { isIndex, toSize } from "./conversion.js";

/** PyNumber_Add and its kin */
export function arithmetic(left: Value, operator: ArithmeticOperator, right: Value): Value {
  const result = askOperands(ARITHMETIC[operator], left, right);
  if (result !== NotImplemented) return result;

  const { concat, repeat } = typeOf(left).slots;
  if (operator === "+" && concat) return concatenate(concat, left, right);
  if (operator === "*") {
    if (repeat) return repeatBy(repeat, left, right);
    const reflected = typeOf(right).slots.repeat;
    if (reflected) return repeatBy(reflected, right, left);
  }
  const isPython2 = operator === ">>" && left instanceof BuiltInFunction && left.name === "print";
  throw unsupportedOperands(
    operator === "**" ? "** or pow()" : operator,
    left,
    right,
    isPython2 ? messages.printHint() : "",
  );
}

/** PyNumber_InPlaceAdd and its kin */
export function inPlaceArithmetic(left: Value, operator: ArithmeticOperator, right: Value): Value {
  const name = ARITHMETIC[operator];
  const inPlace = typeOf(left).slots[`i${name}`];
  decided(inPlace ? "arithmetic.in-place" : "arithmetic.in-place-fallback", typeOf(left), `__i${name}__`);
  let result = inPlace?.(left, right) ?? NotImplemented;
  const mayFallBack = !inPlace || operator !== "**" || facts.inPlacePowerFallsBack;
  if (result === NotImplemented && mayFallBack) result = askOperands(name, left, right);
  if (result !== NotImplemented) return result;

  const { slots } = typeOf(left);
  const concat = slots.inPlaceConcat ?? slots.concat;
  if (operator === "+" && concat) return concatenate(concat, left, right);
  if (operator === "*") {
    const repeat = slots.inPlaceRepeat ?? slots.repeat;
    if (repeat) return repeatBy(repeat, left, right);
    const reflected = typeOf(right).slots.repeat;
    if (reflected && !hasSequenceSuite(left)) return repeatBy(reflected, right, left);
  }
  throw unsupportedOperands(
    operator === "**" && !facts.inPlacePowerFallsBack ? "** or pow()" : `${operator}=`,
    left,
    right,
  );
}

/** PySequence_Concat and PySequence_InPlaceConcat, which try the sequence slots before the number slots. */
export function concatenateSequences(left: Value, right: Value, isInPlace: boolean): Value {
  const { slots } = typeOf(left);
  const concat = (isInPlace && slots.inPlaceConcat) || slots.concat;
  if (concat) return concatenate(concat, left, right);
  if (isSequence(left) && isSequence(right)) {
    const own = isInPlace && slots.iadd ? slots.iadd(left, right) : NotImplemented;
    const result = own === NotImplemented ? askOperands("add", left, right) : own;
    if (result !== NotImplemented) return result;
  }
  throw lacking(left, "__add__", `'${typeName(left)}' object can't be concatenated`);
}

export function divmod(left: Value, right: Value): Value {
  const result = askOperands("divmod", left, right);
  if (result === NotImplemented) throw unsupportedOperands("divmod()", left, right);
  return result;
}

/** ternary_op */
export function modularPower(base: Value, exponent: Value, modulus: Value): Value {
  let result = askOperands("pow", base, exponent, modulus);
  const last = typeOf(modulus).slots.pow;
  if (
    result === NotImplemented &&
    last &&
    last !== typeOf(base).slots.pow &&
    last !== typeOf(exponent).slots.pow
  ) {
    result = last(base, exponent, modulus);
  }
  if (result !== NotImplemented) return result;
  const operands = [base, exponent, modulus].map((operand) => `'${typeName(operand)}'`).join(", ");
  throw typeError(messages.unsupportedModularPower({ operands }));
}

/** binary_op1. Each distinct slot is asked once, a subclass's first. */
function askOperands(name: BinarySlotName, left: Value, right: Value, modulus?: Value): Value {
  const first = typeOf(left).slots[name];
  const other = typeOf(right).slots[name];
  const second = other === first ? undefined : other;
  const order = second && isSubtype(typeOf(right), typeOf(left)) ? [second, first] : [first, second];
  for (const slot of order) {
    const result = slot?.(left, right, modulus) ?? NotImplemented;
    if (result !== NotImplemented) return result;
  }
  return NotImplemented;
}

function concatenate(concat: Slot<"concat">, sequence: Value, other: Value): Value {
  decided("arithmetic.sequence", typeOf(sequence));
  return concat(sequence, other);
}

/** sequence_repeat */
function repeatBy(repeat: Slot<"repeat">, sequence: Value, count: Value): Value {
  decided("arithmetic.sequence", typeOf(sequence));
  if (!isIndex(count))
    throw lacking(count, "__index__", `can't multiply sequence by non-int of type '${typeName(count)}'`);
  return repeat(sequence, toSize(count));
}

/** binop_type_error */
function unsupportedOperands(operator: string, left: Value, right: Value, hint = ""): PyException {
  decided("arithmetic.unsupported", typeOf(left));
  const [leftName, rightName] = [left, right].map((operand) => cutAt(typeName(operand), 100));
  return typeError(`unsupported operand type(s) for ${operator}: '${leftName}' and '${rightName}'${hint}`);
}

const UNARY = { neg: "unary -", pos: "unary +", invert: "unary ~", abs: "abs()" } as const;

/** PyNumber_Negative and its kin */
export function unaryArithmetic(name: keyof typeof UNARY, operand: Value): Value {
  const slot = typeOf(operand).slots[name];
  if (!slot)
    throw lacking(operand, `__${name}__`, `bad operand type for ${UNARY[name]}: '${typeName(operand)}'`);
  return slot(operand);
}
