import { assign, term } from "../../../program/build.js";
import type { Block, Expression, ExpressionOf, Program, StatementOf } from "../../../program/syntax.js";
import { asAssignment, definedName, isCallOf } from "./inspect.js";
import { substitute } from "./substitute.js";

const MOST_ITEMS_UNROLLED = 50;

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
