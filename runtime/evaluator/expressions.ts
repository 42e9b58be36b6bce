import { printExpression } from "../../program/print.js";
import type { CompareOperator, Expression, ExpressionOf, FStringPart } from "../../program/syntax.js";
import { isLiteral } from "../../program/walk.js";
import { formatValue } from "../library/builtins.js";
import { getAttribute } from "../model/attributes/access.js";
import { Ellipsis, None, PyList, textOf, tupleOf, type Value } from "../model/core.js";
import { reserve } from "../model/limits.js";
import { arithmetic, unaryArithmetic } from "../model/protocols/arithmetic.js";
import { compare } from "../model/protocols/comparison.js";
import { contains, getItem } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { computed, isIdentical } from "../model/sameness.js";
import { PyBytes } from "../values/bytes.js";
import { PySlice } from "../values/slice.js";
import { convert } from "../values/string-formatting.js";
import { joinTexts } from "../values/text-kind.js";
import { facts } from "../versions/facts.js";
import { evaluateCall, evaluateItems, evaluateSubject } from "./calls.js";
import { evaluateComprehension } from "./comprehensions.js";
import { makeFunction } from "./definitions.js";
import { evaluateDict, evaluateSet } from "./displays.js";
import type { Environment } from "./environment.js";
import { imaginaryOf, numberOf } from "./literals.js";
import { awaitValue, yieldFrom, yieldValue } from "./suspension.js";

const UNARY = { "-": "neg", "+": "pos", "~": "invert" } as const;

export function evaluate(node: Expression, env: Environment): Value {
  return env.journal ? env.journal.once(compute, node, env) : compute(node, env);
}

/** A closure in here, even in a rare case, would cost an allocation for every node. */
function compute(node: Expression, env: Environment): Value {
  switch (node.kind) {
    case "name":
      return env.read(node.name);
    case "call":
      return evaluateCall(node, env);
    case "attribute": {
      const subject = evaluateSubject(node, env);
      return getAttribute(subject, env.scope.attributeName(subject, node.name));
    }
    case "none":
      return None;
    case "ellipsis":
      return Ellipsis;
    case "bool":
    case "str":
      return node.value;
    case "int":
    case "float":
      return numberOf(node);
    case "bytes":
      return constant(node, env);
    case "fstring":
      return computed(interpolate(node.parts, env));
    case "tuple":
      return isConstant(node) ? constant(node, env) : tupleOf(evaluateItems(node.items, env));
    case "list":
      return new PyList(evaluateItems(node.items, env));
    case "set":
      return evaluateSet(node.items, env);
    case "dict":
      return evaluateDict(node.entries, env);
    case "subscript":
      return getItem(evaluate(node.object, env), evaluate(node.index, env));
    case "slice":
      return new PySlice(
        evaluateOrNone(node.start, env),
        evaluateOrNone(node.stop, env),
        evaluateOrNone(node.step, env),
      );
    case "unary": {
      const operand = evaluate(node.operand, env);
      return node.operator === "not"
        ? !isTrue(operand)
        : computed(unaryArithmetic(UNARY[node.operator], operand));
    }
    case "binary":
      return computed(arithmetic(evaluate(node.left, env), node.operator, evaluate(node.right, env)));
    case "boolean":
      return shortCircuit(node, env).value;
    case "compare":
      return compareChain(node, env);
    case "conditional":
      return evaluate(holdsTrue(node.test, env) ? node.ifTrue : node.ifFalse, env);
    case "named": {
      const value = evaluate(node.value, env);
      env.write(node.name, value);
      return value;
    }
    case "lambda":
      return makeFunction(node, env);
    case "comprehension":
    case "dictComprehension":
      return evaluateComprehension(node, env);
    case "yield":
      return yieldValue(evaluateOrNone(node.value, env), env);
    case "yieldFrom":
      return yieldFrom(node.value, env);
    case "await":
      return awaitValue(evaluate(node.value, env), env);
    case "opaqueExpression":
      return imaginaryOf(node);
    case "starred":
      throw new Error(`a ${node.kind} node cannot be evaluated on its own`);
  }
}

