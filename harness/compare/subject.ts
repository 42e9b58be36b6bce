// Where the runtime cannot follow a case, no rule says what its difference is about. What the case uses of Python does.

import { isBuiltinTypeName } from "../../generators/inspection/words.js";
import type { Program, Statement } from "../../program/syntax.js";
import { type Node, walk } from "../../program/walk.js";
import { boundNames } from "./names.js";

/** In words that no author chose, each list in a fixed order. */
export interface Subject {
  /** Such as `copy.deepcopy` and `type parameters`. */
  readonly libraries: readonly string[];
  /** The options given to those, the hooks, and the built-in bases. */
  readonly details: readonly string[];
}

/** Special names, and the hooks of `enum`. A case may show its difference with or without `__name__`. */
const HOOK_NAME = /^(__(?!name__)\w+__|_(missing|ignore|generate_next_value)_)$/;

const isBuiltInClass = (name: string) => isBuiltinTypeName(name) || /(Error|Exception)$/.test(name);

/** What these steps of a program use. In a shrunk case, that is what its fault needs. */
export function subjectOf(program: Program, steps: readonly Statement[]): Subject {
  const imported = importsOf(program);
  const own = boundNames(program);
  const isPythons = (name: string | undefined): name is string => name !== undefined && !own.has(name);
  const [libraries, details] = [new Set<string>(), new Set<string>()];

  walk(steps, (node) => {
    const library = libraryWordFor(node, imported);
    if (library) libraries.add(library);
    if (node.kind === "call" && libraryWordFor(node.callee, imported))
      for (const { name } of node.keywords) if (isPythons(name)) details.add(name);
    for (const base of node.kind === "class" ? node.bases : [])
      if (base.kind === "name" && isPythons(base.name) && isBuiltInClass(base.name))
        details.add(`a subclass of ${base.name}`);
    const name = node.kind === "str" ? node.value : "name" in node ? node.name : "";
    if (HOOK_NAME.test(name)) details.add(name);
    // The module is named with its member.
    return node.kind !== "attribute" || !library;
  });
  return { libraries: [...libraries].sort(), details: [...details].sort() };
}

/** The libraries of the last step, up to this one, that uses any. A generated case turns to one at a time. */
export function latestLibraries(program: Program, step: number): string[] {
  const imported = importsOf(program);
  const libraries = new Set<string>();
  for (const candidate of program.steps.slice(0, step + 1).toReversed()) {
    walk(candidate, (node) => {
      const library = libraryWordFor(node, imported);
      if (library) libraries.add(library);
    });
    if (libraries.size > 0) break;
  }
  return [...libraries].sort();
}

function libraryWordFor(node: Node, imported: ReadonlyMap<string, string>): string | undefined {
  if (node.kind === "typeAlias") return "a type statement";
  if ("typeParameters" in node) return "type parameters";
  if (node.kind === "name") return imported.get(node.name);
  if (node.kind !== "attribute" || node.object.kind !== "name") return undefined;
  const module = imported.get(node.object.name);
  return module && `${module}.${node.name}`;
}

/** What each imported name stands for. */
function importsOf(program: Program): Map<string, string> {
  const imported = new Map<string, string>();
  walk(program, (node) => {
    if (node.kind !== "import" && node.kind !== "importFrom") return;
    for (const { name, alias = name } of node.names)
      imported.set(alias, node.kind === "import" ? name : `${node.module}.${name}`);
  });
  return imported;
}
