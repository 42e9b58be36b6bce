import { printStatement } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import type { PythonBuild } from "../../program/version.js";
import { Script } from "../evaluator/script.js";
import { Unsupported } from "../model/errors.js";
import { thread } from "../model/thread.js";
import type { Explanation } from "./explanation.js";
import { Recorder } from "./recorder.js";

/**
 * Runs the program as far as the step that `line` belongs to, and records how that step was resolved.
 * Gives `undefined` if the runtime does not get to the end of that step.
 */
export function explainStep(
  program: Program,
  { python, line }: { python: PythonBuild; line: number },
): Explanation | undefined {
  const index = program.steps.findLastIndex((step) => (step.line ?? 0) <= line);
  const step = program.steps[index];
  if (!step) return undefined;
  try {
    const script = new Script(program, python);
    for (const earlier of program.steps.slice(0, index)) {
      script.step(earlier);
      if (script.hasExited) return undefined;
    }
    const recorder = new Recorder();
    thread.observer = recorder;
    const observation = script.step(step);
    const { events, isCutShort } = recorder;
    return {
      line: observation.line,
      source: printStatement(step).trimEnd(),
      observation,
      events,
      isCutShort,
      classes: recorder.outlineClasses(),
    };
  } catch (thrown) {
    if (thrown instanceof Unsupported) return undefined;
    throw thrown;
  }
}
