import {
  assign,
  binary,
  call,
  compare,
  del,
  dict,
  dot,
  item,
  loop,
  returns,
  statement,
  str,
  term,
  update,
} from "../../../program/build.js";
import { printStatement } from "../../../program/print.js";
import type {
  BinaryOperator,
  CompareOperator,
  Expression,
  ExpressionOf,
  Program,
  Statement,
} from "../../../program/syntax.js";
import { isStatement, type Node } from "../../../program/walk.js";
import { ARITHMETIC_STEMS, COMPARISON_STEMS } from "../hooks.js";
import { nodesOf, replaced, sitesOf, without } from "../tree/edit.js";
import { asAssignment, definedName, dottedName, isIdentifier } from "../tree/inspect.js";
import { elementsOf } from "./unwrap.js";

/** Writes the same thing, or nearly, in the plainest way: `getattr(a, "x")` becomes `a.x`. */
export function* respell(program: Program): Iterable<Program> {
  for (const { node, parent } of sitesOf(program)) {
    for (const spelling of spellingsOf(node)) yield replaced(program, node, spelling);
    if (node.kind === "return" && node.value?.kind === "boolean") {
      const { operands } = node.value;
      yield replaced(program, node, [
        ...operands.slice(0, -1).map(statement),
        ...operands.slice(-1).map(returns),
      ]);
    }
    if (parent?.node.kind === "class" && isStatement(node)) {
      const value = asAssignment(node)?.value;
      const isLoneSlot = definedName(node) === "__slots__" && value?.kind === "str";
      yield isLoneSlot ? replaced(program, value, term([value])) : replaced(program, node, asMethod(node));
    }
  }
}

export function spellingsOf(node: Node): Node[] {
  switch (node.kind) {
    case "call":
      return callSpellings(node);
    case "expression":
      return node.value.kind === "call" ? storeSpellings(node.value) : [];
    case "subscript": {
      const { object, index } = node;
      const isNamespace = object.kind === "attribute" && object.name === "__dict__";
      return isNamespace ? attributeNamed(object.object, index) : [];
    }
    case "attribute":
      return node.name === "__class__" ? classOf(node.object) : [];
    case "assign": {
      const { target, value } = asAssignment(node) ?? {};
      if (target?.kind !== "attribute" || target.name !== "__dict__" || value?.kind !== "dict") return [];
      return value.entries.flatMap((entry) =>
        entry.key ? assign(item(target, entry.key), entry.value) : [],
      );
    }
    case "comprehension":
      return node.clauses
        .slice(0, 1)
        .flatMap(({ iterable }) => [...elementsOf(node, { steps: [] }), call("list", iterable)]);
    case "list":
    case "set":
      return [term(node.items)];
    case "dict":
      return [term(node.entries.flatMap(({ key }) => key ?? []))];
    default:
      return [];
  }
}

function classOf(value: Expression): Expression[] {
  if (value.kind === "call") return [value.callee];
  return ["int", "str", "float", "bytes", "tuple", "list", "dict", "set"].includes(value.kind)
    ? [term(value.kind)]
    : [];
}

function attributeNamed(object: Expression | undefined, name: Expression | undefined): Expression[] {
  return object && name?.kind === "str" && isIdentifier(name.value) ? [dot(object, name.value)] : [];
}

/** The operation that a call stands for and its operands, whether it is spelt as a function or a method. */
function operationOf({ callee, args }: ExpressionOf<"call">): [string, ...Expression[]] {
  if (callee.kind !== "attribute") return [dottedName(callee) ?? "", ...args];
  const stem = callee.name.replace(/^_+|_+$/g, "");
  const isFunction = ["object", "type", "operator"].includes(dottedName(callee.object) ?? "");
  return isFunction ? [stem, ...args] : [stem, callee.object, ...args];
}

