/** Walks steps in the order that they run, follows what their names are bound to, and tries each feature's signs. */

import { capturesOf, operandsOfPattern, patternsIn } from "../../program/patterns.js";
import type { Clause, Expression, ExpressionOf, StatementOf } from "../../program/syntax.js";
import { forEachChild, isStatement, type Node } from "../../program/walk.js";
import type { Feature } from "../feature-table.js";
import { type Callable, CLASS, itemsOf, type Scope, UNKNOWN, type Value, valueCalled } from "./scope.js";
import {
  ATTRIBUTE_WORDS,
  ATTRIBUTES,
  CALLS,
  HEADERS,
  ITEM_WRITES,
  MEMBERS,
  MODULES,
  type Sign,
  SYNTAX,
  WORDS,
  WRITES,
} from "./sign-index.js";
import type { StoredMember } from "./signs.js";
import { isSpecial, isUnderscored } from "./words.js";

/** What a few steps bring into a case. */
export interface Contents {
  /** In the order that they show. They are few, and a list of them is quicker than a set. */
  readonly features: readonly Feature[];
  /** Modules that the steps name without importing them. */
  readonly modules: readonly string[];
  readonly lineCount: number;
}

/** Binds in `scope` the names that the lines bind. `members` has lines of class bodies that are inspected already. */
export function inspect(
  lines: readonly Node[],
  scope: Scope,
  members?: ReadonlyMap<Node, Contents>,
): Contents {
  return new Inspection(scope, members).run(lines);
}

const [NAME_SIGNS, STR_SIGNS, CALL_SIGNS] = ["name", "str", "call"].map((kind) => SYNTAX.get(kind));
const ANY_ATTRIBUTE = ATTRIBUTES.get("*");
const ANY_WRITE = WRITES.get("*");
const ANY_MEMBER = MEMBERS.get("*");
const PRIVATE_NAME = WORDS.get("__private");
const ERROR: Value = { kind: "error" };

class Inspection implements Contents {
  readonly features: Feature[] = [];
  readonly modules: string[] = [];
  lineCount = 0;
  /** The body of a function waits until the end, since it may use names that are bound after it. */
  private readonly waiting: { readonly callable: Callable; readonly scope: Scope }[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly members: ReadonlyMap<Node, Contents> | undefined,
  ) {}

  run(lines: readonly Node[]): this {
    this.visitAll(lines, this.scope);
    for (const { callable, scope } of this.waiting) {
      if (callable.kind === "lambda") this.visit(callable.body, scope);
      else this.visitAll(callable.body, scope);
    }
    return this;
  }

  private visitAll(nodes: readonly Node[], scope: Scope): void {
    for (const node of nodes) this.visit(node, scope);
  }

  /** Every generated step passes through here, so the common nodes go straight to their signs and children. */
  private visit(node: Node, scope: Scope): void {
    switch (node.kind) {
      case "name":
        this.try(NAME_SIGNS, node, scope);
        this.visitName(node.name, scope);
        break;
      case "str":
        this.try(STR_SIGNS, node, scope);
        // "next" and the like are ordinary text, but a special name in a string is there as a name.
        if (isUnderscored(node.value)) this.noteUnderscored(node.value);
        break;
      case "call":
        this.try(CALL_SIGNS, node, scope);
        this.noteCall(node, scope);
        this.visit(node.callee, scope);
        for (const argument of node.args) this.visit(argument, scope);
        for (const { value } of node.keywords) this.visit(value, scope);
        break;
      default:
        this.try(SYNTAX.get(node.kind), node, scope);
        this.visitOther(node, scope);
    }
  }

  private visitOther(node: Node, scope: Scope): void {
    switch (node.kind) {
      case "int":
      case "none":
        break;
      case "subscript":
        this.visit(node.object, scope);
        this.visit(node.index, scope);
        break;
      case "compare":
        this.visit(node.left, scope);
        for (const { right } of node.comparisons) this.visit(right, scope);
        break;
      case "boolean":
        this.visitAll(node.operands, scope);
        break;
      case "attribute":
        this.noteAttribute(node.object, node.name, scope);
        this.visit(node.object, scope);
        break;
      case "tuple":
      case "list":
        this.visitAll(node.items, scope);
        break;
      case "expression":
      case "return":
        this.lineCount++;
        if (node.value) this.visit(node.value, scope);
        break;
      default:
        if (isStatement(node)) this.lineCount++;
        this.visitBinder(node, scope);
    }
  }

