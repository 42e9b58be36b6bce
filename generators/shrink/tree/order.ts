import { boundNames } from "../../../program/bindings.js";
import type { Program, Statement } from "../../../program/syntax.js";
import { needsOf } from "./scope.js";

/** The steps in the order given, except that each is preceded by the first step to bind each name that it needs. */
export function inDependencyOrder(program: Program, order = program.steps): Program {
  const binders = new Map<string, Statement>();
  for (const step of program.steps.toReversed()) for (const name of boundNames(step)) binders.set(name, step);
  const seen = new Set<Statement>();
  const steps: Statement[] = [];
  const place = (step: Statement | undefined): void => {
    if (!step || seen.has(step)) return;
    seen.add(step);
    for (const { name, isLate } of needsOf(step)) if (!isLate) place(binders.get(name));
    steps.push(step);
  };
  for (const step of order) place(step);
  return { steps };
}
