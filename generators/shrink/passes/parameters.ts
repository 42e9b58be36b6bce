import { def, parameters } from "../../../program/build.js";
import type { Parameter, Program } from "../../../program/syntax.js";
import { usualParameters } from "../hooks.js";
import { type Edit, edited, omit, replaced, without } from "../tree/edit.js";
import {
  asAttributeStore,
  calledName,
  classesOf,
  classNamed,
  definedName,
  dottedName,
  hasDecorator,
  isCallOf,
  membersOf,
  reads,
} from "../tree/inspect.js";
import type { Callable } from "../tree/scope.js";
import { nodesOf, sitesOf } from "../tree/sites.js";
import { renaming, substitute } from "../tree/substitute.js";

/** Gives a special method the parameters that Python calls it with, and any other method `self`. */
export function* useUsualParameters(program: Program): Iterable<Program> {
  const edits = usualParameterEdits(program);
  yield edited(program, edits);
  for (const edit of edits) yield edited(program, [edit]);
}

export function usualParameterEdits(program: Program): Edit[] {
  const members = membersOf(program).flatMap((member): Edit[] => {
    const name = definedName(member) ?? "";
    const usual = usualParameters(name);
    if (member.kind !== "function") return usual ? [[member, { ...def(name, ""), parameters: usual }]] : [];
    const isSetter = member.decorators.some((decorator) => dottedName(decorator)?.endsWith(".setter"));
    const wanted =
      usual ??
      (member.parameters[0]?.passing !== "positional" && parameters(isSetter ? "self, value" : "self"));
    return wanted ? [[member, withParameters(member, wanted)]] : [];
  });
  const assigned = program.steps.flatMap((step): Edit[] => {
    const store = asAttributeStore(step);
    const usual = store && usualParameters(store.name);
    return usual && store.value.kind === "lambda" ? [[store.value, withParameters(store.value, usual)]] : [];
  });
  return [...members, ...assigned];
}

function withParameters<Of extends Callable>(callable: Of, wanted: readonly Parameter[]): Of {
  const names = callable.parameters.flatMap(({ name, passing }, index) => {
    const counterpart = wanted[index];
    return counterpart && passing.startsWith("positional") ? [[name, counterpart.name] as const] : [];
  });
  return { ...callable, parameters: wanted, body: substitute(callable.body, renaming(names)) };
}

/** Removes a parameter, alone or together with the arguments that are passed for it. */
export function* removeParameters(program: Program): Iterable<Program> {
  for (const { node, parent } of sitesOf(program)) {
    if (node.kind !== "function" && node.kind !== "lambda") continue;
    if (node.kind === "function" && usualParameters(node.name)) continue;
    const owner = parent?.node.kind === "class" ? parent.node.name : undefined;
    const implicit = owner && !hasDecorator(node, "staticmethod") ? 1 : 0;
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
  const calls = nodesOf(program, "call").filter((call) => spellings.includes(calledName(call) ?? ""));
  const passed = calls.flatMap(
    ({ args, keywords }) => keywords.find((each) => each.name === name) ?? args[position] ?? [],
  );
  return [...passed, ...passedOn];
}

/** Removes `__init__`, `__new__` or a built-in base together with the arguments that it took. */
export function* removeConstructors(program: Program): Iterable<Program> {
  for (const owner of classesOf(program)) {
    const heirs = new Set([owner.name]);
    for (const { name, bases } of classesOf(program)) {
      if (bases.some((base) => heirs.has(dottedName(base) ?? ""))) heirs.add(name);
    }
    const calls = nodesOf(program, "call").filter((call) => isCallOf(call, ...heirs));
    const passed = calls.flatMap(({ args, keywords }) => [...args, ...keywords]);
    const constructors = owner.body.filter((member) => /^__(init|new)__$/.test(definedName(member) ?? ""));
    const builtIn = owner.bases.filter((base) => !classNamed(program, base));
    for (const parts of [constructors, builtIn]) {
      if (passed.length > 0 && parts.length > 0) yield without(program, [...parts, ...passed]);
    }
  }
}
