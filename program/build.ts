/** A vocabulary for writing programs, so that code which makes Python reads like the Python that it makes. */

import { changed } from "./changed.js";
import { remembered } from "./remembered.js";
import type {
  BinaryOperator,
  Block,
  CompareOperator,
  Expression,
  ExpressionOf,
  Keyword,
  Parameter,
  Statement,
  StatementOf,
  TypeParameter,
  UnaryOperator,
} from "./syntax.js";
import { isStatement } from "./walk.js";

/**
 * Shorthand for an expression. A string is a name, which may be dotted or starred (`"object.__init__"`,
 * `"*args"`); a Python string is `str("text")`. An array is a tuple, and `null` is `None`.
 */
export type Term = Expression | string | number | boolean | null | readonly Term[];

/** A statement, or an expression that stands as one. */
export type Line = Statement | Expression;

export function term(value: Term): Expression {
  if (typeof value === "string") return dottedName(value);
  if (typeof value === "boolean") return { kind: "bool", value };
  if (typeof value === "number") return value < 0 ? unary("-", -value) : number(value);
  if (value === null) return { kind: "none" };
  return "kind" in value ? value : { kind: "tuple", items: value.map(term) };
}

function number(value: number): Expression {
  return Number.isInteger(value)
    ? { kind: "int", digits: `${BigInt(value)}` }
    : { kind: "float", repr: `${value}` };
}

/** Syntax is immutable, so the few names that generators use are built once and shared. */
const dottedName = remembered((path): Expression => {
  if (path.startsWith("*")) return { kind: "starred", value: term(path.slice(1)) };
  const lastDot = path.lastIndexOf(".");
  return lastDot < 0 ? { kind: "name", name: path } : dot(path.slice(0, lastDot), path.slice(lastDot + 1));
});

export const str = (value: string): Expression => ({ kind: "str", value });
export const bytes = (latin1: string): Expression => ({ kind: "bytes", latin1 });
export const list = (...items: Term[]): Expression => ({ kind: "list", items: items.map(term) });
export const set = (...items: Term[]): Expression => ({ kind: "set", items: items.map(term) });

export function dict(...entries: (readonly [key: Term, value: Term])[]): Expression {
  return { kind: "dict", entries: entries.map(([key, value]) => ({ key: term(key), value: term(value) })) };
}

/** `f"{value}"`, with a conversion such as `!r` or a format such as `:>4`. */
export function fstring(
  value: Term,
  how: { conversion?: "r" | "s" | "a"; format?: [string] } = {},
): Expression {
  return { kind: "fstring", parts: [{ value: term(value), ...how }] };
}

export const dot = (object: Term, name: string): Expression => ({
  kind: "attribute",
  object: term(object),
  name,
});

export function item(object: Term, index: Term): Expression {
  return { kind: "subscript", object: term(object), index: term(index) };
}

export const slice = (start: Term, stop: Term): Expression => ({
  kind: "slice",
  start: term(start),
  stop: term(stop),
});

/** `name=value` in a call or a class statement. */
export const keyword = (name: string, value: Term): Keyword => ({ name, value: term(value) });

export type Argument = Term | Keyword;

/** The argument `"**kwargs"` unpacks that name. */
export function call(callee: Term, ...all: Argument[]): Expression {
  // Generators make more calls than anything else, and nearly all are spared the sorting below.
  if (all.every(isPositional))
    return { kind: "call", callee: term(callee), args: all.map(term), keywords: [] };
  const keywords = all.flatMap((argument) => (isPositional(argument) ? [] : asKeyword(argument)));
  return { kind: "call", callee: term(callee), args: all.filter(isPositional).map(term), keywords };
}

function isPositional(argument: Argument): argument is Term {
  return typeof argument === "string" ? !argument.startsWith("**") : !isKeyword(argument);
}

function asKeyword(argument: Keyword | `**${string}`): Keyword {
  return typeof argument === "string" ? { value: term(argument.slice(2)) } : argument;
}

function isKeyword(argument: Argument): argument is Keyword {
  return typeof argument === "object" && argument !== null && !("kind" in argument) && "value" in argument;
}

/** `object.name(arguments)` */
export const send = (object: Term, name: string, ...all: Argument[]): Expression =>
  call(dot(object, name), ...all);