  private visitBinder(node: Node, scope: Scope): void {
    switch (node.kind) {
      case "assign":
        this.visit(node.value, scope);
        for (const target of node.targets) this.store(target, node.value, scope);
        break;
      case "annotatedAssign":
        this.visit(node.annotation, scope);
        if (node.value) this.visit(node.value, scope);
        this.store(node.target, node.value, scope);
        break;
      case "augmentedAssign":
        this.visit(node.value, scope);
        this.store(node.target, undefined, scope);
        break;
      case "delete":
        for (const target of node.targets) this.store(target, undefined, scope);
        break;
      case "named":
        this.visit(node.value, scope);
        this.store({ kind: "name", name: node.name }, node.value, scope);
        break;
      case "function":
        this.visitFunction(node, scope);
        break;
      case "lambda":
        this.enter(node, UNKNOWN, scope);
        break;
      case "class":
        this.visitClass(node, scope);
        break;
      case "for":
        this.iterate(node.target, node.iterable, scope, scope);
        this.visitAll(node.body, scope);
        this.visitAll(node.orElse, scope);
        break;
      case "comprehension":
        this.visit(node.element, this.enterClauses(node.clauses, scope));
        break;
      case "dictComprehension":
        this.visitAll([node.key, node.value], this.enterClauses(node.clauses, scope));
        break;
      case "with":
        for (const { manager, target } of node.items) {
          this.visit(manager, scope);
          if (target) this.store(target, undefined, scope);
        }
        this.visitAll(node.body, scope);
        break;
      case "try":
        this.visitTry(node, scope);
        break;
      case "match":
        this.visitMatch(node, scope);
        break;
      case "typeAlias":
        this.store(node.target, undefined, scope);
        this.visit(node.value, this.enterTypeParameters(node, scope));
        break;
      case "import":
      case "importFrom":
        this.visitImport(node, scope);
        break;
      case "dict":
        for (const { key, value } of node.entries)
          if (key?.kind === "str") this.noteStored(key.value, undefined, value, scope);
        this.visitChildren(node, scope);
        break;
      default:
        this.visitChildren(node, scope);
    }
  }

  /** Apart from its callers, where its closure would cost an allocation for every node. */
  private visitChildren(node: Node, scope: Scope): void {
    forEachChild(node, (child) => this.visit(child, scope));
  }

  private visitName(name: string, scope: Scope): void {
    if (isUnderscored(name)) this.noteUnderscored(name);
    else if (WORDS.has(name) && !scope.lookUp(name)) {
      this.add(WORDS.get(name));
      if (MODULES.has(name)) this.modules.push(name);
    }
  }

  /** Assigns to a target or deletes it. Without a `value`, nothing is known of what it gets. */
  private store(target: Expression, value: Expression | undefined, scope: Scope): void {
    switch (target.kind) {
      case "name": {
        if (value) this.noteStored(target.name, scope.owner, value, scope, scope.owner !== undefined);
        const known = value ? scope.valueOf(value) : UNKNOWN;
        scope.bind(target.name, known === UNKNOWN ? afterUnknownStore(scope.lookUp(target.name)) : known);
        this.visit(target, scope);
        break;
      }
      case "tuple":
      case "list":
        this.try(SYNTAX.get(target.kind), target, scope);
        for (const part of target.items) this.store(part, undefined, scope);
        break;
      case "starred":
        this.store(target.value, undefined, scope);
        break;
      default:
        if (target.kind === "attribute") this.noteWrite(target.object, target.name, value, scope);
        else if (target.kind === "subscript") this.try(ITEM_WRITES, target.object, scope);
        this.visit(target, scope);
    }
  }