function callSpellings(node: ExpressionOf<"call">): Expression[] {
  const [operation, first, ...rest] = operationOf(node);
  const [second] = rest;
  if (!first) return operation === "dict" ? [dict()] : [];
  if (["getattr", "hasattr", "getattribute"].includes(operation)) return attributeNamed(first, second);
  if (operation === "vars") return [dot(first, "__dict__")];
  if (operation === "type" && !second) return classOf(first);
  if (operation === "call") return [{ ...node, callee: first, args: rest }];
  if (operation === "mro") return [dot(first, "__mro__")];
  if (!second) return [];
  if (operation === "get" && first.kind === "attribute" && dottedName(node.callee)?.endsWith("__"))
    return [dot(second, first.name)];
  if (operation === "getitem" || operation === "get") return [item(first, second)];
  if (operation === "contains") return [compare(second, "in", first)];
  const symbolIn = (stems: object) =>
    Object.entries(stems)
      .filter(([, stem]) => stem === operation)
      .map(([symbol]) => symbol);
  return [
    ...symbolIn(ARITHMETIC_STEMS).map((symbol) => binary(first, symbol as BinaryOperator, second)),
    ...symbolIn(COMPARISON_STEMS).map((symbol) => compare(first, symbol as CompareOperator, second)),
  ];
}

function storeSpellings(node: ExpressionOf<"call">): Statement[] {
  const [operation, first, second, third] = operationOf(node);
  if (operation === "delattr") return attributeNamed(first, second).map(del);
  if (operation === "setattr" && third)
    return attributeNamed(first, second).map((place) => assign(place, third));
  if (!first) return [];
  if (first.kind === "attribute" && second) {
    if (operation === "set" && third) return [assign(dot(second, first.name), third)];
    if (operation === "delete") return [del(dot(second, first.name))];
  }
  if (operation === "setitem" && second && third) return [assign(item(first, second), third)];
  if (operation === "delitem" && second) return [del(item(first, second))];
  if (operation !== "update") return [];
  const entries =
    second?.kind === "dict"
      ? second.entries
      : node.keywords.map(({ name = "", value }) => ({ key: str(name), value }));
  return entries.flatMap(({ key, value }) => (key ? assign(item(first, key), value) : []));
}

/** `f = lambda self: 1` becomes a `def`, and `f = property(lambda self: 1)` a decorated one. */
export function asMethod(member: Statement): Statement {
  const name = definedName(member);
  const value = asAssignment(member)?.value;
  if (name === undefined || !value) return member;
  const isWrapped = value.kind === "call" && value.args.length === 1 && value.keywords.length === 0;
  const [lambda, decorators] = isWrapped ? [value.args[0], [value.callee]] : [value, []];
  if (lambda?.kind !== "lambda") return member;
  return { kind: "function", name, decorators, parameters: lambda.parameters, body: [returns(lambda.body)] };
}

/** `d = {}` and then `d["x"] = 1` become `d = {"x": 1}`. */
export function* moveItemIntoDict(program: Program): Iterable<Program> {
  const assignments = nodesOf(program, "assign");
  for (const [position, store] of assignments.entries()) {
    const { target, value } = asAssignment(store) ?? {};
    if (target?.kind !== "subscript" || !value) continue;
    const literal = assignments
      .slice(0, position)
      .findLast((each) => definedName(each) === dottedName(target.object))?.value;
    if (literal?.kind !== "dict") continue;
    yield without(replaced(program, literal.entries, [...literal.entries, { key: target.index, value }]), [
      store,
    ]);
  }
}

/** A step that is there many times over, to warm something up, becomes a loop. */
export function* rollRepeatsIntoLoop(program: Program): Iterable<Program> {
  const earlier = program.steps.slice(0, -1).filter(({ kind }) => kind === "expression");
  const texts = earlier.map(printStatement);
  for (const text of new Set(texts)) {
    const [first, ...repeats] = earlier.filter((_, index) => texts[index] === text);
    if (first && repeats.length > 1)
      yield without(replaced(program, first, loop("_", call("range", 100), first)), repeats);
  }
}

/** `operator.iadd(a, b)` as statements that use `variable`. */
export function asAugmentedAssignment(node: Expression, variable: string): Statement[] {
  const [operation, first, second] = node.kind === "call" ? operationOf(node) : [];
  const [symbol] = Object.entries(ARITHMETIC_STEMS).find(([, stem]) => `i${stem}` === operation) ?? [];
  if (!symbol || !first || !second) return [];
  return [
    assign(variable, first),
    update(variable, symbol as BinaryOperator, second),
    statement(term(variable)),
  ];
}
