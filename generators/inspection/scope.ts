/** What the names of a program stand for, worked out from how they were bound and never from how they are spelt. */

import { attributesDefinedBy } from "../../program/bindings.js";
import { remembered } from "../../program/remembered.js";
import type { Expression, ExpressionOf, Program, StatementOf } from "../../program/syntax.js";
import { isLiteral, walk } from "../../program/walk.js";
import { CLASS_HOOKS, isBuiltinTypeName, isSpecial } from "./words.js";

export type Callable = StatementOf<"function"> | ExpressionOf<"lambda">;

export interface Value {
  /** `builtin` is an instance of a built-in type, `instance` one of the program's classes, and `error` was caught. */
  readonly kind: "class" | "metaclass" | "function" | "builtin" | "instance" | "error" | "unknown";
  /** Python's word for a built-in, a module or a member of one. */
  readonly word?: string;
  readonly definition?: Callable;
}

export const UNKNOWN: Value = { kind: "unknown" };
export const CLASS: Value = { kind: "class" };
export const METACLASS: Value = { kind: "metaclass" };
const BUILTIN: Value = { kind: "builtin" };
const INSTANCE: Value = { kind: "instance" };

export const valueCalled = remembered((word): Value => {
  if (word === "type" || word === "abc.ABCMeta") return { kind: "metaclass", word };
  return { kind: isBuiltinTypeName(word) ? "class" : "unknown", word };
});

const NO_NAMES: ReadonlySet<string> = new Set();

interface Binding {
  readonly name: string;
  readonly value: Value;
  readonly earlier: Binding | undefined;
}

export class Scope {
  /** The latest first. Most scopes hold two or three names, for which a `Map` is slower. */
  private bindings: Binding | undefined;
  /** The function whose body this is. */
  callable: Callable | undefined;

  constructor(
    private readonly parent?: Scope,
    /** The class whose body this is. */
    readonly owner?: Value,
    /** Attributes that the program defines. These are its author's, even if Python has some of the same name. */
    readonly ownAttributes: ReadonlySet<string> = parent?.ownAttributes ?? NO_NAMES,
  ) {}

  /** The scope of a function, a comprehension or a class body in this one. None sees the names of a class body. */
  nested(owner?: Value): Scope {
    return new Scope(this.owner ? this.parent : this, owner);
  }

  bind(name: string, value: Value): void {
    this.bindings = { name, value, earlier: this.bindings };
  }

  /** The names that are bound here, and not further out, in the order of their binding. */
  boundHere(): Binding[] {
    const all: Binding[] = [];
    for (let binding = this.bindings; binding; binding = binding.earlier) all.push(binding);
    return all.reverse();
  }

  /** Undefined for a name that the program has not bound, which is then Python's. */
  lookUp(name: string): Value | undefined {
    for (let binding = this.bindings; binding; binding = binding.earlier)
      if (binding.name === name) return binding.value;
    return this.parent?.lookUp(name);
  }

  valueOf(expression: Expression): Value {
    switch (expression.kind) {
      case "name":
        return this.lookUp(expression.name) ?? valueCalled(expression.name);
      case "attribute": {
        if (expression.name === "__class__") return CLASS;
        const word = isSpecial(expression.name) ? "" : this.wordOf(expression);
        return word ? valueCalled(word) : UNKNOWN;
      }
      case "call":
        return this.resultOf(expression);
      case "lambda":
        return { kind: "function", definition: expression };
      default:
        return isLiteral(expression) || expression.kind === "list" ? BUILTIN : UNKNOWN;
    }
  }

  private resultOf({ callee, args }: ExpressionOf<"call">): Value {
    const { kind, word, definition } = this.valueOf(callee);
    if (kind === "metaclass" || word === "types.new_class") return this.classBelow(itemsOf(args[1]));
    // A `super` object stands for a class of the program.
    if (kind === "class") return word && word !== "super" ? BUILTIN : INSTANCE;
    return (definition && functionReturnedBy(definition)) ?? UNKNOWN;
  }

  classBelow(bases: readonly Expression[]): Value {
    return bases.some((base) => this.isMetaclass(base)) ? METACLASS : CLASS;
  }

  /** Python's word for a built-in, a module, a member of one or a special attribute. Otherwise empty. */
  wordOf(expression: Expression): string {
    if (expression.kind === "name") {
      const value = this.lookUp(expression.name);
      return value ? (value.word ?? "") : expression.name;
    }
    if (expression.kind !== "attribute") return "";
    if (isSpecial(expression.name)) return expression.name;
    const holder = expression.object.kind === "name" ? this.wordOf(expression.object) : "";
    return holder && `${holder}.${expression.name}`;
  }

  isMetaclass(expression: Expression): boolean {
    return this.valueOf(expression).kind === "metaclass";
  }

  isClass(expression: Expression): boolean {
    const { kind } = this.valueOf(expression);
    return kind === "class" || kind === "metaclass";
  }

  /** A built-in type other than `type`, or what is plainly an instance of one. */
  isBuiltin(expression: Expression): boolean {
    const { kind, word } = this.valueOf(expression);
    return kind === "builtin" || kind === "function" || (kind === "class" && word !== undefined);
  }

  /** Whether the first argument of a function that is defined here is a class. */
  isGivenClass({ name, decorators }: StatementOf<"function">): boolean {
    if (CLASS_HOOKS.has(name) || decorators.some((one) => this.wordOf(one) === "classmethod")) return true;
    return this.owner?.kind === "metaclass" && !decorators.some((one) => this.wordOf(one) === "staticmethod");
  }
}

/** The outermost scope, which may hold any number of names. */
export class Globals extends Scope {
  private readonly values = new Map<string, Value>();

  override bind(name: string, value: Value): void {
    this.values.set(name, value);
  }

  override lookUp(name: string): Value | undefined {
    return this.values.get(name);
  }
}

/** The inner function that a closure's maker ends by returning. */
function functionReturnedBy(maker: Callable): Value | undefined {
  if (maker.kind !== "function") return undefined;
  const last = maker.body.at(-1);
  if (last?.kind !== "return" || last.value?.kind !== "name") return undefined;
  const { name } = last.value;
  const inner = maker.body.findLast((line) => line.kind === "function" && line.name === name);
  return inner?.kind === "function" ? { kind: "function", definition: inner } : undefined;
}

export function itemsOf(value: Expression | undefined): readonly Expression[] {
  return value?.kind === "tuple" ? value.items : [];
}

/** The scope in which a whole program starts. */
export function scopeFor(program: Program): Scope {
  const scope = new Globals(undefined, undefined, attributesDefinedBy(program));
  walk(program, (node) => {
    // Any call may bind these.
    if (node.kind === "global") for (const name of node.names) scope.bind(name, UNKNOWN);
  });
  return scope;
}