export function evaluateOrNone(node: Expression | undefined, env: Environment): Value {
  return node ? evaluate(node, env) : None;
}

function isConstant(node: Expression): boolean {
  return node.kind === "tuple" ? node.items.every(isConstant) : isLiteral(node);
}

/** merge_consts_recursive: the compiler makes one object of the equal constants in a step. */
function constant(node: ExpressionOf<"bytes" | "tuple">, env: Environment): Value {
  const { constants } = env.scope;
  const text = printExpression(node);
  const made =
    constants.get(text) ??
    (node.kind === "bytes" ? new PyBytes(node.latin1) : tupleOf(evaluateItems(node.items, env)));
  constants.set(text, made);
  return made;
}

/** A condition compiles to jumps, so no object in it is asked for its truth twice. */
export function holdsTrue(node: Expression, env: Environment): boolean {
  return env.journal ? env.journal.once(test, node, env) : test(node, env);
}

function test(node: Expression, env: Environment): boolean {
  switch (node.kind) {
    case "compare":
      return isTrue(compareChain(node, env, false));
    case "boolean": {
      const decisive = node.operator === "or";
      for (const operand of node.operands) if (holdsTrue(operand, env) === decisive) return decisive;
      return !decisive;
    }
    case "conditional":
      return holdsTrue(holdsTrue(node.test, env) ? node.ifTrue : node.ifFalse, env);
    case "unary":
      if (node.operator === "not") return !holdsTrue(node.operand, env);
  }
  return isTrue(evaluate(node, env));
}

/** `and` and `or`, with the value's truth if that had to be asked. The last operand is never tested. */
function shortCircuit(node: Expression, env: Environment): { value: Value; truth?: boolean } {
  // The compiler joins the jumps of an `else` branch to those round it, but not those of the other branch.
  if (node.kind === "conditional")
    return holdsTrue(node.test, env)
      ? { value: evaluate(node.ifTrue, env) }
      : shortCircuit(node.ifFalse, env);
  if (node.kind !== "boolean") return { value: evaluate(node, env) };
  const decisive = node.operator === "or";
  for (const operand of node.operands.slice(0, -1)) {
    const { value, truth } = shortCircuit(operand, env);
    const isTruthy = truth === undefined || facts.retestsShortCircuits ? env.once(isTrue, value) : truth;
    if (isTruthy === decisive) return { value, truth: decisive };
  }
  return shortCircuit(node.operands.at(-1) as Expression, env);
}

/** A link that is false ends the chain, which then gives `whenBroken`, or else that link's own result. */
function compareChain(node: ExpressionOf<"compare">, env: Environment, whenBroken?: Value): Value {
  let result: Value | undefined;
  let left = evaluate(node.left, env);
  for (const link of node.comparisons) {
    if (result !== undefined && !env.once(isTrue, result)) return whenBroken ?? result;
    const right = evaluate(link.right, env);
    result = env.once(relate, left, link.operator, right);
    left = right;
  }
  return result ?? None;
}

function relate(left: Value, operator: CompareOperator, right: Value): Value {
  switch (operator) {
    case "is":
    case "is not":
      return isIdentical(left, right) === (operator === "is");
    case "in":
    case "not in":
      return contains(right, left) === (operator === "in");
    default:
      return compare(left, operator, right);
  }
}

function interpolate(parts: readonly FStringPart[], env: Environment): Value {
  const pieces = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = evaluate(part.value, env);
    const converted = () => (part.conversion ? env.once(convert, value, part.conversion) : value);
    const early = facts.conversionPrecedesSpecification ? converted() : undefined;
    const specification = interpolate(part.format ?? [], env);
    return env.once(formatValue, early ?? converted(), specification);
  });
  // A lone field gives whatever `__format__` returned, even an instance of a subclass.
  if (pieces.length === 1) return pieces[0] as Value;
  const text = joinTexts(pieces.map(textOf) as string[]);
  reserve(text.length);
  return text;
}
