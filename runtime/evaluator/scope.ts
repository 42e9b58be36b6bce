/** Decides, before a step runs, where each name in it lives. It mirrors symtable.c. */
import type {
  Clause,
  Expression,
  ExpressionOf,
  Parameter,
  Statement,
  StatementOf,
} from "../../program/syntax.js";
import { forEachChild, type Node } from "../../program/walk.js";
import { mangle } from "../model/classes/names.js";
import { Unsupported } from "../model/errors.js";

type Comprehension = ExpressionOf<"comprehension" | "dictComprehension">;

const PARAMETER_ORDER = ["positionalOnly", "positional", "keywordOnly", "varPositional", "varKeyword"];

/** The order of `co_varnames`, and of what binding a call gives. */
export function inBindingOrder(parameters: readonly Parameter[]): Parameter[] {
  return parameters.toSorted(
    (a, b) => PARAMETER_ORDER.indexOf(a.passing) - PARAMETER_ORDER.indexOf(b.passing),
  );
}

/** All the names here are mangled. */
export class Scope {
  readonly children = new Map<Node, Scope>();
  /** Parameters first, then in order of appearance. */
  readonly bound = new Set<string>();
  readonly globals = new Set<string>();
  readonly nonlocals = new Set<string>();
  readonly used = new Set<string>();
  /** Variables of an enclosing function that this scope or one inside it needs. */
  readonly free = new Set<string>();
  /** This scope's variables that an inner one needs. For a class, only ever `__class__`. */
  readonly shared = new Set<string>();
  /** For a class: the names assigned through a variable called `self` in its functions. */
  readonly staticAttributes = new Set<string>();
  hasAnnotations = false;
  hasDefinitions = false;

  constructor(
    readonly kind: "module" | "class" | "function" | "comprehension",
    readonly parent: Scope | undefined,
    /** The innermost class, whose name private names take. */
    readonly className: string | undefined,
  ) {}

  mangle(name: string): string {
    return mangle(this.className, name);
  }

  isLocal(name: string): boolean {
    return this.bound.has(name) && !this.globals.has(name) && !this.nonlocals.has(name);
  }

  child(node: Node): Scope {
    return this.children.get(node) as Scope;
  }
}

export function analyse(step: Statement): Scope {
  const module = new Scope("module", undefined, undefined);
  visit(step, module, step.line);
  resolve(module);
  return module;
}

function visit(node: Node, scope: Scope, outerLine: number | undefined): void {
  const line = "line" in node ? node.line : outerLine;
  const visitHere = (child: Node | undefined) => child && visit(child, scope, line);
  const bindName = (name: string | undefined) => name && scope.bound.add(scope.mangle(name));
  const bindAll = (targets: readonly (Expression | undefined)[], isStore = true) => {
    for (const target of targets) if (target) bindTarget(target, scope, isStore);
  };

  switch (node.kind) {
    case "name":
      scope.used.add(scope.mangle(node.name));
      if (node.name === "super" && scope.kind !== "class") scope.used.add("__class__");
      return;
    case "opaqueStatement":
    case "opaqueExpression":
      throw new Unsupported(node.construct, line);
    case "function":
    case "lambda": {
      for (const { default: value, annotation } of node.parameters) [value, annotation].forEach(visitHere);
      const inner = enter(node, "function", scope);
      for (const { name } of inBindingOrder(node.parameters)) inner.bound.add(inner.mangle(name));
      for (const part of node.kind === "lambda" ? [node.body] : node.body) visit(part, inner, line);
      if (node.kind === "lambda") return;
      [...node.decorators, node.returns].forEach(visitHere);
      scope.hasDefinitions = true;
      bindName(node.name);
      return;
    }
    case "class":
      [...node.decorators, ...node.bases, ...node.keywords.map(({ value }) => value)].forEach(visitHere);
      visitClass(node, scope);
      bindName(node.name);
      return;
    case "comprehension":
    case "dictComprehension":
      visitComprehension(node, scope, line);
      return;
    case "global":
    case "nonlocal":
      for (const name of node.names)
        (node.kind === "global" ? scope.globals : scope.nonlocals).add(scope.mangle(name));
      return;
    case "import":
    case "importFrom":
      for (const { name, alias } of node.names) bindName(alias ?? name);
      return;
    case "named":
      bindOutsideComprehensions(scope.mangle(node.name), scope);
      break;
    case "assign":
    case "delete":
      bindAll(node.targets, node.kind === "assign");
      break;
    case "annotatedAssign":
      scope.hasAnnotations = true;
      bindAll([node.target], node.value !== undefined);
      break;
    case "augmentedAssign":
    case "for":
      bindAll([node.target], node.kind === "for");
      break;
    case "with":
      bindAll(node.items.map(({ target }) => target));
      break;
    case "try":
      for (const { name } of node.handlers) bindName(name);
      break;
  }
  forEachChild(node, visitHere);
}

