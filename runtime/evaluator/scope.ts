import type { StatementOf } from "../../program/syntax.js";
import type { Node } from "../../program/walk.js";
import { mangle } from "../model/classes/names.js";
import { typeOf, type Value } from "../model/core.js";
import { decided } from "../model/observer.js";
import type { GeneratorKind } from "../model/suspension/generator.js";
import type { PyCode } from "../model/types/function.js";

export const CLASS_DICT = "__classdict__";
/** The set that holds the number of each conditional annotation that was reached. */
export const EXECUTED_ANNOTATIONS = "__conditional_annotations__";

const NO_ANNOTATIONS: readonly StatementOf<"annotatedAssign">[] = [];

/** What a scope does with a name. */
export interface Usage {
  isBound: boolean;
  declared: "global" | "nonlocal" | undefined;
  /** It belongs to an enclosing function, and this scope or one inside it needs it. */
  isFree: boolean;
  /** It belongs here, and an inner scope needs it. For a class, only an implicit name such as `__class__`. */
  isShared: boolean;
  /** Where a running scope keeps the variable's cell, or -1 if it has none. */
  cell: number;
}

export function isLocal(usage: Usage | undefined): boolean {
  return usage?.isBound === true && !usage.declared;
}

/** A module, class body, function, comprehension or lazy annotations, as symtable.c sees it. Its names are mangled. */
export class Scope {
  readonly children: Scope[] = [];
  /** Parameters first, then in order of appearance. */
  readonly names = new Map<string, Usage>();
  /** The names that have cells: a function's own, then the free ones. */
  readonly ownVariables: string[] = [];
  readonly freeVariables: string[] = [];
  /** For a class: the names assigned through a variable called `self` in its functions. */
  readonly staticAttributes: string[] = [];
  /** For a function, once it has been defined. */
  code: PyCode | undefined = undefined;
  hasAnnotations = false;
  /** For a function: where the lazy annotations of its parameters are evaluated. */
  signatureScope: Scope | undefined = undefined;
  /** Where the lazy annotations of this scope's variables are evaluated. */
  bodyScope: Scope | undefined = undefined;
  /** For a class or module: what its `__annotate__` evaluates, in order, and those among them that may not be reached. */
  deferredAnnotations = NO_ANNOTATIONS;
  conditionalAnnotations = NO_ANNOTATIONS;
  /** `from __future__ import annotations`. Only the module has it set. */
  quotesAnnotations = false;
  yields = false;
  /** An `async def`, or a comprehension that awaits. */
  isAsync = false;
  private ownConstants: Map<string, Value> | undefined = undefined;

  constructor(
    readonly kind: "module" | "class" | "function" | "comprehension" | "annotations",
    readonly node: Node,
    readonly parent: Scope | undefined,
    /** The innermost class, whose name private names take. */
    readonly className: string | undefined,
  ) {}

  get module(): Scope {
    return this.parent?.module ?? this;
  }

  /** ste_can_see_class_scope: annotations read the names of the class that they stand in. */
  get seesClass(): boolean {
    return this.kind === "annotations" && this.parent?.kind === "class";
  }

  /** The constant tuples and bytes of the whole step, by their text. */
  get constants(): Map<string, Value> {
    this.ownConstants ??= this.parent?.constants ?? new Map();
    return this.ownConstants;
  }

  /** What running the scope makes, unless its code runs at once. */
  generatorKind(): GeneratorKind | undefined {
    if (this.yields) return this.isAsync ? "async generator" : "generator";
    return this.isAsync ? "coroutine" : undefined;
  }

  mangle(name: string): string {
    return this.className === undefined ? name : mangle(this.className, name);
  }

  /** The name by which code in this scope reaches an attribute of `subject`. */
  attributeName(subject: Value, written: string): string {
    const name = this.mangle(written);
    if (name !== written) decided("private.attribute", typeOf(subject), name);
    return name;
  }

  /** The record of a name as written, made on first mention. */
  mention(written: string): Usage {
    const name = this.mangle(written);
    let usage = this.names.get(name);
    if (!usage) {
      usage = { isBound: false, declared: undefined, isFree: false, isShared: false, cell: -1 };
      this.names.set(name, usage);
    }
    return usage;
  }

  child(node: Node): Scope {
    return this.children.find((child) => child.node === node) as Scope;
  }
}