export function unary(operator: UnaryOperator, operand: Term): Expression {
  return { kind: "unary", operator, operand: term(operand) };
}

export function binary(left: Term, operator: BinaryOperator, right: Term): Expression {
  return { kind: "binary", left: term(left), operator, right: term(right) };
}

export function compare(left: Term, operator: CompareOperator, right: Term): Expression {
  return { kind: "compare", left: term(left), comparisons: [{ operator, right: term(right) }] };
}

/** `first < second < third` and the like. */
export function chain(
  first: Term,
  before: CompareOperator,
  second: Term,
  after: CompareOperator,
  third: Term,
): Expression {
  const comparisons = [
    { operator: before, right: term(second) },
    { operator: after, right: term(third) },
  ];
  return { kind: "compare", left: term(first), comparisons };
}

export const or = (...all: Term[]): Expression => ({
  kind: "boolean",
  operator: "or",
  operands: all.map(term),
});
export const and = (...all: Term[]): Expression => ({
  kind: "boolean",
  operator: "and",
  operands: all.map(term),
});

export function choose(test: Term, ifTrue: Term, ifFalse: Term): Expression {
  return { kind: "conditional", test: term(test), ifTrue: term(ifTrue), ifFalse: term(ifFalse) };
}

export const starred = (value: Term): Expression => ({ kind: "starred", value: term(value) });
/** `(name := value)` */
export const named = (name: string, value: Term): Expression => ({ kind: "named", name, value: term(value) });
export const yields = (value: Term): Expression => ({ kind: "yield", value: term(value) });
export const yieldsFrom = (value: Term): Expression => ({ kind: "yieldFrom", value: term(value) });
export const awaits = (value: Term): Expression => ({ kind: "await", value: term(value) });

export function lambda(signature: string, body: Term): Expression {
  return { kind: "lambda", parameters: parameters(signature), body: term(body) };
}

/** `[element for target in iterable if condition]` */
export function each(
  element: Term,
  target: Term,
  iterable: Term,
  ...conditions: Term[]
): ExpressionOf<"comprehension"> {
  const clause = { target: term(target), iterable: term(iterable), conditions: conditions.map(term) };
  return { kind: "comprehension", form: "list", element: term(element), clauses: [clause] };
}

/** `(element for target in iterable)` */
export function generatorOf(element: Term, target: Term, iterable: Term): Expression {
  return { ...each(element, target, iterable), form: "generator" };
}

/** `[element async for target in iterable]` */
export function asyncEach(element: Term, target: Term, iterable: Term): ExpressionOf<"comprehension"> {
  const plain = each(element, target, iterable);
  return changed(plain, { clauses: plain.clauses.map((clause) => changed(clause, { isAsync: true })) });
}

/** Reads a signature such as `"self, /, owner=None, *args, flag=1, **kwargs"`. A default is `None`, an integer or a name. */
export const parameters = remembered((signature): readonly Parameter[] => {
  const texts = signature ? signature.split(", ") : [];
  let passing: Parameter["passing"] = texts.includes("/") ? "positionalOnly" : "positional";
  return texts.flatMap((text): Parameter | [] => {
    if (text === "/") {
      passing = "positional";
      return [];
    }
    if (text.startsWith("**")) return { name: text.slice(2), passing: "varKeyword" };
    if (text.startsWith("*")) {
      passing = "keywordOnly";
      return { name: text.slice(1), passing: "varPositional" };
    }
    const [name = text, fallback] = text.split("=");
    if (fallback === undefined) return { name, passing };
    const value = fallback === "None" ? null : /^-?\d/.test(fallback) ? Number(fallback) : fallback;
    return { name, passing, default: term(value) };
  });
});

export const pass: Statement = { kind: "pass" };
export const assign = (target: Term, value: Term): Statement => ({
  kind: "assign",
  targets: [term(target)],
  value: term(value),
});
/** `first = second = value` */
export const assignAll = (targets: readonly Term[], value: Term): Statement => ({
  kind: "assign",
  targets: targets.map(term),
  value: term(value),
});
export const leave = (kind: "break" | "continue"): Statement => ({ kind });
export const declare = (kind: "global" | "nonlocal", name: string): Statement => ({ kind, names: [name] });
export const del = (target: Term): Statement => ({ kind: "delete", targets: [term(target)] });
export const returns = (value: Term): Statement => ({ kind: "return", value: term(value) });
/** `raise exception from cause`, or the same without a cause */
export function raise(exception: Term, cause?: Term): Statement {
  if (cause === undefined) return { kind: "raise", exception: term(exception) };
  return { kind: "raise", exception: term(exception), cause: term(cause) };
}
export const imports = (name: string): Statement => ({ kind: "import", names: [{ name }] });

