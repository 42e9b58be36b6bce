/** Step generators are written for the names of a generated hierarchy. This fits their steps to any other's. */

import { boundNames } from "../../program/bindings.js";
import { printStatement } from "../../program/print.js";
import type { Program, Statement } from "../../program/syntax.js";
import { isShow } from "../show.js";
import { renaming, substitute } from "../shrink/tree/substitute.js";
import { everyClassOf, type Hierarchy } from "./describe.js";

type Named = readonly { readonly name: string }[];

export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  return taken.has(wanted) ? freeName(`${wanted}_`, taken) : wanted;
}

/** `inUse` has the classes and instances that the operations started with. */
export function fitAfter(
  program: Program,
  hierarchy: Hierarchy,
  inUse: { readonly classes: Named; readonly instances: Named },
  operations: Program,
): Statement[] {
  const { globals, descriptors } = hierarchy;
  const imported = new Set(program.steps.filter(({ kind }) => kind === "import").map(printStatement));
  const hasShow = program.steps.some(isShow);
  const steps = operations.steps.filter((step) =>
    step.kind === "import" ? !imported.has(printStatement(step)) : !(hasShow && isShow(step)),
  );

  const meant = [everyClassOf(hierarchy), descriptors, inUse.instances].flat();
  const isMeant = (name: string) => meant.some((object) => object.name === name);
  const names = new Map<string, string>();
  const bound = boundNames(steps);
  const taken = new Set([...globals, ...bound]);
  for (const name of bound) if (globals.has(name) && !isMeant(name)) names.set(name, freeName(name, taken));
  for (const [usual, objects] of [
    [["A", "B"], inUse.classes],
    [["a", "b"], inUse.instances],
  ] as const) {
    for (const [at, name] of usual.entries()) {
      const object = objects[at] ?? objects[0];
      if (object && !isMeant(name) && !bound.has(name)) names.set(name, object.name);
    }
  }
  return substitute(steps, renaming(names)).map((step) => withAliases(step, names));
}

function withAliases(step: Statement, names: ReadonlyMap<string, string>): Statement {
  if (step.kind !== "import") return step;
  return {
    ...step,
    names: step.names.map(({ name }) => ({ name, ...(names.has(name) && { alias: names.get(name) }) })),
  };
}
