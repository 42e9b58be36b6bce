import type { Block, Expression, Program, Statement } from "../../../program/syntax.js";
import { forEachChild, isStatement, type Node, walk } from "../../../program/walk.js";

/** A node and the way to it. */
export interface Site<Of extends Node = Node> {
  readonly node: Of;
  readonly parent: Site | undefined;
}

/** Every node below `root`, parents first. */
export function sitesOf(root: Program | Block | Node): Site[] {
  const sites: Site[] = [];
  const enter = (node: Node, parent: Site | undefined): void => {
    const site = { node, parent };
    sites.push(site);
    forEachChild(node, (child) => enter(child, site));
  };
  forEachChild(root, (node) => enter(node, undefined));
  return sites;
}

export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

/** Every node of these kinds, `root` included, parents first. */
export function nodesOf<Kind extends Node["kind"]>(
  root: Program | Block | Node,
  ...kinds: Kind[]
): NodeOf<Kind>[] {
  const isWanted = (node: Node): node is NodeOf<Kind> => kinds.some((kind) => kind === node.kind);
  const found: NodeOf<Kind>[] = [];
  walk(root, (node) => {
    if (isWanted(node)) found.push(node);
  });
  return found;
}

export function ancestorsOf({ parent }: Site): Node[] {
  return parent ? [parent.node, ...ancestorsOf(parent)] : [];
}

export function statementAround(site: Site): Statement | undefined {
  return ancestorsOf(site).find(isStatement);
}

export type Call = NodeOf<"call">;

export function callSitesOf(root: Program): Site<Call>[] {
  return sitesOf(root).filter((site): site is Site<Call> => site.node.kind === "call");
}

export function expressionSitesOf(program: Program): Site<Expression>[] {
  return sitesOf(program).filter((site): site is Site<Expression> => !isStatement(site.node));
}
