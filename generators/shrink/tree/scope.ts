import { assignedNames, boundNames, placesIn, typeParameterNames } from "../../../program/bindings.js";
import { rememberedByPart } from "../../../program/remembered.js";
import type { Block, Program, Statement } from "../../../program/syntax.js";
import { forEachChild, type Node, walk } from "../../../program/walk.js";
import { type NodeOf, nodesOf } from "./sites.js";

export type Callable = NodeOf<"function" | "lambda">;
export type Scope = Callable | NodeOf<"class" | "comprehension" | "dictComprehension">;

/** Visits the statements of one scope, at any depth, but not those of the scopes inside it. */
export function walkScope(block: Block, visit: (node: Node) => void): void {
  walk(block, (node) => {
    visit(node);
    return node.kind !== "function" && node.kind !== "class" && node.kind !== "lambda";
  });
}

export function localNames(scope: Scope): Set<string> {
  if ("clauses" in scope) return new Set(assignedNames(scope));
  const parameters = scope.kind === "class" ? [] : scope.parameters.map(({ name }) => name);
  const names = new Set([...parameters, ...boundNames(scope.body)]);
  if (scope.kind === "lambda") return names;
  walkScope(scope.body, (node) => {
    if (node.kind === "global" || node.kind === "nonlocal") for (const name of node.names) names.delete(name);
  });
  return names;
}

/** A name that a node needs from outside. A late one is needed only when some function is called. */
interface Need {
  readonly name: string;
  readonly isLate: boolean;
}

export const needsOf = rememberedByPart((node: Node): readonly Need[] => {
  if (node.kind === "name") return [{ name: node.name, isLate: false }];
  const own = typeParameterNames(node);
  return findNeeds(node).filter(({ name }) => !own.includes(name));
});

/** `boundNames`, for a statement that is in many candidates. */
export const namesBoundBy = rememberedByPart(
  (statement: Statement): ReadonlySet<string> => boundNames(statement),
);

const namesDeclaredGlobal = rememberedByPart((step: Statement) =>
  nodesOf(step, "global").flatMap(({ names }) => names),
);

function findNeeds(node: Node): readonly Need[] {
  switch (node.kind) {
    case "function":
    case "lambda": {
      const locals = localNames(node);
      const inside = [node.body]
        .flat()
        .flatMap(needsOf)
        .filter(({ name }) => !locals.has(name));
      return [
        ...childNeeds({ ...node, body: [] } as Node),
        ...inside.map(({ name }) => ({ name, isLate: true })),
      ];
    }
    case "class":
      return [...childNeeds({ ...node, body: [] }), ...needsInOrder(node.body)];
    case "comprehension":
    case "dictComprehension": {
      const locals = localNames(node);
      const first = node.clauses.slice(0, 1).flatMap(({ iterable }) => needsOf(iterable));
      return [...first, ...childNeeds(node).filter(({ name }) => !locals.has(name))];
    }
    case "assign":
      return [node.value, ...node.targets.flatMap(placesIn).filter(({ kind }) => kind !== "name")].flatMap(
        needsOf,
      );
    case "augmentedAssign":
      return childNeeds(node);
    case "typeAlias":
      return childNeeds(node).map(({ name }) => ({ name, isLate: true }));
    default: {
      const needs = childNeeds(node);
      const bound = needs.length > 0 && boundNames(node);
      return bound ? needs.filter(({ name, isLate }) => isLate || !bound.has(name)) : needs;
    }
  }
}

function childNeeds(node: Node): Need[] {
  // A child can have more needs than a call can take arguments, so they are not spread.
  const children: Node[] = [];
  forEachChild(node, (child) => children.push(child));
  return children.flatMap(needsOf);
}

/** What a class body or a module needs that its earlier statements do not bind. */
function needsInOrder(block: Block): Need[] {
  const bound = new Set<string>();
  return block.flatMap((statement) => {
    const needs = needsOf(statement).filter(({ name, isLate }) => isLate || !bound.has(name));
    for (const name of namesBoundBy(statement)) bound.add(name);
    return needs;
  });
}

export function globalsOf({ steps }: Program): Set<string> {
  const names = new Set<string>();
  for (const step of steps) for (const name of namesBoundBy(step)) names.add(name);
  return names;
}

/** The names that a program reads without having bound them: built-ins, and mistakes. */
export function unboundNames(program: Program): Set<string> {
  const globals = globalsOf(program);
  const needs = needsInOrder(program.steps).filter(({ name, isLate }) => !isLate || !globals.has(name));
  const unbound = new Set(needs.map(({ name }) => name));
  for (const name of program.steps.flatMap(namesDeclaredGlobal)) unbound.delete(name);
  return unbound;
}