  private iterate(target: Expression, iterable: Expression, outer: Scope, inner: Scope): void {
    this.visit(iterable, outer);
    const items = iterable.kind === "tuple" || iterable.kind === "list" ? iterable.items : [];
    const areClasses = items.length > 0 && items.every((item) => outer.isClass(item));
    if (target.kind === "name") inner.bind(target.name, areClasses ? CLASS : UNKNOWN);
    this.store(target, undefined, inner);
  }

  private enterClauses(clauses: readonly Clause[], outer: Scope): Scope {
    const inner = outer.nested();
    for (const clause of clauses) {
      this.iterate(clause.target, clause.iterable, clause === clauses[0] ? outer : inner, inner);
      this.visitAll(clause.conditions, inner);
    }
    return inner;
  }

  private visitFunction(node: StatementOf<"function">, scope: Scope): void {
    const { name, decorators: wrappers } = node;
    const { owner } = scope;
    if (isUnderscored(name)) this.noteUnderscored(name);
    if (isSpecial(name) || (owner && MEMBERS.has(name)))
      this.noteMember({ name, owner, isInClassBody: owner !== undefined, wrappers, definition: node }, scope);
    this.visitAll(wrappers, scope);
    const header = this.enterTypeParameters(node, scope);
    if (node.returns) this.visit(node.returns, header);
    this.enter(node, scope.isGivenClass(node) ? CLASS : UNKNOWN, header);
    scope.bind(name, wrappers.length > 0 ? UNKNOWN : { kind: "function", definition: node });
  }

  private enter(callable: Callable, receiver: Value, scope: Scope): void {
    const inner = scope.nested();
    inner.callable = callable;
    for (const parameter of callable.parameters) {
      if (parameter.annotation) this.visit(parameter.annotation, scope);
      if (parameter.default) this.visit(parameter.default, scope);
      const isReceiver = parameter === callable.parameters[0] && parameter.passing !== "varPositional";
      inner.bind(parameter.name, isReceiver ? receiver : UNKNOWN);
    }
    this.waiting.push({ callable, scope: inner });
  }

  /** The scope in which the rest of a definition stands. */
  private enterTypeParameters(
    { typeParameters }: StatementOf<"function" | "class" | "typeAlias">,
    outer: Scope,
  ): Scope {
    if (!typeParameters) return outer;
    const inner = outer.nested();
    for (const { name } of typeParameters) inner.bind(name, UNKNOWN);
    for (const { bound, default: fallback } of typeParameters)
      for (const part of [bound, fallback]) if (part) this.visit(part, inner);
    return inner;
  }

  private visitClass(node: StatementOf<"class">, scope: Scope): void {
    const { name, decorators, bases, keywords, body } = node;
    const header = this.enterTypeParameters(node, scope);
    this.try(HEADERS, { form: "statement", bases, keywords }, header);
    this.visitAll(decorators, scope);
    this.visitAll(bases, header);
    for (const { value } of keywords) this.visit(value, header);
    const made = header.classBelow(bases);
    const inner = header.nested(made);
    for (const line of body) {
      const known = this.members?.get(line);
      if (known) this.include(known);
      else this.visit(line, inner);
    }
    scope.bind(name, made);
  }

  private visitTry({ body, handlers, orElse, finalBody }: StatementOf<"try">, scope: Scope): void {
    this.visitAll(body, scope);
    for (const handler of handlers) {
      if (handler.type) this.visit(handler.type, scope);
      if (handler.name) scope.bind(handler.name, ERROR);
      this.visitAll(handler.body, scope);
    }
    this.visitAll(orElse, scope);
    this.visitAll(finalBody, scope);
  }

  private visitMatch({ subject, cases }: StatementOf<"match">, scope: Scope): void {
    this.visit(subject, scope);
    for (const { pattern, guard, body } of cases) {
      this.lineCount++;
      for (const part of patternsIn(pattern)) {
        this.visitAll(operandsOfPattern(part), scope);
        if (part.form === "class")
          for (const { name } of part.keywords) this.noteAttribute(subject, name, scope);
      }
      for (const target of capturesOf(pattern)) this.store(target, undefined, scope);
      if (guard) this.visit(guard, scope);
      this.visitAll(body, scope);
    }
  }

