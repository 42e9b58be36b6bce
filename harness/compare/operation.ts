import type { Expression, Program, Statement } from "../../program/syntax.js";
import { boundNames } from "./names.js";

/** The operation of a step that keeps its work out of sight, in a loop or in a function of the case's own. */
const HIDDEN_OPERATION = "block";
const NO_OPERATION = "evaluate";

/** Built-in functions that spell an operation which also has syntax. */
const SPELLINGS = new Map([
  ["getattr", "get attribute"],
  ["setattr", "set attribute"],
  ["delattr", "delete attribute"],
]);

/** The kind of operation that a step performs, in words that hold none of the case's own names. */
export function operationOf(program: Program, step: Statement): string {
  const inner = lookThroughTry(step);
  switch (inner.kind) {
    case "expression":
      return evaluation(program, printedBy(inner.value) ?? inner.value);
    case "assign": {
      const [target] = inner.targets;
      return target?.kind === "name" ? evaluation(program, inner.value) : `set ${placeOf(target)}`;
    }
    case "delete":
      return `delete ${placeOf(inner.targets[0])}`;
    case "augmentedAssign":
      return "in-place operator";
    case "class":
      return "define class";
    case "function":
      return "define function";
    case "if":
    case "for":
    case "while":
    case "try":
      return HIDDEN_OPERATION;
    default:
      return inner.kind;
  }
}

/** The one statement that a `try` guards, or else the step itself. */
function lookThroughTry(step: Statement): Statement {
  const [guarded, ...others] = step.kind === "try" ? step.body : [];
  return guarded && others.length === 0 ? lookThroughTry(guarded) : step;
}

/** `x`, given `print(x)`, `print("label", x)` or `print(repr(x))`. */
export function printedBy(expression: Expression): Expression | undefined {
  const printed = argumentsOf(expression, "print")?.findLast(({ kind }) => kind !== "str");
  return printed && (argumentsOf(printed, "repr")?.[0] ?? printed);
}

function argumentsOf(expression: Expression, callee: string): readonly Expression[] | undefined {
  const isCall = expression.kind === "call" && expression.callee.kind === "name";
  return isCall && expression.callee.name === callee ? expression.args : undefined;
}

function placeOf(target: Expression | undefined): string {
  if (target?.kind === "attribute") return "attribute";
  return target?.kind === "subscript" ? "item" : "names";
}

function evaluation(program: Program, expression: Expression): string {
  switch (expression.kind) {
    case "attribute":
      return "get attribute";
    case "subscript":
      return "get item";
    case "binary":
      return "binary operator";
    case "unary":
      return expression.operator === "not" ? "truth" : "unary operator";
    case "boolean":
    case "conditional":
      return "truth";
    case "compare": {
      const operator = expression.comparisons[0]?.operator;
      if (operator === "is" || operator === "is not") return "identity";
      return operator === "in" || operator === "not in" ? "membership" : "comparison";
    }
    case "call":
      return call(program, expression.callee, expression.args);
    case "fstring":
      return "format";
    default:
      return NO_OPERATION;
  }
}

function call(program: Program, callee: Expression, args: readonly Expression[]): string {
  if (callee.kind !== "name") return "call";
  const { name } = callee;
  if (program.steps.some((step) => step.kind === "function" && step.name === name)) {
    // Like `print`, a helper such as `show(a.x)` only displays what is worked out in the open.
    const shown = args.length === 1 && args[0] ? evaluation(program, args[0]) : NO_OPERATION;
    return shown === NO_OPERATION ? HIDDEN_OPERATION : shown;
  }
  if (boundNames(program).has(name)) return "call";
  // A value is shown by its `repr` in any case, and `print(repr(x))` must sign as `repr(x)` does.
  if (name === "repr" && args[0]) return evaluation(program, args[0]);
  if (name === "type" && args.length === 3) return "define class";
  return SPELLINGS.get(name) ?? `call ${name}`;
}
