import type { Program } from "../../../program/syntax.js";

/**
 * The program without lines, and with no object in it twice. Edits name what they change by identity, so passes
 * work on such a program. What is so already is not copied, and keeps whatever has been cached about it.
 */
export function unshared(program: Program): Program {
  const seen = new Set<object>();
  const visit = (part: unknown): unknown => {
    if (typeof part !== "object" || part === null) return part;
    const isRepeated = seen.size === seen.add(part).size;
    if (Array.isArray(part)) {
      const items = part.map(visit);
      return isRepeated || items.some((item, index) => item !== part[index]) ? items : part;
    }
    const copy: Record<string, unknown> = {};
    let isChanged = isRepeated;
    for (const key in part) {
      const field = (part as Record<string, unknown>)[key];
      if (key !== "line" && field !== undefined) copy[key] = visit(field);
      isChanged ||= field === undefined || copy[key] !== field;
    }
    return isChanged ? copy : part;
  };
  return visit(program) as Program;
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
    for (const key in part) {
      const field = (part as Record<string, unknown>)[key];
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