/** `target += value` and the like. */
export function update(target: Term, operator: BinaryOperator, value: Term): Statement {
  return { kind: "augmentedAssign", target: term(target), operator, value: term(value) };
}

/** `target: annotation = value`, or the same without a value */
export function annotate(target: Term, annotation: Term, value?: Term): Statement {
  return {
    kind: "annotatedAssign",
    target: term(target),
    annotation: term(annotation),
    ...(value !== undefined && { value: term(value) }),
  };
}

export function when(test: Term, ...body: Line[]): Statement {
  return { kind: "if", test: term(test), body: block(body), orElse: [] };
}

export function loop(target: Term, iterable: Term, ...body: Line[]): StatementOf<"for"> {
  return { kind: "for", target: term(target), iterable: term(iterable), body: block(body), orElse: [] };
}

/** `with manager as target:` */
export function within(manager: Term, target: Term, ...body: Line[]): StatementOf<"with"> {
  return { kind: "with", items: [{ manager: term(manager), target: term(target) }], body: block(body) };
}

/** `try: body`, then `except caught as error: handler` */
export function attempt(body: Line, caught: Term, ...handler: Line[]): Statement {
  const handlers = [{ type: term(caught), name: "error", body: block(handler) }];
  return { kind: "try", body: [statement(body)], handlers, orElse: [], finalBody: [] };
}

/** `try: body`, then `finally: last` */
export function finallyDo(body: readonly Line[], last: Line): Statement {
  return { kind: "try", body: block(body), handlers: [], orElse: [], finalBody: [statement(last)] };
}

export function def(name: string, signature: string, ...body: Line[]): StatementOf<"function"> {
  return { kind: "function", name, decorators: [], parameters: parameters(signature), body: block(body) };
}

export function defineClass(
  name: string,
  header: readonly Argument[],
  ...body: Line[]
): StatementOf<"class"> {
  const bases = header.filter((argument): argument is Term => !isKeyword(argument)).map(term);
  return {
    kind: "class",
    name,
    decorators: [],
    bases,
    keywords: header.filter(isKeyword),
    body: block(body),
  };
}

/** `async def`, `async for` or `async with` */
export function asynchronous<Plain extends StatementOf<"function" | "for" | "with">>(plain: Plain): Plain {
  return changed<StatementOf<"function" | "for" | "with">>(plain, { isAsync: true }) as Plain;
}

export function decorated<Definition extends StatementOf<"function" | "class">>(
  decorator: Term,
  definition: Definition,
): Definition {
  const decorators = [term(decorator), ...definition.decorators];
  return changed<StatementOf<"function" | "class">>(definition, { decorators }) as Definition;
}

/** `name` may be starred, as in `"*Ts"` and `"**P"`. */
export function typeParameter(name: string, parts: { bound?: Term; default?: Term } = {}): TypeParameter {
  const stars = (["**", "*"] as const).find((prefix) => name.startsWith(prefix));
  return {
    name: name.slice(stars?.length),
    ...(stars && { stars }),
    ...(parts.bound !== undefined && { bound: term(parts.bound) }),
    ...(parts.default !== undefined && { default: term(parts.default) }),
  };
}

/** `class A[T]`, `def f[T]` or `type X[T]` */
export function generic<Definition extends StatementOf<"function" | "class" | "typeAlias">>(
  all: readonly (TypeParameter | string)[],
  definition: Definition,
): Definition {
  const typeParameters = all.map((each) => (typeof each === "string" ? typeParameter(each) : each));
  return { ...definition, typeParameters };
}

/** `type name = value` */
export function typeAlias(name: string, value: Term): StatementOf<"typeAlias"> {
  return { kind: "typeAlias", target: term(name), value: term(value) };
}

export function statement(line: Line): Statement {
  return isStatement(line) ? line : { kind: "expression", value: line };
}

export function block(lines: readonly Line[]): Block {
  return lines.length > 0 ? lines.map(statement) : [pass];
}
