import type { Expression, ExpressionOf, Keyword } from "../../program/syntax.js";
import type { Node } from "../../program/walk.js";
import type { Callable, Scope, Value } from "./scope.js";

export type Test<Subject> = (subject: Subject, scope: Scope) => boolean;

/** Tests by the names that they apply to. A key may hold several names, with spaces between. */
export type TestsByName<Subject> = Readonly<Record<string, Test<Subject>>>;

/** How a feature shows in a program. A test never reads a name that the author chose: it asks the scope. */
export interface Signs {
  /**
   * Python's own words, with spaces between: a special name wherever it stands (`__get__`), a built-in or a module
   * (`property`), a member of a module (`types.MethodType`), or an attribute of built-in objects (`.fget`).
   * `__private` stands for any name that a class mangles.
   */
  readonly words?: string;
  readonly syntax?: { readonly [Kind in Node["kind"]]?: Test<Extract<Node, { kind: Kind }>> };
  /** By the word for what is called. */
  readonly calls?: TestsByName<ExpressionOf<"call">>;
  /** By attribute, for a dot or `getattr`. `*` is any special name, and any attribute of a built-in type. */
  readonly attributes?: TestsByName<Access>;
  /** By attribute, for assignment, `del`, `setattr` and `delattr`. `*` is any attribute. */
  readonly writes?: TestsByName<Access>;
  /** Assignment to an item of this object, or its deletion. */
  readonly itemWrite?: Test<Expression>;
  /** By name, for what is defined or stored under it. `*` is any special name. */
  readonly members?: TestsByName<StoredMember>;
  readonly header?: Test<Header>;
  /** Rules of the runtime that run only where the feature is used. They show what syntax cannot. */
  readonly rules?: readonly string[];
}

export interface Access {
  readonly object: Expression;
  readonly name: string;
}

export interface StoredMember {
  readonly name: string;
  /** What it is stored on. Undefined for an entry of a dictionary, or a name outside any class. */
  readonly owner: Value | undefined;
  readonly isInClassBody: boolean;
  /** Its decorators, or what is called to make it. */
  readonly wrappers: readonly Expression[];
  readonly definition: Callable | undefined;
}

/** The bases that a class is given, by a class statement, a call of a metaclass, or assignment to `__bases__`. */
export interface Header {
  readonly form: "statement" | "call" | "assignment";
  readonly bases: readonly Expression[];
  readonly keywords: readonly Keyword[];
}
