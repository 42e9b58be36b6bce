// Where the runtime cannot follow a case, no rule says what its difference is about. What the case uses of Python does.

import { isBuiltinTypeName, isSpecial } from "../../generators/inspection/words.js";
import type { Expression, Program, Statement } from "../../program/syntax.js";
import { type Node, walk } from "../../program/walk.js";
import { boundNames } from "./names.js";

/** In words that no author chose, each in a fixed order. */
export interface Subject {
  /** Such as `copy.deepcopy` and `type parameters`. */
  readonly libraries: readonly string[];
  /** The options given to those, special names, and built-in bases. */
  readonly details: readonly string[];
}

/** `enum` spells its hooks so. */
const SUNDER_NAME = /^_[a-z_]+[a-z]_$/;
/** A case may show its difference with or without this. */
const DISPLAY_NAME = "__name__";

/** What these steps of a program use. By default it is all of them, which for a shrunk case is what its fault needs. */
export function subjectOf(program: Program, steps: readonly Statement[] = program.steps): Subject {
  const imported = importsOf(program);
  const own = boundNames(program);
  const [libraries, details] = [new Set<string>(), new Set<string>()];
  const wordFor = (node: Node): string | undefined => {
    if (node.kind === "name") return imported.get(node.name);
    const holder = node.kind === "attribute" && node.object.kind === "name" && imported.get(node.object.name);
    return holder && "name" in node ? `${holder}.${node.name}` : undefined;
  };
  const isBuiltInBase = (base: Expression) =>
    base.kind === "name" &&
    !own.has(base.name) &&
    (isBuiltinTypeName(base.name) || /Error$|^Exception$/.test(base.name));

  walk(steps, (node) => {
    const word = wordFor(node);
    if (word) libraries.add(word);
    if (node.kind === "typeAlias") libraries.add("a type statement");
    else if ("typeParameters" in node) libraries.add("type parameters");
    if (node.kind === "call" && wordFor(node.callee))
      for (const { name, value } of node.keywords)
        if (name && value.kind === "bool") details.add(`${name}=${value.value ? "True" : "False"}`);
    if (node.kind === "class")
      for (const base of node.bases)
        if (isBuiltInBase(base) && "name" in base) details.add(`a subclass of ${base.name}`);
    const name = node.kind === "str" ? node.value : "name" in node ? node.name : "";
    if ((isSpecial(name) && /^\w+$/.test(name) && name !== DISPLAY_NAME) || SUNDER_NAME.test(name))
      details.add(name);
    return word === undefined;
  });
  return { libraries: [...libraries].sort(), details: [...details].sort() };
}

/** The libraries of the last step, up to this one, that uses any. A generated case turns to one at a time. */
export function latestLibraries(program: Program, step: number): readonly string[] {
  for (const candidate of program.steps.slice(0, step + 1).toReversed()) {
    const { libraries } = subjectOf(program, [candidate]);
    if (libraries.length > 0) return libraries;
  }
  return [];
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
