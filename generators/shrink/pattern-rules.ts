/** The rules of Python's parser and compiler for `match`. */

import {
  capturesOf,
  namesBoundBy,
  operandsOfPattern,
  patternsOf,
  subpatternsOf,
} from "../../program/patterns.js";
import { printExpression } from "../../program/print.js";
import type { Expression, Pattern, StatementOf } from "../../program/syntax.js";
import { isLiteral } from "../../program/walk.js";
import { areDistinct, dottedName } from "./tree/inspect.js";

export function isWholeMatch(node: StatementOf<"match">): boolean {
  const { cases } = node;
  return (
    cases.length > 0 &&
    cases.every(({ pattern }) => pattern.form !== "star") &&
    cases.slice(0, -1).every(({ pattern, guard }) => guard || !isIrrefutable(pattern)) &&
    patternsOf(node).every((pattern) => bindsSoundly(pattern) && isWhole(pattern))
  );
}

function isIrrefutable(pattern: Pattern): boolean {
  if (pattern.form === "or") return pattern.patterns.some(isIrrefutable);
  return pattern.form === "as" && (!pattern.pattern || isIrrefutable(pattern.pattern));
}

function bindsSoundly(pattern: Pattern): boolean {
  const areNames = capturesOf(pattern).every((target) => target.kind === "name" && target.name !== "_");
  return areNames && areDistinct(namesBoundBy(pattern));
}

function isWhole(pattern: Pattern): boolean {
  const stars = subpatternsOf(pattern).filter(({ form }) => form === "star").length;
  if (stars > (pattern.form === "sequence" ? 1 : 0)) return false;
  switch (pattern.form) {
    case "value":
      return isValue(pattern.value);
    case "as":
      return !pattern.pattern || pattern.target !== undefined;
    case "or": {
      const { patterns } = pattern;
      const bindings = new Set(patterns.map((each) => namesBoundBy(each).sort().join()));
      return patterns.length > 1 && bindings.size === 1 && !patterns.slice(0, -1).some(isIrrefutable);
    }
    case "mapping": {
      const keys = operandsOfPattern(pattern);
      return keys.every(isValue) && areDistinct(keys.filter(isLiteral).map(printExpression));
    }
    case "class":
      return dottedName(pattern.value) !== undefined && areDistinct(pattern.keywords.map(({ name }) => name));
    default:
      return true;
  }
}

function isValue(value: Expression): boolean {
  if (value.kind === "attribute") return dottedName(value) !== undefined;
  if (value.kind !== "binary") return isNumber(value) || (isLiteral(value) && value.kind !== "ellipsis");
  // A complex number, whose imaginary part is opaque.
  return "+-".includes(value.operator) && isNumber(value.left) && value.right.kind === "opaqueExpression";
}

function isNumber(value: Expression): boolean {
  const { kind } = value.kind === "unary" && value.operator === "-" ? value.operand : value;
  return kind === "int" || kind === "float" || kind === "opaqueExpression";
}
