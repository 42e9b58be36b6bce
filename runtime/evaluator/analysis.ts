/** Decides, before a step runs, where each name in it lives. It mirrors symtable.c. */

import { assignedNames, topPackageOf } from "../../program/bindings.js";
import type {
  Block,
  Clause,
  Expression,
  ExpressionOf,
  Parameter,
  Statement,
  StatementOf,
} from "../../program/syntax.js";
import { forEachChild, type Node } from "../../program/walk.js";
import { Unsupported } from "../model/errors.js";
import { noteLiterals } from "../model/sameness.js";
import { facts } from "../versions/facts.js";
import { isImaginary, literalsIn } from "./literals.js";
import { CLASS_DICT, EXECUTED_ANNOTATIONS, isLocal, Scope } from "./scope.js";
import { annotatedIn } from "./variables.js";

export function analyse(step: Statement, quotesAnnotations: boolean): Scope {
  const module = new Scope("module", step, undefined, undefined);
  module.quotesAnnotations = quotesAnnotations;
  noteLiterals(() => literalsIn(step));
  visit(step, module, step.line);
  if (module.bodyScope) deferAnnotations([step], module);
  for (const child of module.children) borrowVariables(child);
  for (const child of module.children) numberCells(child);
  return module;
}

function visit(node: Node | undefined, scope: Scope, outerLine: number | undefined): void {
  if (!node) return;
  // The commonest nodes go first, and spare the general walk.
  switch (node.kind) {
    case "str":
    case "int":
    case "none":
      return;
    case "name":
      if (scope.kind === "module" && node.name !== "super") return;
      scope.mention(node.name);
      if (node.name === "super" && scope.kind !== "class") scope.mention("__class__");
      return;
    case "attribute":
      visit(node.object, scope, outerLine);
      return;
    case "call":
      visit(node.callee, scope, outerLine);
      visitAll(node.args, scope, outerLine);
      for (const { value } of node.keywords) visit(value, scope, outerLine);
      return;
    case "expression":
    case "return":
      visit(node.value, scope, node.line);
      return;
    case "tuple":
    case "list":
      visitAll(node.items, scope, outerLine);
      return;
    case "compare":
      visit(node.left, scope, outerLine);
      for (const { right } of node.comparisons) visit(right, scope, outerLine);
      return;
    case "boolean":
      visitAll(node.operands, scope, outerLine);
      return;
    case "assign":
      for (const target of node.targets) bindTarget(target, scope, true);
      visitAll(node.targets, scope, node.line);
      visit(node.value, scope, node.line);
      return;
    case "if":
      visit(node.test, scope, node.line);
      visitAll(node.body, scope, node.line);
      visitAll(node.orElse, scope, node.line);
      return;
    default:
      visitUncommon(node, scope, outerLine);
  }
}

function visitAll(nodes: readonly Node[], scope: Scope, line: number | undefined): void {
  for (const node of nodes) visit(node, scope, line);
}

/** Type parameters and aliases are objects of `typing`, which is not modelled. */
export function needsTyping(node: Node): boolean {
  return node.kind === "typeAlias" || "typeParameters" in node;
}

function visitUncommon(node: Node, scope: Scope, outerLine: number | undefined): void {
  const line = "line" in node ? node.line : outerLine;
  if (needsTyping(node))
    throw new Unsupported(node.kind === "typeAlias" ? "type statement" : "type parameters", line);
  switch (node.kind) {
    case "opaqueStatement":
    case "opaqueExpression":
      if (!isImaginary(node)) throw new Unsupported(node.construct, line);
      break;
    case "function":
    case "lambda":
      visitFunction(node, scope, line);
      break;
    case "class":
      visitClass(node, scope);
      break;
    case "annotatedAssign":
      visitAnnotated(node, scope);
      break;
    case "comprehension":
    case "dictComprehension":
      visitComprehension(node, scope, line);
      break;
    default:
      if (node.kind === "yield" || node.kind === "yieldFrom") scope.yields = true;
      else if (node.kind === "await") scope.isAsync = true;
      noteBindings(node, scope);
      forEachChild(node, (child) => visit(child, scope, line));
  }
}

