import { rememberedByPart } from "../../../program/remembered.js";
import type { Program, Statement } from "../../../program/syntax.js";
import { isStatement, type Node } from "../../../program/walk.js";
import { omit, replaced, without } from "../tree/edit.js";
import {
  definedName,
  dottedName,
  isCallOf,
  isDefinition,
  isDunder,
  membersOf,
  mentionedWords,
  opaqueWords,
} from "../tree/inspect.js";
import { namesBoundBy, needsOf } from "../tree/scope.js";
import { ancestorsOf, nodesOf, sitesOf } from "../tree/sites.js";
import { listsOfMatch } from "./patterns.js";

export function* removeTrailingSteps({ steps }: Program): Iterable<Program> {
  for (let count = steps.length >> 1; count > 0; count >>= 1) yield { steps: steps.slice(0, -count) };
}

function isAction(step: Statement): boolean {
  return !isDefinition(step) && definedName(step) === undefined;
}

const namesUsedBy = rememberedByPart(
  (step: Statement) => new Set([...needsOf(step).map(({ name }) => name), ...opaqueWords(step)]),
);

/** Keeps the last step, the steps that `isRoot` accepts, and the steps that bind what those need. */
export function keepingNeeded({ steps }: Program, isRoot: (step: Statement) => boolean): Program {
  const binders = new Map<string, Statement[]>();
  for (const step of steps) {
    for (const name of namesBoundBy(step)) binders.set(name, [...(binders.get(name) ?? []), step]);
  }
  const kept = new Set([...steps.filter(isRoot), ...steps.slice(-1)]);
  for (const step of kept) {
    for (const name of namesUsedBy(step)) for (const binder of binders.get(name) ?? []) kept.add(binder);
  }
  return { steps: steps.filter((step) => kept.has(step)) };
}

/** Guesses what the last step depends on: only definitions, or also assignments, or also any other action. */
export function* removeUnneededSteps(program: Program): Iterable<Program> {
  yield keepingNeeded(program, () => false);
  yield keepingNeeded(
    program,
    (step) => isAction(step) && (step.kind === "assign" || step.kind === "delete"),
  );
  yield keepingNeeded(program, isAction);
}

/** Actions go before definitions, since a definition takes its uses with it. */
export function* removeActions(program: Program): Iterable<Program> {
  for (const chunk of chunksOf(program.steps.slice(0, -1).filter(isAction))) yield without(program, chunk);
}

export function* removeSteps(program: Program): Iterable<Program> {
  for (const chunk of chunksOf(program.steps.slice(0, -1))) yield without(program, chunk);
}

/** Members that nothing names go first, all at once. */
export function* removeMembers(program: Program): Iterable<Program> {
  const members = membersOf(program).filter(({ kind }) => kind !== "pass");
  const outside = mentionedWords(without(program, members));
  const isUnnamed = (member: Statement) => {
    const name = definedName(member);
    return name === undefined || (!isDunder(name) && !outside.has(name));
  };
  yield without(program, members.filter(isUnnamed));
  for (const chunk of chunksOf(members)) yield without(program, chunk);
}

/** The statements of functions and of compound statements. Calls of `print` go first, all at once. */
export function* removeNestedStatements(program: Program): Iterable<Program> {
  const nested = sitesOf(program).filter(
    ({ node, parent }) => isStatement(node) && node.kind !== "pass" && parent && parent.node.kind !== "class",
  );
  const nodes = nested.map(({ node }) => node);
  yield without(
    program,
    nodes.filter((node) => node.kind === "expression" && isCallOf(node.value, "print")),
  );
  const depths = nested.map((site) => ancestorsOf(site).length);
  for (const depth of [...new Set(depths)].sort((a, b) => a - b)) {
    for (const chunk of chunksOf(nodes.filter((_, index) => depths[index] === depth)))
      yield without(program, chunk);
  }
}

export function* removeBasesAndMetaclasses(program: Program): Iterable<Program> {
  const classes = nodesOf(program, "class");
  const metaclasses = classes.flatMap(({ keywords }) => keywords.map(({ value }) => dottedName(value)));
  // Any callable can stand as a metaclass, but a reader expects a subclass of `type`.
  const parts = classes.flatMap(({ name, bases, keywords }) => [
    ...bases.filter((base) => dottedName(base) !== "type" || !metaclasses.includes(name)),
    ...keywords,
  ]);
  for (const chunk of chunksOf(parts)) yield without(program, chunk);
}

/** Slots, arguments, decorators, handlers and the items of every other list. */
export function* removeItems(program: Program): Iterable<Program> {
  for (const { node } of sitesOf(program)) {
    for (const list of listsOf(node)) for (const chunk of chunksOf(list)) yield without(program, chunk);
  }
}

function listsOf(node: Node): (readonly object[])[] {
  switch (node.kind) {
    case "tuple":
    case "list":
    case "set":
    case "with":
      return [node.items];
    case "dict":
      return [node.entries];
    case "call":
      // Without an argument these are about the scope instead.
      return isCallOf(node, "dir", "vars") ? [] : [node.keywords, node.args];
    case "class":
    case "function":
      return [node.decorators];
    case "assign":
    case "delete":
      return [node.targets];
    case "import":
    case "importFrom":
      return [node.names];
    case "try":
      return [node.handlers];
    case "match":
      return listsOfMatch(node);
    case "boolean":
      return [node.operands];
    case "compare":
      return [node.comparisons];
    case "comprehension":
    case "dictComprehension":
      return [node.clauses, ...node.clauses.map(({ conditions }) => conditions)];
    default:
      return [];
  }
}

export function* removeOptionalParts(program: Program): Iterable<Program> {
  for (const { node } of sitesOf(program)) {
    if (node.kind === "raise" && node.cause) yield replaced(program, node, omit(node, "cause"));
    if (node.kind === "assert" && node.message) yield replaced(program, node, omit(node, "message"));
    if (node.kind === "function" && node.returns) yield replaced(program, node, omit(node, "returns"));
    for (const item of node.kind === "with" ? node.items : []) {
      if (item.target) yield replaced(program, item, omit(item, "target"));
    }
    for (const handler of node.kind === "try" ? node.handlers : []) {
      if (handler.name) yield replaced(program, handler, omit(handler, "name"));
    }
  }
}

export function* removeTypeParameters(program: Program): Iterable<Program> {
  for (const node of nodesOf(program, "class", "function", "typeAlias")) {
    const { typeParameters } = node;
    if (!typeParameters) continue;
    yield replaced(program, node, omit(node, "typeParameters"));
    for (const each of typeParameters) {
      if (typeParameters.length > 1) yield without(program, [each]);
      for (const part of ["default", "bound"] as const)
        if (each[part]) yield replaced(program, each, omit(each, part));
    }
  }
}

/** The whole list, then its halves, quarters and so on down to single items. Later runs come first. */
export function* chunksOf<Item>(items: readonly Item[]): Generator<readonly Item[]> {
  for (let size = items.length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let end = items.length; end > 0; end -= size) yield items.slice(Math.max(0, end - size), end);
  }
}
