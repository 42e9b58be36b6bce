/** Python programs as plain immutable JSON. An optional field that does not apply is left out. */

export interface Program {
  readonly steps: readonly Statement[];
}

export type Block = readonly Statement[];

/**
 * `line` is where the statement starts, decorators included. Parsed and printed programs have it on
 * every statement; programs under construction have none.
 */
export type Statement = { readonly line?: number } & (
  | { readonly kind: "expression"; readonly value: Expression }
  | { readonly kind: "assign"; readonly targets: readonly Expression[]; readonly value: Expression }
  | {
      readonly kind: "augmentedAssign";
      readonly target: Expression;
      readonly operator: BinaryOperator;
      readonly value: Expression;
    }
  | {
      readonly kind: "annotatedAssign";
      readonly target: Expression;
      readonly annotation: Expression;
      readonly value?: Expression;
    }
  | { readonly kind: "delete"; readonly targets: readonly Expression[] }
  | { readonly kind: "pass" }
  | { readonly kind: "break" }
  | { readonly kind: "continue" }
  | { readonly kind: "return"; readonly value?: Expression }
  | { readonly kind: "raise"; readonly exception?: Expression; readonly cause?: Expression }
  | { readonly kind: "assert"; readonly test: Expression; readonly message?: Expression }
  | { readonly kind: "global"; readonly names: readonly string[] }
  | { readonly kind: "nonlocal"; readonly names: readonly string[] }
  | { readonly kind: "import"; readonly names: readonly ImportedName[] }
  | { readonly kind: "importFrom"; readonly module: string; readonly names: readonly ImportedName[] }
  | { readonly kind: "if"; readonly test: Expression; readonly body: Block; readonly orElse: Block }
  | { readonly kind: "while"; readonly test: Expression; readonly body: Block; readonly orElse: Block }
  | {
      readonly kind: "for";
      readonly isAsync?: true;
      readonly target: Expression;
      readonly iterable: Expression;
      readonly body: Block;
      readonly orElse: Block;
    }
  | {
      readonly kind: "try";
      readonly body: Block;
      readonly handlers: readonly Handler[];
      readonly orElse: Block;
      readonly finalBody: Block;
    }
  | {
      readonly kind: "with";
      readonly isAsync?: true;
      readonly items: readonly WithItem[];
      readonly body: Block;
    }
  | { readonly kind: "match"; readonly subject: Expression; readonly cases: readonly MatchCase[] }
  | {
      readonly kind: "typeAlias";
      readonly target: Expression;
      readonly typeParameters?: readonly TypeParameter[];
      readonly value: Expression;
    }
  | {
      readonly kind: "function";
      readonly isAsync?: true;
      readonly name: string;
      readonly decorators: readonly Expression[];
      readonly typeParameters?: readonly TypeParameter[];
      readonly parameters: readonly Parameter[];
      readonly returns?: Expression;
      readonly body: Block;
    }
  | {
      readonly kind: "class";
      readonly name: string;
      readonly decorators: readonly Expression[];
      readonly typeParameters?: readonly TypeParameter[];
      readonly bases: readonly Expression[];
      readonly keywords: readonly Keyword[];
      readonly body: Block;
    }
  | ({ readonly kind: "opaqueStatement" } & Opaque)
);

