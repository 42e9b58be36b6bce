import { assign, binary, statement, term } from "../../../program/build.js";
import type {
  Block,
  Expression,
  ExpressionOf,
  Program,
  Statement,
  StatementOf,
} from "../../../program/syntax.js";
import { isStatement } from "../../../program/walk.js";
import { nodesOf, replaced, sitesOf, without } from "../tree/edit.js";
import { asAssignment, definedName, isCallOf } from "../tree/inspect.js";
import { substitute, targetsOf } from "../tree/scope.js";

const MOST_ITEMS_UNROLLED = 50;

/** Replaces `try`, `if`, a loop, `with` or an assignment by something that it runs, or a store by a read. */
export function* unwrapStatements(program: Program): Iterable<Program> {
  for (const { node } of sitesOf(program)) {
    if (!isStatement(node)) continue;
    const handlers = node.kind === "try" ? node.handlers.map(({ body }) => body) : [];
    const places = targetsOf(node).filter(({ kind }) => kind === "attribute");
    const reads = places.map((place) => [statement(place)]);
    for (const block of [...contentsOf(node, program), ...handlers, ...reads])
      yield replaced(program, node, block);
  }
}

/** What a statement runs, in the order that it does. */
export function contentsOf(node: Statement, program: Program): Block[] {
  switch (node.kind) {
    case "try":
      return [[...node.body, ...node.orElse, ...node.finalBody]];
    case "if":
    case "while":
      return [[statement(node.test)], node.body, node.orElse];
    case "for":
      return [
        [statement(node.iterable)],
        ...itemsOf(node.iterable, program).map((item) => oneTurn(node, item)),
        node.body,
      ];
    case "with": {
      const entered = node.items.map(({ manager, target }) =>
        target ? assign(target, manager) : statement(manager),
      );
      return [node.body, [...entered, ...node.body]];
    }
    case "class":
      return [node.body.filter(({ kind }) => kind === "expression" || kind === "assign")];
    case "assert":
      return [[statement(node.test)]];
    case "assign":
    case "return":
      return node.value ? [[statement(node.value)]] : [];
    case "augmentedAssign":
      return [
        [statement(node.target)],
        [statement(binary(node.target, node.operator, node.value))],
        [assign(node.target, node.value)],
      ];
    case "annotatedAssign":
      return node.value ? [[assign(node.target, node.value)]] : [];
    default:
      return [];
  }
}

/** The items of an iterable, as far as the text shows them. */
export function itemsOf(iterable: Expression, program: Program): readonly Expression[] {
  return allItemsOf(iterable, program).slice(0, MOST_ITEMS_UNROLLED);
}

function allItemsOf(iterable: Expression, program: Program): readonly Expression[] {
  const node = assignedValue(iterable, program);
  if (node.kind === "tuple" || node.kind === "list") return node.items;
  if (node.kind === "dict") return node.entries.flatMap(({ key }) => key ?? []);
  if (node.kind !== "call") return [];
  if (isCallOf(node, "range")) return [term(0)];
  const [first] = node.args;
  const counted = first && isCallOf(node, "enumerate") && assignedValue(first, program);
  if (counted) return itemsOf(counted, { steps: [] }).map((item, index) => term([index, item]));
  const mapping =
    node.callee.kind === "attribute" &&
    node.callee.name === "items" &&
    assignedValue(node.callee.object, program);
  return mapping && mapping.kind === "dict"
    ? mapping.entries.flatMap(({ key, value }) => (key ? term([key, value]) : []))
    : [];
}

function assignedValue(node: Expression, { steps }: Program): Expression {
  const definition = node.kind === "name" && steps.findLast((step) => definedName(step) === node.name);
  return (definition && asAssignment(definition)?.value) || node;
}

export function oneTurn({ target, body }: StatementOf<"for">, item: Expression): Block {
  const bindings = unpacked(target, item);
  return bindings ? substitute(body, new Map(bindings)) : [assign(target, item), ...body];
}

function unpacked(target: Expression, value: Expression): [string, Expression][] | undefined {
  if (target.kind === "name") return [[target.name, value]];
  if (target.kind !== "tuple" || value.kind !== "tuple" || target.items.length !== value.items.length)
    return undefined;
  const parts = target.items.map((part, index) => unpacked(part, value.items[index] ?? value));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Moves a class out of the function or class that it is defined in. */
export function* liftDefinitions(program: Program): Iterable<Program> {
  for (const step of program.steps) {
    for (const inner of nodesOf(step, "class")) {
      if (inner !== step) yield replaced(program, step, [inner, without(step, [inner])]);
    }
  }
}

/** What a comprehension evaluates for each item that the text shows. */
export function elementsOf(
  { element, clauses }: ExpressionOf<"comprehension">,
  program: Program,
): Expression[] {
  return clauses
    .slice(0, 1)
    .flatMap(({ target, iterable }) =>
      itemsOf(iterable, program).map((item) => substitute(element, new Map(unpacked(target, item)))),
    );
}
