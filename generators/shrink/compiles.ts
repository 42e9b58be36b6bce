import { placesIn, targetsOf, yieldsIn } from "../../program/bindings.js";
import type { Block, Expression, Parameter, Program } from "../../program/syntax.js";
import { isStatement, type Node } from "../../program/walk.js";
import { isWholeMatch } from "./pattern-rules.js";
import { areDistinct } from "./tree/inspect.js";
import { localNames, walkScope } from "./tree/scope.js";
import { ancestorsOf, type Site, sitesOf } from "./tree/sites.js";

/** Whether a program keeps the rules of Python's compiler that an edit of a valid program can break. */
export function compiles(program: Program): boolean {
  return (
    program.steps.length > 0 &&
    declaresFirst(program.steps) &&
    sitesOf(program).every((site) => isWhole(site.node) && isInPlace(site))
  );
}

function isWhole(node: Node): boolean {
  if (!targetsOf(node).flatMap(placesIn).every(isPlace)) return false;
  if ("typeParameters" in node && !defaultsComeLast(node.typeParameters ?? [])) return false;
  switch (node.kind) {
    case "match":
      return isWholeMatch(node);
    case "typeAlias":
      return node.target.kind === "name";
    case "assign":
    case "delete":
      return node.targets.length > 0;
    case "augmentedAssign":
    case "annotatedAssign":
      return isPlace(node.target);
    case "import":
    case "importFrom":
      return node.names.length > 0;
    case "with":
    case "set":
      return node.items.length > 0;
    case "boolean":
      return node.operands.length > 1;
    case "compare":
      return node.comparisons.length > 0;
    case "comprehension":
    case "dictComprehension":
      return node.clauses.length > 0;
    case "try":
      return node.handlers.length > 0
        ? node.handlers.every(
            ({ type, name }, index) => type || (!name && index === node.handlers.length - 1),
          )
        : node.finalBody.length > 0 && node.orElse.length === 0;
    case "function":
      return areInOrder(node.parameters) && declaresFirst(node.body, node.parameters);
    case "lambda":
      return areInOrder(node.parameters) && node.parameters.every(({ annotation }) => !annotation);
    case "class":
      return declaresFirst(node.body) && areDistinct(node.keywords.flatMap(({ name }) => name ?? []));
    case "call":
      return areDistinct(node.keywords.flatMap(({ name }) => name ?? []));
    default:
      return true;
  }
}

function isPlace(target: Expression): boolean {
  return target.kind === "name" || target.kind === "attribute" || target.kind === "subscript";
}

function areInOrder(parameters: readonly Parameter[]): boolean {
  const positional = parameters.filter(
    ({ passing }) => passing === "positional" || passing === "positionalOnly",
  );
  return areDistinct(parameters.map(({ name }) => name)) && defaultsComeLast(positional);
}

function defaultsComeLast(parameters: readonly { readonly default?: Expression }[]): boolean {
  return parameters.every((each, index) => each.default || !parameters[index - 1]?.default);
}

/** `global` and `nonlocal` must come before any other mention of their names. */
function declaresFirst(body: Block, parameters: readonly Parameter[] = []): boolean {
  const seen = new Set(parameters.map(({ name }) => name));
  let isValid = true;
  walkScope(body, (node) => {
    if (node.kind === "name" || node.kind === "function" || node.kind === "class") seen.add(node.name);
    if (node.kind === "global" || node.kind === "nonlocal")
      isValid &&= !node.names.some((name) => seen.has(name));
  });
  return isValid;
}

function isInPlace(site: Site): boolean {
  const { node } = site;
  const parent = site.parent?.node;
  switch (node.kind) {
    case "return": {
      const scope = scopeAround(site);
      return scope?.kind === "function" && !(node.value && scope.isAsync && yieldsIn(scope.body));
    }
    case "yield":
    case "yieldFrom": {
      const owner = frameAround(site)?.node;
      return (
        owner?.kind === "lambda" ||
        (owner?.kind === "function" && !(owner.isAsync && node.kind === "yieldFrom"))
      );
    }
    case "await":
      return mayAwait(frameAround(site));
    case "for":
    case "with":
      return !node.isAsync || mayAwait(frameAround(site));
    case "comprehension":
    case "dictComprehension":
      return !node.clauses.some(({ isAsync }) => isAsync) || mayAwait(site);
    case "break":
    case "continue":
      return isInLoop(site);
    case "nonlocal": {
      const outer = ancestorsOf(site).filter(isScope).slice(1);
      return node.names.every((name) =>
        outer.some((scope) => scope.kind === "function" && localNames(scope).has(name)),
      );
    }
    case "importFrom":
      return !scopeAround(site) || node.names.every(({ name }) => name !== "*");
    case "starred":
      if (parent?.kind === "call") return parent.args.includes(node);
      if (parent?.kind === "typeAlias") return parent.value !== node;
      return ["tuple", "list", "set", "class", "function"].includes(parent?.kind ?? "");
    case "slice": {
      const index = parent?.kind === "tuple" && site.parent ? site.parent : site;
      return index.parent?.node.kind === "subscript" && index.parent.node.index === index.node;
    }
    case "named":
      return !ancestorsOf(site).some((outer) => "clauses" in outer) || scopeAround(site)?.kind !== "class";
    default:
      return true;
  }
}

function isScope(node: Node): boolean {
  return node.kind === "function" || node.kind === "lambda" || node.kind === "class";
}

function scopeAround(site: Site): Node | undefined {
  return ancestorsOf(site).find(isScope);
}

/** The function, class or comprehension that runs a node. Defaults, decorators and first iterables run outside theirs. */
function frameAround({ node, parent }: Site): Site | undefined {
  if (!parent) return undefined;
  const outer = parent.node;
  const isInside =
    "clauses" in outer
      ? node !== outer.clauses[0]?.iterable
      : isScope(outer) && (outer.kind === "lambda" ? node === outer.body : isStatement(node));
  return isInside ? parent : frameAround(parent);
}

/** A generator expression that awaits becomes asynchronous, wherever it stands. */
function mayAwait(frame: Site | undefined): boolean {
  if (!frame) return false;
  const { node } = frame;
  if (node.kind === "comprehension" && node.form === "generator") return true;
  return "clauses" in node ? mayAwait(frameAround(frame)) : node.kind === "function" && node.isAsync === true;
}

function isInLoop({ node, parent }: Site): boolean {
  if (!parent || isScope(parent.node)) return false;
  const isBody =
    (parent.node.kind === "for" || parent.node.kind === "while") &&
    parent.node.body.some((each) => each === node);
  return isBody || isInLoop(parent);
}