function noteBindings(node: Node, scope: Scope): void {
  switch (node.kind) {
    case "global":
    case "nonlocal":
      for (const name of node.names) scope.mention(name).declared = node.kind;
      if (node.kind === "global") for (const name of node.names) scope.module.mention(name);
      break;
    case "import":
    case "importFrom":
      for (const { name, alias } of node.names) bind(alias ?? topPackageOf(name), scope);
      break;
    case "named":
      bindOutsideComprehensions(node.name, scope);
      break;
    case "delete":
      for (const target of node.targets) bindTarget(target, scope, false);
      break;
    case "augmentedAssign":
    case "for":
      bindTarget(node.target, scope, node.kind === "for");
      break;
    case "with":
      for (const { target } of node.items) if (target) bindTarget(target, scope, true);
      break;
    case "match":
      for (const name of assignedNames(node)) bind(name, scope);
      break;
    case "try":
      for (const { name } of node.handlers) if (name) bind(name, scope);
      break;
  }
}

function bind(name: string, scope: Scope): void {
  scope.mention(name).isBound = true;
}

function bindTarget(target: Expression, scope: Scope, isStore: boolean): void {
  if (target.kind === "name") bind(target.name, scope);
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
    owner?.staticAttributes.push(target.name);
  }
}

function bindOutsideComprehensions(name: string, scope: Scope): void {
  if (scope.kind !== "comprehension") bind(name, scope);
  else {
    scope.mention(name);
    bindOutsideComprehensions(name, scope.parent as Scope);
  }
}

function enter(node: Node, kind: Scope["kind"], parent: Scope): Scope {
  const scope = new Scope(kind, node, parent, node.kind === "class" ? node.name : parent.className);
  parent.children.push(scope);
  return scope;
}

function visitFunction(
  node: StatementOf<"function"> | ExpressionOf<"lambda">,
  outer: Scope,
  line: number | undefined,
): void {
  const scope = enter(node, "function", outer);
  for (const parameter of inBindingOrder(node.parameters)) {
    visit(parameter.default, outer, line);
    bind(parameter.name, scope);
  }
  if (node.kind === "lambda") {
    visit(node.body, scope, line);
    return;
  }
  scope.isAsync = node.isAsync === true;
  visitAll(node.body, scope, line);
  visitAll(node.decorators, outer, line);
  visitSignature(node, scope, outer);
  bind(node.name, outer);
}

/** symtable_visit_annotations */
function visitSignature(node: StatementOf<"function">, scope: Scope, outer: Scope): void {
  const isAnnotated = node.returns !== undefined || node.parameters.some(({ annotation }) => annotation);
  if (!isAnnotated) {
    // CPython makes the scope all the same, and only the class can tell.
    if (outer.kind === "class" && defersAnnotations(outer)) outer.mention(CLASS_DICT).isShared = true;
    return;
  }
  if (facts.lazyAnnotations) scope.signatureScope = enterAnnotations(outer);
  if (ignoresAnnotations(outer)) return;
  for (const { annotation } of node.parameters) visit(annotation, scope.signatureScope ?? outer, node.line);
  visit(node.returns, scope.signatureScope ?? outer, node.line);
}

/** symtable_visit_annotation */
function visitAnnotated(node: StatementOf<"annotatedAssign">, scope: Scope): void {
  scope.hasAnnotations = true;
  bindTarget(node.target, scope, node.value !== undefined);
  visit(node.target, scope, node.line);
  if (defersAnnotations(scope)) {
    scope.bodyScope ??= enterAnnotations(scope);
    visit(node.annotation, scope.bodyScope, node.line);
    // A local's annotation is never evaluated, and only a scope inside it captures anything.
    if (scope.kind === "function") scope.bodyScope.names.clear();
  } else if (!ignoresAnnotations(scope)) visit(node.annotation, scope, node.line);
  visit(node.value, scope, node.line);
}

const defersAnnotations = (scope: Scope) => facts.lazyAnnotations && !scope.module.quotesAnnotations;
const ignoresAnnotations = (scope: Scope) =>
  facts.postponedAnnotationsCaptureNothing && scope.module.quotesAnnotations;

/** The scope has no node of its own. */
function enterAnnotations(outer: Scope): Scope {
  const scope = enter({ kind: "pass" }, "annotations", outer);
  if (outer.kind === "class" && defersAnnotations(outer)) scope.mention(CLASS_DICT);
  return scope;
}

/** _PyCompile_AddDeferredAnnotation. All of a module's are conditional, since it may stop part way. */
function deferAnnotations(body: Block, scope: Scope): void {
  const isConditional = (node: Statement) => scope.kind === "module" || !body.includes(node);
  const annotated = annotatedIn(body);
  scope.deferredAnnotations = annotated.filter(({ target }) => target.kind === "name");
  scope.conditionalAnnotations = scope.deferredAnnotations.filter(isConditional);
  if (annotated.some(isConditional)) scope.bodyScope?.mention(EXECUTED_ANNOTATIONS);
}

