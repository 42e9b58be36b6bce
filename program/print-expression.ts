import {
  chooseQuote,
  escapeCharacter,
  escapeQuote,
  escapeText,
  printBytes,
  printString,
} from "./print-literal.js";
import type {
  BinaryOperator,
  Clause,
  Expression,
  ExpressionOf,
  FStringField,
  FStringPart,
  Keyword,
  Parameter,
} from "./syntax.js";

/** How tightly each level of Python's grammar binds. */
const YIELD = -1;
const NAMED = 0;
const TEST = 1;
const OR = 2;
const AND = 3;
const NOT = 4;
const COMPARISON = 5;
const BIT_OR = 6;
const UNARY = 12;
const POWER = 13;
const AWAIT = 14;
const ATOM = 15;

const BINARY_LEVELS: Record<BinaryOperator, number> = {
  "|": BIT_OR,
  "^": 7,
  "&": 8,
  "<<": 9,
  ">>": 9,
  "+": 10,
  "-": 10,
  "*": 11,
  "@": 11,
  "/": 11,
  "//": 11,
  "%": 11,
  "**": POWER,
};

const OPAQUE_ATOM = /^[\d([{]/;

function levelOf(expression: Expression): number {
  switch (expression.kind) {
    case "yield":
    case "yieldFrom":
      return YIELD;
    case "await":
      return AWAIT;
    case "named":
      return NAMED;
    case "lambda":
    case "conditional":
      return TEST;
    case "boolean":
      return expression.operator === "or" ? OR : AND;
    case "compare":
      return COMPARISON;
    case "unary":
      return expression.operator === "not" ? NOT : UNARY;
    case "binary":
      return BINARY_LEVELS[expression.operator];
    case "opaqueExpression":
      return OPAQUE_ATOM.test(expression.source) ? ATOM : YIELD - 1;
    default:
      return ATOM;
  }
}

class ExpressionPrinter {
  /** `inField` says that the text goes into a replacement field of an f-string. */
  constructor(private readonly inField: boolean) {}

  /** Parenthesised if it binds less tightly than `level`. */
  print(expression: Expression, level = TEST): string {
    if (expression.kind === "name") return expression.name;
    const text = this.bare(expression);
    return levelOf(expression) < level ? `(${text})` : text;
  }

  /** The test of an `if` or `while`, where `:=` needs no parentheses. */
  condition(expression: Expression): string {
    return this.print(expression, NAMED);
  }

  /** A whole statement or the value of an assignment, where `yield` needs no parentheses. */
  value(expression: Expression): string {
    return this.print(expression, levelOf(expression) === YIELD ? YIELD : TEST);
  }

  /** The target of an assignment or a loop, where a tuple needs no parentheses. */
  target(target: Expression): string {
    return target.kind === "tuple" && target.items.length > 1 ? this.list(target.items) : this.print(target);
  }

  list(items: readonly Expression[]): string {
    let text = "";
    for (const item of items) text = text ? `${text}, ${this.print(item)}` : this.print(item);
    return text;
  }

  arguments(args: readonly Expression[], keywords: readonly Keyword[]): string {
    let text = this.list(args);
    for (const { name, value } of keywords) {
      text += `${text && ", "}${name === undefined ? "**" : `${name}=`}${this.print(value)}`;
    }
    return text;
  }

  parameters(parameters: readonly Parameter[]): string {
    let text = "";
    let previous: Parameter["passing"] | undefined;
    for (const { name, passing, annotation, default: fallback } of parameters) {
      if (previous === "positionalOnly" && passing !== previous) text += ", /";
      if (previous) text += ", ";
      if (passing === "keywordOnly" && previous !== passing && previous !== "varPositional") text += "*, ";
      text += passing === "varPositional" ? `*${name}` : passing === "varKeyword" ? `**${name}` : name;
      if (annotation) text += `: ${this.print(annotation)}`;
      if (fallback) text += (annotation ? " = " : "=") + this.print(fallback);
      previous = passing;
    }
    return previous === "positionalOnly" ? `${text}, /` : text;
  }

  private bare(node: Expression): string {
    switch (node.kind) {
      case "name":
        return node.name;
      case "attribute": {
        const object = this.print(node.object, ATOM);
        return node.object.kind === "int" ? `(${object}).${node.name}` : `${object}.${node.name}`;
      }
      case "call":
        return this.print(node.callee, ATOM) + this.callArguments(node);
      case "str":
        return printString(node.value, this.inField);
      case "int":
        return node.digits;
      case "none":
        return "None";
      case "ellipsis":
        return "...";
      case "bool":
        return node.value ? "True" : "False";
      case "float":
        return node.repr === "inf" ? "1e999" : node.repr;
      case "bytes":
        return printBytes(node.latin1, this.inField);
      case "fstring":
        return this.fstring(node.parts);
      case "tuple":
        return `(${this.tupleItems(node.items)})`;
      case "list":
        return `[${this.list(node.items)}]`;
      case "set":
        return `{${this.list(node.items) || "*()"}}`;
      case "dict":
        return this.dict(node);
      case "starred":
        return `*${this.print(node.value, BIT_OR)}`;
      case "subscript":
        return `${this.print(node.object, ATOM)}[${this.index(node.index)}]`;
      case "slice":
        return this.slice(node);
      case "unary":
        return (node.operator === "not" ? "not " : node.operator) + this.print(node.operand, levelOf(node));
      case "binary": {
        const level = levelOf(node);
        const [left, right] = level === POWER ? [ATOM, UNARY] : [level, level + 1];
        return `${this.print(node.left, left)} ${node.operator} ${this.print(node.right, right)}`;
      }
      case "boolean":
        return this.boolean(node);
      case "compare":
        return this.comparison(node);
      case "conditional":
        return `${this.print(node.ifTrue, OR)} if ${this.print(node.test, OR)} else ${this.print(node.ifFalse)}`;
      case "named":
        return `${node.name} := ${this.print(node.value)}`;
      case "yield":
        return node.value ? `yield ${this.print(node.value)}` : "yield";
      case "yieldFrom":
        return `yield from ${this.print(node.value)}`;
      case "await":
        return `await ${this.print(node.value, ATOM)}`;
      case "lambda": {
        const parameters = this.parameters(node.parameters);
        return `lambda${parameters && " "}${parameters}: ${this.print(node.body)}`;
      }
      case "comprehension": {
        const text = this.print(node.element) + this.clauses(node.clauses);
        return node.form === "list" ? `[${text}]` : node.form === "set" ? `{${text}}` : `(${text})`;
      }
      case "dictComprehension":
        return `{${this.print(node.key)}: ${this.print(node.value)}${this.clauses(node.clauses)}}`;
      case "opaqueExpression":
        return node.source;
    }
  }

  private dict({ entries }: ExpressionOf<"dict">): string {
    const texts = entries.map(({ key, value }) =>
      key ? `${this.print(key)}: ${this.print(value)}` : `**${this.print(value, BIT_OR)}`,
    );
    return `{${texts.join(", ")}}`;
  }

  private slice({ start, stop, step }: ExpressionOf<"slice">): string {
    const bounds = step ? [start, stop, step] : [start, stop];
    return bounds.map((bound) => (bound ? this.print(bound) : "")).join(":");
  }

  private boolean(node: ExpressionOf<"boolean">): string {
    return node.operands.map((operand) => this.print(operand, levelOf(node) + 1)).join(` ${node.operator} `);
  }

  private comparison({ left, comparisons }: ExpressionOf<"compare">): string {
    let text = this.print(left, BIT_OR);
    for (const { operator, right } of comparisons) text += ` ${operator} ${this.print(right, BIT_OR)}`;
    return text;
  }

  private callArguments({ args, keywords }: ExpressionOf<"call">): string {
    const first = args[0];
    const isLoneGenerator =
      first?.kind === "comprehension" && first.form === "generator" && args.length + keywords.length === 1;
    return isLoneGenerator ? this.bare(first) : `(${this.arguments(args, keywords)})`;
  }

  private tupleItems(items: readonly Expression[]): string {
    return items.length === 1 ? `${this.list(items)},` : this.list(items);
  }

  /** A slice cannot stand inside parentheses, and before 3.11 a starred item cannot stand outside them. */
  private index(index: Expression): string {
    if (index.kind !== "tuple" || index.items.length === 0) return this.print(index);
    const has = (kind: Expression["kind"]) => index.items.some((item) => item.kind === kind);
    return has("starred") && !has("slice") ? this.print(index) : this.tupleItems(index.items);
  }

  private clauses(clauses: readonly Clause[]): string {
    let text = "";
    for (const { isAsync, target, iterable, conditions } of clauses) {
      text += ` ${isAsync ? "async for" : "for"} ${this.target(target)} in ${this.print(iterable, OR)}`;
      for (const condition of conditions) text += ` if ${this.print(condition, OR)}`;
    }
    return text;
  }

  private fstring(parts: readonly FStringPart[]): string {
    let [literal, code] = ["", ""];
    const pieces = parts.map((part) => {
      const isLiteral = typeof part === "string";
      const text = isLiteral ? escapeText(part, this.inField).replace(/[{}]/g, "$&$&") : printField(part);
      if (isLiteral) literal += text;
      else code += text;
      return { isLiteral, text };
    });
    const quote = chooseQuote(literal, code, this.inField);
    const body = pieces.map(({ isLiteral, text }) => (isLiteral ? escapeQuote(text, quote) : text));
    return `f${quote}${body.join("")}${quote}`;
  }
}

export const expressions = new ExpressionPrinter(false);
const fieldExpressions = new ExpressionPrinter(true);

function printField({ value, conversion, format }: FStringField): string {
  const code = fieldExpressions.print(value, OR);
  // Doubling a brace does not escape it in a format specification.
  const specification = format?.map((part) =>
    typeof part === "string" ? escapeText(part, false).replace(/[{}]/g, escapeCharacter) : printField(part),
  );
  const suffix = (conversion ? `!${conversion}` : "") + (specification ? `:${specification.join("")}` : "");
  return `{${code.startsWith("{") ? " " : ""}${code}${suffix}}`;
}
