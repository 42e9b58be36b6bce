import type { Program } from "../../program/syntax.js";

/** Programs that are strictly simpler than `program`, the boldest first. */
export function* smallerPrograms(program: Program): Iterable<Program> {
  for (let index = program.steps.length - 1; index >= 0; index--) {
    yield { steps: program.steps.toSpliced(index, 1) };
  }
}
