/** The text that `from __future__ import annotations` stores. It mirrors ast_unparse.c. */

import { printExpression } from "../../program/print.js";
import type { Expression, ExpressionOf } from "../../program/syntax.js";
import { isLiteral, mapChildren, type Node, someNode } from "../../program/walk.js";
import type { Value } from "../model/core.js";
import { UnknownText } from "../model/native/definitions.js";
import { repr } from "../model/protocols/text.js";
import { PyBytes } from "../values/bytes.js";
import { facts } from "../versions/facts.js";
import { isImaginary } from "./literals.js";

/** _PyAST_ExprAsUnicode */
export function annotationText(annotation: Expression): Value {
  if (someNode(annotation, isSpeltOddly)) return new UnknownText("the text of this annotation");
  if (facts.postponedAnnotationsAreFolded && someNode(annotation, isFolded))
    return new UnknownText("the text of an annotation whose constants are folded");
  return printExpression(respell(annotation));
}

/** The printer writes a name as it is, and never puts it in parentheses. */
const verbatim = (name: string): Expression => ({ kind: "name", name });

/** Replaces each part that CPython writes otherwise than the printer does. */
function respell(original: Expression): Expression {
  const node = mapChildren(original, { expression: respell });
  switch (node.kind) {
    case "str":
      return verbatim(repr(node.value));
    case "bytes":
      return verbatim(repr(new PyBytes(node.latin1)));
    case "float":
    case "opaqueExpression":
      return verbatim(printExpression(node).replace("1e999", facts.infinityInAnnotations));
    case "attribute":
      return node.object.kind === "int" ? { ...node, object: verbatim(`${node.object.digits} `) } : node;
    case "binary":
      return node.operator === "**" && node.right.kind === "unary"
        ? { ...node, right: verbatim(`(${printExpression(node.right)})`) }
        : node;
    case "subscript":
      return respellIndex(node, (original as typeof node).index);
    default:
      return node;
  }
}

/** append_ast_subscript */
function respellIndex(node: ExpressionOf<"subscript">, written: Expression): Expression {
  const { index } = node;
  if (index.kind !== "tuple" || index.items.length === 0) return node;
  const items = index.items.map((item) => printExpression(item)).join(", ");
  const bare = index.items.length === 1 ? `${items},` : items;
  const isEnclosed =
    (facts.postponedAnnotationsAreFolded && isConstant(written)) ||
    (!facts.indexesMayBeStarred && index.items.some(({ kind }) => kind === "starred"));
  return { ...node, index: verbatim(isEnclosed ? `(${bare})` : bare) };
}

/** What no type is written with, and CPython spells in a way of its own. */
function isSpeltOddly(node: Node): boolean {
  switch (node.kind) {
    case "fstring":
    case "named":
    case "await":
    case "yield":
    case "yieldFrom":
      return true;
    case "opaqueExpression":
      return !isImaginary(node);
    case "lambda":
      return node.parameters.length > 0 && !node.parameters[0]?.passing.startsWith("positional");
    case "comprehension":
    case "dictComprehension":
      return node.clauses.some(({ target }) => target.kind === "tuple" && target.items.length === 1);
    default:
      return false;
  }
}

function isNegativeNumber(node: Expression): boolean {
  if (node.kind !== "unary" || node.operator !== "-") return false;
  return node.operand.kind === "float" || (node.operand.kind === "int" && node.operand.digits !== "0");
}

function isConstant(node: Expression): boolean {
  if (node.kind === "tuple") return node.items.every(isConstant);
  return isLiteral(node) || isNegativeNumber(node) || node.kind === "opaqueExpression";
}

const isDisplay = ({ kind }: Expression) => kind === "list" || kind === "set";

/** Whether astfold_expr may change a node's text. */
function isFolded(node: Node): boolean {
  switch (node.kind) {
    case "name":
      return node.name === "__debug__";
    case "unary":
      if (node.operator === "not" && node.operand.kind === "compare") return true;
      return isConstant(node.operand) && !isNegativeNumber(node);
    case "binary":
      if (node.operator === "**" && [node.left, node.right].some(isNegativeNumber)) return true;
      return isConstant(node.left) && isConstant(node.right);
    case "tuple":
      return isConstant(node) && node.items.some(({ kind }) => kind === "ellipsis");
    case "attribute":
      return isNegativeNumber(node.object);
    case "call":
      return isNegativeNumber(node.callee);
    case "subscript":
      return isConstant(node.object) || variesByRelease(node.index);
    case "compare":
      return node.comparisons.some(({ operator, right }) => operator.endsWith("in") && isDisplay(right));
    case "comprehension":
    case "dictComprehension":
      return node.clauses.some(({ iterable }) => isDisplay(iterable));
    default:
      return false;
  }
}

/** The releases that fold disagree among themselves on `x[(*a, b)]` and `x[a:b,]`. */
function variesByRelease(index: Expression): boolean {
  if (index.kind !== "tuple") return false;
  return index.items.some(({ kind }) => kind === "starred" || (kind === "slice" && index.items.length === 1));
}