  private visitImport(node: StatementOf<"import" | "importFrom">, scope: Scope): void {
    const from = node.kind === "importFrom" ? node.module : undefined;
    if (from) this.add(WORDS.get(from));
    for (const { name, alias } of node.names) {
      const word = from ? `${from}.${name}` : name;
      this.add(WORDS.get(word));
      const [top = name] = name.split(".");
      scope.bind(alias ?? top, valueCalled(alias || from ? word : top));
    }
  }

  private noteUnderscored(name: string): void {
    if (name.endsWith("__")) this.add(WORDS.get(name));
    else if (!name.includes(".")) this.add(PRIVATE_NAME);
  }

  private noteAttribute(object: Expression, name: string, scope: Scope): void {
    if (isUnderscored(name)) this.noteUnderscored(name);
    const holder = object.kind === "name" ? scope.wordOf(object) : "";
    const isPythons = holder !== "" || isSpecial(name);
    if (isPythons) this.try(ANY_ATTRIBUTE, { object, name }, scope);
    else if (scope.ownAttributes.has(name) && scope.valueOf(object).kind !== "builtin") return;
    if (holder && !isSpecial(name)) this.add(WORDS.get(`${holder}.${name}`));
    this.add(ATTRIBUTE_WORDS.get(name));
    const signs = ATTRIBUTES.get(name);
    if (signs) this.try(signs, { object, name }, scope);
  }

  private noteWrite(object: Expression, name: string, value: Expression | undefined, scope: Scope): void {
    const access = { object, name };
    this.try(ANY_WRITE, access, scope);
    this.try(WRITES.get(name), access, scope);
    if (value) this.noteStored(name, scope.valueOf(object), value, scope);
  }

  private noteStored(
    name: string,
    owner: Value | undefined,
    value: Expression,
    scope: Scope,
    isInClassBody = false,
  ): void {
    if (!isSpecial(name) && !MEMBERS.has(name)) return;
    if (name === "__bases__")
      this.try(HEADERS, { form: "assignment", bases: itemsOf(value), keywords: [] }, scope);
    const wrappers = value.kind === "call" ? [value.callee] : [];
    this.noteMember(
      { name, owner, isInClassBody, wrappers, definition: scope.valueOf(value).definition },
      scope,
    );
  }

  private noteMember(member: StoredMember, scope: Scope): void {
    if (isSpecial(member.name)) this.try(ANY_MEMBER, member, scope);
    this.try(MEMBERS.get(member.name), member, scope);
  }

  private noteCall(node: ExpressionOf<"call">, scope: Scope): void {
    const { callee, args, keywords } = node;
    const word = scope.wordOf(callee);
    if (word) this.try(CALLS.get(word), node, scope);
    if (args.length < 2) return;
    const [first, second, third] = args as readonly [Expression, Expression, Expression?];
    if (second.kind === "str") {
      if (word === "getattr") this.noteAttribute(first, second.value, scope);
      else if (ATTRIBUTE_WRITERS.has(word)) this.noteWrite(first, second.value, third, scope);
    }
    if (word === "types.new_class" || (args.length === 3 && scope.isMetaclass(callee)))
      this.try(HEADERS, { form: "call", bases: itemsOf(second), keywords }, scope);
  }

  private include({ features, modules, lineCount }: Contents): void {
    this.add(features);
    for (const module of modules) this.modules.push(module);
    this.lineCount += lineCount;
  }

  private add(features: readonly Feature[] | undefined): void {
    if (features)
      for (const feature of features) if (!this.features.includes(feature)) this.features.push(feature);
  }

  private try<Subject>(signs: readonly Sign<Subject>[] | undefined, subject: Subject, scope: Scope): void {
    if (signs)
      for (const { feature, test } of signs)
        if (test(subject, scope) && !this.features.includes(feature)) this.features.push(feature);
  }
}

const ATTRIBUTE_WRITERS = new Set(["setattr", "delattr", "__setattr__", "__delattr__"]);

/** A class's name is mostly bound again to what a decorator made of it, or by a step that may fail. */
function afterUnknownStore(before: Value | undefined): Value {
  return before === CLASS ? CLASS : UNKNOWN;
}
