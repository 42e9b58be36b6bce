import { printProgram } from "../../program/print.js";
import { walk } from "../../program/walk.js";
import { type Answer, isSilent } from "./answers.js";
import type { Capture } from "./helpers.js";
import { Names } from "./names.js";
import { printedAlone } from "./test-writer.js";

/** The ways to see what a case prints that would miss none of it, the plainest first. */
export function capturesFor(answers: readonly Answer[]): Capture[] {
  const steps = answers.map(({ statement }) => statement);
  const source = printProgram({ steps });
  const names = new Names(steps);
  let passedAround = 0;
  walk(steps, (node) => {
    if (node.kind === "name" && node.name === "print") passedAround++;
    if (node.kind === "call" && node.callee.kind === "name" && node.callee.name === "print") passedAround--;
  });
  // A function written in Python binds as a method, and has another type.
  if (passedAround > 0 || /\bstdout\b/.test(source)) return ["stdout"];

  const printing = answers.filter(
    ({ statement, observation }) => printedAlone(statement) && !observation.error,
  );
  const mentions = source.match(/\bprint\b/g)?.length ?? 0;
  const printsOnlyResults =
    mentions === steps.filter(printedAlone).length &&
    answers.every((answer) => isSilent(answer) || printing.includes(answer));
  const others: Capture[] = names.areVisible ? ["stdout", "print"] : ["print", "stdout"];
  return printsOnlyResults ? ["direct", ...others] : others;
}