function enter(node: Node, kind: Scope["kind"], parent: Scope): Scope {
  const scope = new Scope(kind, parent, node.kind === "class" ? node.name : parent.className);
  parent.children.set(node, scope);
  return scope;
}

function visitClass(node: StatementOf<"class">, outer: Scope): void {
  const scope = enter(node, "class", outer);
  for (const statement of node.body) visit(statement, scope, node.line);
}

/** The first iterable alone is evaluated outside, and passed in as a hidden argument. */
function visitComprehension(node: Comprehension, outer: Scope, line: number | undefined): void {
  const first = (node.clauses[0] as Clause).iterable;
  visit(first, outer, line);
  const scope = enter(node, "comprehension", outer);
  scope.bound.add(".0");
  for (const [index, { target, iterable, conditions }] of node.clauses.entries()) {
    bindTarget(target, scope, true);
    for (const part of [target, ...(index > 0 ? [iterable] : []), ...conditions]) visit(part, scope, line);
  }
  for (const part of node.kind === "comprehension" ? [node.element] : [node.key, node.value])
    visit(part, scope, line);
}

function bindTarget(target: Expression, scope: Scope, isStore: boolean): void {
  if (target.kind === "name") scope.bound.add(scope.mangle(target.name));
  else if (target.kind === "starred") bindTarget(target.value, scope, isStore);
  else if (target.kind === "tuple" || target.kind === "list") {
    for (const item of target.items) bindTarget(item, scope, isStore);
  } else if (
    isStore &&
    target.kind === "attribute" &&
    target.object.kind === "name" &&
    target.object.name === "self"
  ) {
    let owner = scope.parent;
    while (owner && owner.kind !== "class") owner = owner.parent;
    owner?.staticAttributes.add(target.name);
  }
}

function bindOutsideComprehensions(name: string, scope: Scope): void {
  if (scope.kind !== "comprehension") scope.bound.add(name);
  else {
    scope.used.add(name);
    bindOutsideComprehensions(name, scope.parent as Scope);
  }
}

/** analyze_block: threads each borrowed variable through every scope between its owner and its user. */
function resolve(scope: Scope): void {
  for (const name of [...scope.used, ...scope.nonlocals]) {
    const owner = scope.isLocal(name) || scope.globals.has(name) ? undefined : ownerOf(name, scope.parent);
    if (!owner) continue;
    owner.shared.add(name);
    for (let between = scope; between !== owner; between = between.parent as Scope) between.free.add(name);
  }
  for (const child of scope.children.values()) resolve(child);
}

/** The variables of a class body are invisible to the scopes inside it, except for the implicit `__class__`. */
function ownerOf(name: string, scope: Scope | undefined): Scope | undefined {
  if (!scope || scope.kind === "module") return undefined;
  if (scope.kind === "class") return name === "__class__" ? scope : ownerOf(name, scope.parent);
  if (scope.globals.has(name)) return undefined;
  return scope.isLocal(name) ? scope : ownerOf(name, scope.parent);
}
