import { def, parameters } from "../../../program/build.js";
import type { Program, StatementOf } from "../../../program/syntax.js";
import { usualParameters } from "../hooks.js";
import { type Edit, edited, nodesOf, omit, replaced, sitesOf, without } from "../tree/edit.js";
import { classesOf, definedName, dottedName, isCallOf, reads } from "../tree/inspect.js";
import { type Callable, renaming, substitute } from "../tree/scope.js";

/** Gives a special method the parameters that Python calls it with, and no others. */
export function* useUsualParameters(program: Program): Iterable<Program> {
  const edits: Edit[] = [];
  for (const member of nodesOf(program, "class").flatMap(({ body }) => body)) {
    const name = definedName(member) ?? "";
    const hook = member.kind === "function" ? member : def(name, "");
    if (usualParameters(name)) edits.push([member, withUsualParameters(hook)]);
  }
  yield edited(program, edits);
  for (const edit of edits) yield edited(program, [edit]);
}

export function withUsualParameters(hook: StatementOf<"function">): StatementOf<"function"> {
  const usual = usualParameters(hook.name) ?? hook.parameters;
  const names = hook.parameters.flatMap(({ name, passing }, index) => {
    const counterpart = usual[index];
    return counterpart && passing.startsWith("positional") ? [[name, counterpart.name] as const] : [];
  });
  return { ...hook, parameters: usual, body: substitute(hook.body, renaming(names)) };
}

/** Removes a parameter, alone or together with the arguments that are passed for it. */
export function* removeParameters(program: Program): Iterable<Program> {
  for (const { node, parent } of sitesOf(program)) {
    if (node.kind !== "function" && node.kind !== "lambda") continue;
    if (node.kind === "function" && usualParameters(node.name)) continue;
    const owner = parent?.node.kind === "class" ? parent.node.name : undefined;
    const isStatic =
      node.kind === "function" && node.decorators.some((each) => dottedName(each) === "staticmethod");
    const implicit = owner && !isStatic ? 1 : 0;
    for (const [index, parameter] of [...node.parameters.entries()].reverse()) {
      if (parameter.annotation) yield replaced(program, parameter, omit(parameter, "annotation"));
      if (index >= implicit || parameter.passing.startsWith("var")) {
        yield without(program, [
          parameter,
          ...argumentsFor(program, node, index - implicit, parameter.name, owner),
        ]);
        yield without(program, [parameter]);
      }
      if (parameter.default) yield replaced(program, parameter, omit(parameter, "default"));
      if (parameter.passing !== "positional")
        yield replaced(program, parameter, { ...parameter, passing: "positional" });
    }
    const unused = node.parameters.slice(1).filter(({ name }) => !reads(node.body, name));
    if (unused.length > 1 && unused.length === node.parameters.length - 1) {
      yield replaced(program, node.parameters, [...node.parameters.slice(0, 1), ...parameters("*args")]);
    }
  }
}

function argumentsFor(
  program: Program,
  callee: Callable,
  position: number,
  name: string,
  owner: string | undefined,
): object[] {
  if (callee.kind === "lambda") return [];
  const isConstructor = callee.name === "__init__" || callee.name === "__new__";
  const spellings = [callee.name, isConstructor ? owner : undefined];
  const passedOn = nodesOf(callee.body, "call").flatMap(({ args, keywords }) =>
    [...args, ...keywords].filter(
      (each) => "value" in each && typeof each.value === "object" && dottedName(each.value) === name,
    ),
  );
  const calls = nodesOf(program, "call").filter((call) =>
    spellings.includes(dottedName(call.callee)?.split(".").at(-1) ?? ""),
  );
  const passed = calls.flatMap(
    ({ args, keywords }) => keywords.find((each) => each.name === name) ?? args[position] ?? [],
  );
  return [...passed, ...passedOn];
}

/** Removes `__init__` or `__new__` together with the arguments that it took. */
export function* removeConstructors(program: Program): Iterable<Program> {
  for (const owner of classesOf(program)) {
    const heirs = new Set([owner.name]);
    for (const { name, bases } of classesOf(program)) {
      if (bases.some((base) => heirs.has(dottedName(base) ?? ""))) heirs.add(name);
    }
    const calls = nodesOf(program, "call").filter((call) => isCallOf(call, ...heirs));
    const passed = calls.flatMap(({ args, keywords }) => [...args, ...keywords]);
    const constructors = owner.body.filter((member) => /^__(init|new)__$/.test(definedName(member) ?? ""));
    if (passed.length > 0 && constructors.length > 0) yield without(program, [...constructors, ...passed]);
  }
}