/** The order of `co_varnames`, in which `*args` follows the keyword-only parameters. */
function inBindingOrder(parameters: readonly Parameter[]): readonly Parameter[] {
  const isVariadic = ({ passing }: Parameter) => passing === "varPositional" || passing === "varKeyword";
  return parameters.some(isVariadic)
    ? parameters.toSorted((a, b) => Number(isVariadic(a)) - Number(isVariadic(b)))
    : parameters;
}

function visitClass(node: StatementOf<"class">, outer: Scope): void {
  visitAll(node.decorators, outer, node.line);
  visitAll(node.bases, outer, node.line);
  for (const { value } of node.keywords) visit(value, outer, node.line);
  const scope = enter(node, "class", outer);
  visitAll(node.body, scope, node.line);
  if (scope.bodyScope) deferAnnotations(node.body, scope);
  bind(node.name, outer);
}

/** The first iterable alone is evaluated outside, and passed in as a hidden argument. */
function visitComprehension(
  node: ExpressionOf<"comprehension" | "dictComprehension">,
  outer: Scope,
  line: number | undefined,
): void {
  visit((node.clauses[0] as Clause).iterable, outer, line);
  const scope = enter(node, "comprehension", outer);
  scope.yields = node.kind === "comprehension" && node.form === "generator";
  scope.isAsync = node.clauses.some(({ isAsync }) => isAsync);
  bind(".0", scope);
  for (const [index, { target, iterable, conditions }] of node.clauses.entries()) {
    bindTarget(target, scope, true);
    for (const part of [target, index > 0 ? iterable : undefined, ...conditions]) visit(part, scope, line);
  }
  for (const part of node.kind === "comprehension" ? [node.element] : [node.key, node.value])
    visit(part, scope, line);
  if (scope.isAsync && !scope.yields) outer.isAsync = true;
}

/** analyze_block: threads each borrowed variable through every scope between its owner and its user. */
function borrowVariables(scope: Scope): void {
  if (scope.seesClass) followClass(scope, scope.parent as Scope);
  for (const [name, usage] of scope.names) {
    const isBorrowed = usage.declared ? usage.declared === "nonlocal" : !usage.isBound;
    const owner = isBorrowed && ownerOf(name, scope.parent as Scope);
    if (!owner) continue;
    owner.mention(name).isShared = true;
    for (let between = scope; between !== owner; between = between.parent as Scope)
      between.mention(name).isFree = true;
  }
  for (const child of scope.children) borrowVariables(child);
}

/** analyze_name: an annotation does not look in enclosing functions for a name that its class binds. */
function followClass(annotations: Scope, owner: Scope): void {
  for (const [name, usage] of annotations.names) {
    const inClass = owner.names.get(name);
    if (inClass?.declared === "global") usage.declared = "global";
    else usage.isBound = isLocal(inClass) && name !== CLASS_DICT;
  }
}

function isImplicitInClass(name: string): boolean {
  if (name === CLASS_DICT) return facts.classDictCell;
  return name === "__class__" || (name === EXECUTED_ANNOTATIONS && facts.lazyAnnotations);
}

/** The variables of a class body are invisible to the scopes inside it, except for the implicit ones. */
function ownerOf(name: string, scope: Scope): Scope | undefined {
  if (!scope.parent) return undefined;
  if (scope.kind === "class") return isImplicitInClass(name) ? scope : ownerOf(name, scope.parent);
  if (scope.kind === "annotations") return ownerOf(name, scope.parent);
  const usage = scope.names.get(name);
  if (usage?.declared === "global") return undefined;
  return isLocal(usage) ? scope : ownerOf(name, scope.parent);
}

function numberCells(scope: Scope): void {
  const { names, ownVariables, freeVariables } = scope;
  const ownsCells = scope.kind !== "class" && scope.kind !== "annotations";
  for (const [name, usage] of names) {
    if (usage.isFree) freeVariables.push(name);
    else if (ownsCells && isLocal(usage)) usage.cell = ownVariables.push(name) - 1;
  }
  for (const [index, name] of freeVariables.sort().entries())
    scope.mention(name).cell = ownVariables.length + index;
  for (const child of scope.children) numberCells(child);
}
