/** Operators and their hooks, on operands whose types are related. */

import { call, list, str, type Term, unary } from "../../program/build.js";
import type { BinaryOperator } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { areRelated, type NamedObject } from "../class-description.js";
import { type Hook, LABEL } from "../hooks.js";

export const comparisonHook = (stem: string): Hook => ({
  name: `__${stem}__`,
  signature: "self, other",
  good: [LABEL, true, false, NOT_IMPLEMENTED, NOT_IMPLEMENTED],
  bad: [null, 0, "self"],
});

export const NOT_IMPLEMENTED = "NotImplemented";

/** `+` and `*` come up most, because sequences answer to them too. */
export const OPERATORS: readonly (readonly [number, readonly [BinaryOperator, string]])[] = [
  [7, ["+", "add"]],
  [5, ["*", "mul"]],
  [3, ["**", "pow"]],
  [2, ["-", "sub"]],
  [2, ["|", "or"]],
  [1, ["@", "matmul"]],
  [1, ["/", "truediv"]],
  [1, ["//", "floordiv"]],
  [1, ["%", "mod"]],
  [1, ["<<", "lshift"]],
  [1, [">>", "rshift"]],
  [1, ["&", "and"]],
  [1, ["^", "xor"]],
];

export function operands(builder: CaseBuilder, receiver: NamedObject): [Term, Term] {
  const { dice } = builder;
  const relative = dice.prefer(
    builder.namedObjects(),
    (other) => other.name !== receiver.name && areRelated(other.type, receiver.type),
  );
  const other = dice.weighted<Term>([
    [12, relative.name],
    [2, receiver.name],
    [1.5, 2],
    [1.8, dice.pick([list(1), list(1), str("s"), [1], null, "print"])],
    [receiver.type?.builtin ? 4 : 0, receiver.type?.builtin?.contents[0] ?? null],
  ]);
  return dice.chance(0.5) ? [receiver.name, other] : [other, receiver.name];
}

export function binaryHook(stem: string): Hook {
  const signature = stem.endsWith("pow") ? "self, other, *modulus" : "self, other";
  return {
    name: `__${stem}__`,
    signature,
    good: [LABEL, LABEL, LABEL, NOT_IMPLEMENTED, NOT_IMPLEMENTED],
    bad: [null, NOT_IMPLEMENTED],
  };
}

export const UNARY_OPERATORS: readonly (readonly [string, (operand: Term) => Term])[] = [
  ["__neg__", (operand) => unary("-", operand)],
  ["__pos__", (operand) => unary("+", operand)],
  ["__invert__", (operand) => unary("~", operand)],
  ["__abs__", (operand) => call("abs", operand)],
];
