import type { ExpressionOf, Opaque, Statement } from "../../program/syntax.js";
import { walk } from "../../program/walk.js";
import type { Value } from "../model/core.js";
import { PyComplex } from "../values/complex.js";

export function numberOf(node: ExpressionOf<"int" | "float">): bigint | number {
  if (node.kind === "int") return BigInt(node.digits);
  return node.repr === "inf" ? Infinity : Number(node.repr);
}

/** The syntax tree keeps an imaginary literal as text. */
export function isImaginary({ construct }: Opaque): boolean {
  return construct === "complex";
}

export function imaginaryOf({ source }: Opaque): Value {
  return new PyComplex([0, Number.parseFloat(source)]);
}

/** The distinct strings and numbers that a step spells out. */
export function literalsIn(step: Statement): Set<string | bigint | number> {
  const literals = new Set<string | bigint | number>();
  walk(step, (node) => {
    if (node.kind === "str") literals.add(node.value);
    else if (node.kind === "int" || node.kind === "float") literals.add(numberOf(node));
  });
  return literals;
}
