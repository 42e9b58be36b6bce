/** A function's variables as its code object lists them, which is in the order that the compiler meets them. */

import { topPackageOf } from "../../program/bindings.js";
import { namesBoundBy, operandsOfPattern, patternsIn } from "../../program/patterns.js";
import type { Clause, StatementOf } from "../../program/syntax.js";
import { forEachChild, isStatement, type Node } from "../../program/walk.js";
import type { Variables } from "../model/types/function.js";
import { facts } from "../versions/facts.js";
import { isLocal, type Scope } from "./scope.js";

/** Whether a scope is a comprehension that runs in the frame round it. analyze_block keeps it out of one that sees a class. */
export function isInlined({ node, parent }: Scope): boolean {
  const isEager =
    node.kind === "comprehension" ? node.form !== "generator" : node.kind === "dictComprehension";
  return isEager && facts.inlinedComprehensions && !parent?.seesClass;
}

export function variablesOf(scope: Scope): Variables {
  const { node } = scope;
  const parameters = "parameters" in node ? node.parameters.length : 1;
  const variables = new Set(scope.ownVariables.slice(0, parameters));
  const cells = new Set(capturedIn(scope));
  const meet = (part: Part, within: Scope): void => {
    if (part === undefined) return;
    if (typeof part === "string") {
      const name = within.mangle(part);
      if (isLocal(scope.names.get(name)) && !cells.has(name) && !isHidden(name, within, scope))
        variables.add(name);
    } else if ("clauses" in part && isInlined(within.child(part))) {
      const inner = within.child(part);
      meet(part.clauses[0]?.iterable, within);
      // The frame saves each of these before the loop, so they all get a place.
      for (const name of boundBy(inner)) variables.add(name);
      for (const each of bodyOf(part)) meet(each, inner);
    } else for (const each of partsOf(part)) meet(each, within);
  };
  for (const part of bodyOf(node)) meet(part, scope);
  const ordered = [...variables].filter((name) => cells.has(name));
  const sorted = [...cells].sort();
  return {
    variables: [...variables],
    cellVariables: facts.cellsFollowVariables ? [...new Set([...ordered, ...sorted])] : sorted,
  };
}

/** The order of `locals()` */
export function localNamesOf(scope: Scope): string[] {
  const { variables, cellVariables } = variablesOf(scope);
  const first = variables.filter((name) => facts.cellsFollowVariables || !cellVariables.includes(name));
  return [...first, ...cellVariables, ...scope.freeVariables];
}

function isHidden(name: string, within: Scope, scope: Scope): boolean {
  return (
    within !== scope && (isLocal(within.names.get(name)) || isHidden(name, within.parent as Scope, scope))
  );
}

/** The variables of an inlined comprehension, and of those inside it. */
function boundBy(scope: Scope): string[] {
  return [...scope.ownVariables.slice(1), ...scope.children.filter(isInlined).flatMap(boundBy)];
}

/** The variables that need cells, which an inlined comprehension's use alone does not call for. */
function capturedIn(scope: Scope): string[] {
  const needs = (inner: Scope, name: string): boolean =>
    inner.freeVariables.includes(name) &&
    (!isInlined(inner) || inner.children.some((child) => needs(child, name)));
  return [
    ...scope.ownVariables.filter((name) => scope.children.some((child) => needs(child, name))),
    ...scope.children.filter(isInlined).flatMap(capturedIn),
  ];
}

/** A string is a name that is bound without a node of its own. */
type Part = Node | string | undefined;

/** What runs in a scope's own frame. */
function bodyOf(node: Node): readonly Part[] {
  if (node.kind === "function") return node.body;
  if (node.kind === "lambda") return [node.body];
  if (!("clauses" in node)) return [];
  const loops = node.clauses.flatMap(({ iterable, target, conditions }: Clause, index) => [
    index > 0 ? iterable : undefined,
    target,
    ...conditions,
  ]);
  return [...loops, ...(node.kind === "comprehension" ? [node.element] : [node.key, node.value])];
}

/** The annotated assignments of one scope, in the order that the compiler meets them. */
export function annotatedIn(parts: readonly Part[]): StatementOf<"annotatedAssign">[] {
  return parts.flatMap((part) => {
    if (typeof part !== "object" || !isStatement(part)) return [];
    return part.kind === "annotatedAssign" ? [part] : annotatedIn(partsOf(part));
  });
}

/** expr_constant */
function constantTruth(test: Node): boolean | undefined {
  if (test.kind === "bool") return test.value;
  if (test.kind === "int") return test.digits !== "0";
  return test.kind === "none" ? false : undefined;
}

/** What runs in the frame round a node, in the order of its instructions. */
function partsOf(node: Node): readonly Part[] {
  switch (node.kind) {
    case "name":
      return [node.name];
    case "named":
      return [node.value, node.name];
    case "assign":
      return [node.value, ...node.targets];
    case "annotatedAssign":
      return node.value ? [node.value, node.target] : [];
    case "if":
    case "while": {
      const truth = facts.deadBranchesAreSkipped ? constantTruth(node.test) : undefined;
      if (truth === false) return node.orElse;
      return [node.test, ...node.body, ...(truth && node.kind === "if" ? [] : node.orElse)];
    }
    case "for":
      return [node.iterable, node.target, ...node.body, ...node.orElse];
    case "with":
      return [...node.items.flatMap(({ manager, target }) => [manager, target]), ...node.body];
    case "try": {
      const handlers = node.handlers.flatMap(({ type, name, body }) => [type, name, ...body]);
      const middle = facts.elsePrecedesHandlers
        ? [...node.orElse, ...handlers]
        : [...handlers, ...node.orElse];
      return [
        ...(facts.finallyIsCompiledFirst ? node.finalBody : []),
        ...node.body,
        ...middle,
        ...node.finalBody,
      ];
    }
    case "match": {
      const cases = node.cases.flatMap(({ pattern, guard, body }) => [
        ...patternsIn(pattern).flatMap(operandsOfPattern),
        ...namesBoundBy(pattern),
        guard,
        ...body,
      ]);
      return [node.subject, ...cases];
    }
    case "import":
    case "importFrom":
      return node.names.map(({ name, alias }) => alias ?? topPackageOf(name));
    case "function":
      return [...node.decorators, ...node.parameters.map((each) => each.default), node.name];
    case "lambda":
      return node.parameters.map((each) => each.default);
    case "class":
      return [...node.decorators, ...node.bases, ...node.keywords.map(({ value }) => value), node.name];
    case "comprehension":
    case "dictComprehension":
      return [node.clauses[0]?.iterable];
    default: {
      const children: Node[] = [];
      forEachChild(node, (child) => children.push(child));
      return children;
    }
  }
}
