import type { Block, Expression, Program, Statement } from "./syntax.js";

export type Node = Statement | Expression;

const STATEMENT_KINDS: Record<Statement["kind"], true> = {
  expression: true,
  assign: true,
  augmentedAssign: true,
  annotatedAssign: true,
  delete: true,
  pass: true,
  break: true,
  continue: true,
  return: true,
  raise: true,
  assert: true,
  global: true,
  nonlocal: true,
  import: true,
  importFrom: true,
  if: true,
  while: true,
  for: true,
  try: true,
  with: true,
  match: true,
  typeAlias: true,
  function: true,
  class: true,
  opaqueStatement: true,
};

export function isStatement(node: Node): node is Statement {
  return Object.hasOwn(STATEMENT_KINDS, node.kind);
}

const LITERAL_KINDS = new Set<Node["kind"]>(["none", "ellipsis", "bool", "int", "float", "str", "bytes"]);

export function isLiteral({ kind }: Node): boolean {
  return LITERAL_KINDS.has(kind);
}

// The tree is plain JSON in which nodes, and nothing else, have a `kind`. So one traversal serves every
// node, and the parts between them (parameters, keywords, handlers and so on).
type Fields = Record<string, unknown>;

/** Calls `visit` on each statement and expression directly below `parent`, in the order of its fields. */
export function forEachChild(parent: Node | Program | Block, visit: (child: Node) => void): void {
  forEachBelow(parent, visit);
}

function forEachBelow(parent: object, visit: (child: Node) => void): void {
  if (Array.isArray(parent)) for (const item of parent) visitField(item, visit);
  else for (const key in parent) visitField((parent as Fields)[key], visit);
}

function visitField(field: unknown, visit: (child: Node) => void): void {
  if (typeof field !== "object" || field === null) return;
  if (!Array.isArray(field) && "kind" in field) visit(field as Node);
  else forEachBelow(field, visit);
}

/** Visits `root`, if it is a node, and all below it, parents first. Returning `false` skips a node's children. */
export function walk(root: Node | Program | Block, visit: (node: Node) => unknown): void {
  const enter = (node: Node): void => {
    if (visit(node) !== false) forEachBelow(node, enter);
  };
  if ("kind" in root) enter(root);
  else forEachBelow(root, enter);
}

/** Whether `root` or any node below it passes the test. */
export function someNode(root: Node | Program | Block, test: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= test(node);
    return !found;
  });
  return found;
}

export interface Rewriter {
  /** Returning a block splices it in. A body that is left empty prints as `pass`. */
  statement?(statement: Statement): Statement | Block;
  expression?(expression: Expression): Expression;
}

/** Applies `rewriter` to the nodes directly below `parent`. What does not change is shared, not copied. */
export function mapChildren<Parent extends Node | Program | Block>(
  parent: Parent,
  rewriter: Rewriter,
): Parent {
  return mapBelow(parent, rewriter) as Parent;
}

function mapBelow(parent: object, rewriter: Rewriter): object {
  if (Array.isArray(parent)) {
    const items = parent.map((item) => mapField(item, rewriter));
    return items.some((item, index) => item !== parent[index]) ? items.flat() : parent;
  }
  let copy: Fields | undefined;
  for (const key in parent) {
    const field = (parent as Fields)[key];
    const mapped = mapField(field, rewriter);
    if (mapped === field) continue;
    copy ??= { ...parent };
    copy[key] = mapped;
  }
  return copy ?? parent;
}

function mapField(field: unknown, rewriter: Rewriter): unknown {
  if (typeof field !== "object" || field === null) return field;
  if (!("kind" in field)) return mapBelow(field, rewriter);
  const node = field as Node;
  return (isStatement(node) ? rewriter.statement?.(node) : rewriter.expression?.(node)) ?? node;
}

/** Applies `rewriter` to every node below `root`, children first. */
export function rewrite<Root extends Node | Program | Block>(root: Root, rewriter: Rewriter): Root {
  const deep: Rewriter = {
    statement(statement) {
      const rewritten = mapChildren(statement, deep);
      return rewriter.statement?.(rewritten) ?? rewritten;
    },
    expression(expression) {
      const rewritten = mapChildren(expression, deep);
      return rewriter.expression?.(rewritten) ?? rewritten;
    },
  };
  return mapChildren(root, deep);
}
