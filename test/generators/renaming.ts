import { type Arbitrary, shuffledSubarray } from "fast-check";
import { unboundNames } from "../../generators/shrink/tree/scope.js";
import { assignedNames, boundNames, typeParameterNames } from "../../program/bindings.js";
import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { walk } from "../../program/walk.js";

/** Names that suggest a class, a function or a feature, and names that Python uses for something else. */
const TEMPTING = `A a Token f g cls self e error namespace traceback Collider KeyFooError hot Meta kind
  format hash next dir vars round abs property super range isinstance int list types operator abc functools math
  weakref getter fget obj pop ModuleType new_class`.split(/\s+/);

/** Python calls these by name, though they have no underscores. */
const PROTOCOL_METHODS = ["mro", "keys"];

const isAuthors = (name: string) => !name.includes("__") && !PROTOCOL_METHODS.includes(name);

function namesIn(program: Program): { variables: string[]; attributes: Set<string> } {
  const [variables, attributes] = [new Set<string>(), new Set<string>()];
  walk(program, (node) => {
    const names = [...assignedNames(node), ...typeParameterNames(node)];
    if (node.kind === "class" || node.kind === "function" || node.kind === "named") names.push(node.name);
    if ("parameters" in node) names.push(...node.parameters.map(({ name }) => name));
    if (node.kind === "try") names.push(...node.handlers.flatMap(({ name }) => name ?? []));
    if (node.kind === "import" || node.kind === "importFrom")
      names.push(...node.names.flatMap(({ alias }) => alias ?? []));
    for (const name of names) variables.add(name);
    if (node.kind === "class") for (const name of boundNames(node.body)) attributes.add(name);
  });
  // A parameter may have the name of a built-in that another step calls.
  const free = unboundNames(program);
  return { variables: [...variables].filter((name) => isAuthors(name) && !free.has(name)), attributes };
}

/** The program with other names for its variables, parameters, functions, classes and their members. */
export function renamings(program: Program): Arbitrary<Program> {
  const { variables, attributes } = namesIn(program);
  const used = new Set(printProgram(program).match(/\w+/g));
  const free = [...TEMPTING, ...variables.map((name) => `_${name}_`)].filter(
    (name) => isAuthors(name) && !used.has(name),
  );
  const count = variables.length;
  return shuffledSubarray(free, { minLength: count, maxLength: count }).map((chosen) => {
    const renamed = (name: string) => chosen[variables.indexOf(name)] ?? name;
    const renameField = function (this: { kind?: string }, key: string, value: unknown): unknown {
      if (key === "names" && Array.isArray(value) && typeof value[0] === "string") return value.map(renamed);
      if (typeof value !== "string") return value;
      if (this.kind === "attribute" || this.kind === "str")
        return key !== "kind" && attributes.has(value) ? renamed(value) : value;
      return key === "name" || key === "alias" ? renamed(value) : value;
    };
    return JSON.parse(JSON.stringify(program), renameField);
  });
}