export type Expression =
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "none" }
  | { readonly kind: "ellipsis" }
  | { readonly kind: "bool"; readonly value: boolean }
  // Numbers are text, since JSON has neither big integers nor infinity. As in Python, they have no sign.
  | { readonly kind: "int"; readonly digits: string }
  | { readonly kind: "float"; readonly repr: string }
  | { readonly kind: "str"; readonly value: string }
  | { readonly kind: "bytes"; readonly latin1: string }
  | { readonly kind: "fstring"; readonly parts: readonly FStringPart[] }
  | { readonly kind: "tuple"; readonly items: readonly Expression[] }
  | { readonly kind: "list"; readonly items: readonly Expression[] }
  | { readonly kind: "set"; readonly items: readonly Expression[] }
  | { readonly kind: "dict"; readonly entries: readonly DictEntry[] }
  | { readonly kind: "starred"; readonly value: Expression }
  | { readonly kind: "attribute"; readonly object: Expression; readonly name: string }
  | { readonly kind: "subscript"; readonly object: Expression; readonly index: Expression }
  | {
      readonly kind: "slice";
      readonly start?: Expression;
      readonly stop?: Expression;
      readonly step?: Expression;
    }
  | {
      readonly kind: "call";
      readonly callee: Expression;
      readonly args: readonly Expression[];
      readonly keywords: readonly Keyword[];
    }
  | { readonly kind: "unary"; readonly operator: UnaryOperator; readonly operand: Expression }
  | {
      readonly kind: "binary";
      readonly left: Expression;
      readonly operator: BinaryOperator;
      readonly right: Expression;
    }
  | { readonly kind: "boolean"; readonly operator: "and" | "or"; readonly operands: readonly Expression[] }
  | { readonly kind: "compare"; readonly left: Expression; readonly comparisons: readonly Comparison[] }
  | {
      readonly kind: "conditional";
      readonly test: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
  | { readonly kind: "named"; readonly name: string; readonly value: Expression }
  | { readonly kind: "yield"; readonly value?: Expression }
  | { readonly kind: "yieldFrom"; readonly value: Expression }
  | { readonly kind: "await"; readonly value: Expression }
  | { readonly kind: "lambda"; readonly parameters: readonly Parameter[]; readonly body: Expression }
  | {
      readonly kind: "comprehension";
      readonly form: "list" | "set" | "generator";
      readonly element: Expression;
      readonly clauses: readonly Clause[];
    }
  | {
      readonly kind: "dictComprehension";
      readonly key: Expression;
      readonly value: Expression;
      readonly clauses: readonly Clause[];
    }
  | ({ readonly kind: "opaqueExpression" } & Opaque);

export type StatementOf<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;
export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

/**
 * Python that this vocabulary has no node for, such as `except*`. The runtime runs only imaginary
 * literals. It keeps its text, so that a file which holds it still prints, shrinks and runs on other targets.
 */
export interface Opaque {
  readonly construct: string;
  /** Valid Python on its own, starting at column 0. */
  readonly source: string;
}

export type UnaryOperator = "-" | "+" | "~" | "not";
export type BinaryOperator = "+" | "-" | "*" | "@" | "/" | "//" | "%" | "**" | "<<" | ">>" | "&" | "^" | "|";
export type CompareOperator = "<" | "<=" | "==" | "!=" | ">" | ">=" | "is" | "is not" | "in" | "not in";

export interface Comparison {
  readonly operator: CompareOperator;
  readonly right: Expression;
}

/** Parameters are listed in the order that they are written. */
export interface Parameter {
  readonly name: string;
  readonly passing: "positionalOnly" | "positional" | "varPositional" | "keywordOnly" | "varKeyword";
  readonly annotation?: Expression;
  readonly default?: Expression;
}

/** `T: bound = default`, `*Ts` or `**P`. Constraints are a bound that is a tuple. */
export interface TypeParameter {
  readonly name: string;
  readonly stars?: "*" | "**";
  readonly bound?: Expression;
  readonly default?: Expression;
}

export interface MatchCase {
  readonly pattern: Pattern;
  readonly guard?: Expression;
  readonly body: Block;
}

/** A pattern is a part between nodes, as a parameter is. A `target` is a name, and without one nothing is bound. */
export type Pattern =
  | { readonly form: "value"; readonly value: Expression }
  // Also a bare name, which has no `pattern`, and `_`, which has neither.
  | { readonly form: "as"; readonly pattern?: Pattern; readonly target?: Expression }
  | { readonly form: "or"; readonly patterns: readonly Pattern[] }
  | { readonly form: "sequence"; readonly patterns: readonly Pattern[] }
  | { readonly form: "star"; readonly target?: Expression }
  | {
      readonly form: "mapping";
      readonly entries: readonly { readonly key: Expression; readonly pattern: Pattern }[];
      /** `**target` */
      readonly target?: Expression;
    }
  | {
      readonly form: "class";
      readonly value: Expression;
      readonly patterns: readonly Pattern[];
      readonly keywords: readonly { readonly name: string; readonly pattern: Pattern }[];
    };

export type PatternOf<Form extends Pattern["form"]> = Extract<Pattern, { form: Form }>;

/** `name=value`, or `**value` without a name. */
export interface Keyword {
  readonly name?: string;
  readonly value: Expression;
}

/** `key: value`, or `**value` without a key. */
export interface DictEntry {
  readonly key?: Expression;
  readonly value: Expression;
}

export interface Clause {
  readonly isAsync?: true;
  readonly target: Expression;
  readonly iterable: Expression;
  readonly conditions: readonly Expression[];
}

export interface Handler {
  readonly type?: Expression;
  readonly name?: string;
  readonly body: Block;
}

export interface WithItem {
  readonly manager: Expression;
  readonly target?: Expression;
}

export interface ImportedName {
  readonly name: string;
  readonly alias?: string;
}

/** Literal text is never empty, and two pieces of it are never adjacent. */
export type FStringPart = string | FStringField;

export interface FStringField {
  readonly value: Expression;
  readonly conversion?: "r" | "s" | "a";
  readonly format?: readonly FStringPart[];
}
