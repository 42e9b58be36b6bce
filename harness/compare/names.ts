import { assignedNames, typeParameterNames } from "../../program/bindings.js";
import type { Program } from "../../program/syntax.js";
import { walk } from "../../program/walk.js";

export function classNames(program: Program): Set<string> {
  const names = new Set<string>();
  walk(program, (node) => node.kind !== "class" || names.add(node.name));
  return names;
}

/** Every name that the program binds, at any depth: these are its author's choice, not Python's. */
export function boundNames(program: Program): Set<string> {
  const names = new Set<string>();
  walk(program, (node) => {
    if (node.kind === "class" || node.kind === "function" || node.kind === "named") names.add(node.name);
    if (node.kind === "function" || node.kind === "lambda") {
      for (const { name } of node.parameters) names.add(name);
    }
    if (node.kind === "try") {
      for (const { name } of node.handlers) if (name) names.add(name);
    }
    if (node.kind === "import" || node.kind === "importFrom") {
      for (const { alias } of node.names) if (alias) names.add(alias);
    }
    for (const name of [...assignedNames(node), ...typeParameterNames(node)]) names.add(name);
  });
  return names;
}
