import type { Block, Program, Statement } from "../../../program/syntax.js";
import { forEachChild, isStatement, type Node } from "../../../program/walk.js";

/**
 * A copy without lines, in which no object appears twice. Edits name what they change by identity, so
 * passes work on such a copy.
 */
export function unshared(program: Program): Program {
  return JSON.parse(JSON.stringify(program, (key, value) => (key === "line" ? undefined : value)));
}

/** Any object of the tree and what takes its place. In a list, a list is spliced in, so `[]` removes. */
export type Edit = readonly [part: object, replacement: object];

export function edited<Root extends object>(root: Root, edits: Iterable<Edit>): Root {
  const replacements = new Map(edits);
  const copy = (part: unknown): unknown => {
    if (typeof part !== "object" || part === null) return part;
    const replacement = replacements.get(part);
    if (replacement) return replacement;
    if (Array.isArray(part)) {
      const items = part.map(copy);
      return items.some((item, index) => item !== part[index]) ? items.flat() : part;
    }
    let changed = part;
    for (const [key, field] of Object.entries(part)) {
      const copied = copy(field);
      if (copied !== field) changed = { ...changed, [key]: copied };
    }
    return changed;
  };
  return copy(root) as Root;
}

export function replaced<Root extends object>(root: Root, part: object, replacement: object): Root {
  return edited(root, [[part, replacement]]);
}

export function without<Root extends object>(root: Root, parts: readonly object[]): Root {
  return edited(
    root,
    parts.map((part) => [part, []]),
  );
}

export function omit<Part extends object>(part: Part, field: keyof Part): Part {
  const { [field]: _, ...rest } = part;
  return rest as Part;
}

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

export function nodesOf<Kind extends Node["kind"]>(
  root: Program | Block | Node,
  ...kinds: Kind[]
): NodeOf<Kind>[] {
  const isWanted = (node: Node): node is NodeOf<Kind> => kinds.includes(node.kind as Kind);
  return sitesOf("kind" in root ? ([root] as Block) : root)
    .map(({ node }) => node)
    .filter(isWanted);
}

export function ancestorsOf({ parent }: Site): Node[] {
  return parent ? [parent.node, ...ancestorsOf(parent)] : [];
}

export function statementAround(site: Site): Statement | undefined {
  return ancestorsOf(site).find(isStatement);
}

/** The whole list, then its halves, quarters and so on down to single items. Later runs come first. */
export function* chunksOf<Item>(items: readonly Item[]): Generator<readonly Item[]> {
  for (let size = items.length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let end = items.length; end > 0; end -= size) yield items.slice(Math.max(0, end - size), end);
  }
}
