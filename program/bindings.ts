import { capturesOf } from "./patterns.js";
import type { Block, Expression, Program } from "./syntax.js";
import { type Node, walk } from "./walk.js";

/** What a statement or clause assigns to or deletes. */
export function targetsOf(node: Node): readonly Expression[] {
  switch (node.kind) {
    case "assign":
    case "delete":
      return node.targets;
    case "augmentedAssign":
    case "annotatedAssign":
    case "for":
    case "typeAlias":
      return [node.target];
    case "match":
      return node.cases.flatMap(({ pattern }) => capturesOf(pattern));
    case "with":
      return node.items.flatMap(({ target }) => target ?? []);
    case "comprehension":
    case "dictComprehension":
      return node.clauses.map(({ target }) => target);
    default:
      return [];
  }
}

/** The names, attributes and subscripts that a target unpacks into. */
export function placesIn(target: Expression): Expression[] {
  if (target.kind === "starred") return placesIn(target.value);
  return target.kind === "tuple" || target.kind === "list" ? target.items.flatMap(placesIn) : [target];
}

export function assignedNames(node: Node): string[] {
  return targetsOf(node)
    .flatMap(placesIn)
    .flatMap((place) => (place.kind === "name" ? place.name : []));
}

/** The names that a generic class, function or alias binds for itself. */
export function typeParameterNames(node: Node): string[] {
  return "typeParameters" in node && node.typeParameters ? node.typeParameters.map(({ name }) => name) : [];
}

/** What `import a.b` binds. */
export const topPackageOf = (module: string): string => module.replace(/\..*/, "");

/** The names that code binds in the scope where it stands. */
export function boundNames(root: Block | Node): Set<string> {
  const names = new Set<string>();
  walk(root, (node) => {
    switch (node.kind) {
      case "function":
      case "class":
        names.add(node.name);
        return false;
      case "lambda":
        return false;
      case "named":
        return names.add(node.name);
      case "import":
      case "importFrom":
        for (const { name, alias } of node.names) names.add(alias ?? topPackageOf(name));
        return false;
      case "try":
        for (const { name } of node.handlers) if (name) names.add(name);
        return true;
      case "assign":
      case "augmentedAssign":
      case "annotatedAssign":
      case "for":
      case "with":
      case "match":
      case "typeAlias":
        for (const name of assignedNames(node)) names.add(name);
        return true;
      default:
        return true;
    }
  });
  return names;
}

/** The attributes that a program gives its objects: in class bodies, as slots, by assignment, or by name. */
export function attributesDefinedBy(program: Program): Set<string> {
  const names = new Set<string>();
  const addText = (node: Node | undefined) => node?.kind !== "str" || names.add(node.value);
  walk(program, (node) => {
    if (node.kind === "class") for (const name of boundNames(node.body)) names.add(name);
    for (const place of targetsOf(node).flatMap(placesIn))
      if (place.kind === "attribute") names.add(place.name);
    if (node.kind === "assign" && assignedNames(node).includes("__slots__")) walk(node.value, addText);
    if (node.kind !== "call") return;
    const { callee, args } = node;
    if ("name" in callee && (callee.name === "setattr" || callee.name === "__setattr__"))
      addText(args.at(-2));
    // The namespace that a metaclass is called with.
    if (args[2]?.kind === "dict") for (const { key } of args[2].entries) addText(key);
  });
  return names;
}

/** Whether a function with this body is a generator. */
export function yieldsIn(body: Block): boolean {
  let found = false;
  walk(body, ({ kind }) => {
    found ||= kind === "yield" || kind === "yieldFrom";
    return kind !== "function" && kind !== "lambda";
  });
  return found;
}
