import { targetsOf } from "../../../program/bindings.js";
import { assign, binary, statement } from "../../../program/build.js";
import type { Block, Program, Statement } from "../../../program/syntax.js";
import { isStatement } from "../../../program/walk.js";
import { replaced, without } from "../tree/edit.js";
import { nodesOf, sitesOf } from "../tree/sites.js";
import { itemsOf, oneTurn } from "../tree/unroll.js";

/** Replaces `try`, `if`, a loop, `with`, `match` or an assignment by something that it runs, or a store by a read. */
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
    case "try": {
      const handlers = node.body.at(-1)?.kind === "raise" ? node.handlers.map(({ body }) => body) : [];
      return [[...node.body, ...node.orElse, ...node.finalBody], ...handlers];
    }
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
    case "match":
      return [[statement(node.subject)], ...node.cases.map(({ body }) => body)];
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

/** Moves a class out of the function or class that it is defined in. */
export function* liftDefinitions(program: Program): Iterable<Program> {
  for (const step of program.steps) {
    for (const inner of nodesOf(step, "class")) {
      if (inner !== step) yield replaced(program, step, [inner, without(step, [inner])]);
    }
  }
}
