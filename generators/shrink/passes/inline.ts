import { boundNames } from "../../../program/bindings.js";
import { assign, statement, term } from "../../../program/build.js";
import type { Expression, Program, Statement } from "../../../program/syntax.js";
import { replaced, without } from "../tree/edit.js";
import { bodyFor, folded, inlinedCall, returningTo } from "../tree/expand.js";
import { asAssignment, calledName, classNamed, definedName, reads, unusedName } from "../tree/inspect.js";
import { type Call, callSitesOf, nodesOf, type Site } from "../tree/sites.js";
import { substitute } from "../tree/substitute.js";

const anyName = (_name: string): boolean => true;

/** Replaces every call of one function or method by its body, and drops the definition. */
export function* inlineHelpers(program: Program, isWanted = anyName): Iterable<Program> {
  const calls = callSitesOf(program);
  for (const helper of nodesOf(program, "function").filter(({ name }) => isWanted(name))) {
    const isUse = ({ node }: Site<Call>) => calledName(node) === helper.name;
    let current: Program | undefined = program;
    for (let left = calls.filter(isUse).length; left > 0 && current; left--) {
      const site: Site<Call> | undefined = callSitesOf(current).findLast(isUse);
      current = site && inlinedCall(current, site);
    }
    if (current && current !== program) yield without(current, [helper]);
  }
}

export function* inlineCalls(program: Program): Iterable<Program> {
  for (const site of callSitesOf(program)) {
    const inlined = inlinedCall(program, site);
    if (inlined) yield inlined;
  }
}

/** `a = A(1)` becomes `a = A()` and then the body of `__init__`. */
export function* inlineInitialisers(program: Program, steps = program.steps): Iterable<Program> {
  for (const step of steps) {
    for (const call of nodesOf(step, "call")) {
      const method = classNamed(program, call.callee)?.body.find(
        (member) => definedName(member) === "__init__",
      );
      if (method?.kind !== "function") continue;
      const isWhole = asAssignment(step)?.value === call && definedName(step);
      const instance = term(isWhole || unusedName("made", program));
      const body = bodyFor(method, { ...call, args: [instance, ...call.args] }, program);
      if (!body) continue;
      const making = [assign(instance, { ...call, args: [], keywords: [] }), ...returningTo(body, statement)];
      yield without(replaced(program, step, isWhole ? making : [...making, replaced(step, call, instance)]), [
        method,
      ]);
    }
  }
}

/** Replaces every use of a variable by its value, and drops the assignment. */
export function* inlineVariables(program: Program, isWanted = anyName): Iterable<Program> {
  for (const block of [program.steps, ...nodesOf(program, "function", "class").map(({ body }) => body)]) {
    for (const [index, definition] of [...block.entries()].reverse()) {
      const name = definedName(definition);
      const value = asAssignment(definition)?.value ?? asLambda(definition);
      const rest = block.slice(index + 1);
      if (name === undefined || !value || !isWanted(name) || !reads(rest, name) || boundNames(rest).has(name))
        continue;
      const inlined = [...block.slice(0, index), ...folded(substitute(rest, new Map([[name, value]])))];
      yield replaced(program, block, inlined);
    }
  }
}

function asLambda(definition: Statement): Expression | undefined {
  if (definition.kind !== "function" || definition.isAsync || definition.decorators.length > 0)
    return undefined;
  const [only, another] = definition.body;
  const body =
    only?.kind === "pass"
      ? term(null)
      : only?.kind === "return" || only?.kind === "expression"
        ? only.value
        : undefined;
  return body && !another ? { kind: "lambda", parameters: definition.parameters, body } : undefined;
}
