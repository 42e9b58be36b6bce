import type { Execution, Halt, Observation } from "../program/observation.js";
import type { Program } from "../program/syntax.js";
import type { PythonBuild } from "../program/version.js";
import { Script } from "./evaluator/script.js";
import type { Choices } from "./model/choices.js";
import type { PyType } from "./model/core.js";
import { Unsupported } from "./model/errors.js";
import type { RuleName } from "./model/rules.js";
import { thread } from "./model/thread.js";

export interface RunOptions {
  /** The CPython to follow. */
  readonly python: PythonBuild;
  /** Called each time that a rule decides something, with what it was applied to. */
  readonly onRule?: (rule: RuleName, type: PyType, name?: string) => void;
  /** The most statements, calls and items of iteration. A low limit finds an endless program quickly. */
  readonly mostSteps?: number;
  /** Asked now and then in a long run. Naming a limit, such as "memory", ends the run as `unsupported`. */
  readonly passedLimit?: () => string | undefined;
  /** Notes the arbitrary choices that the run makes. */
  readonly choices?: Choices;
  /** Called after each finished step. */
  readonly onStep?: (observation: Observation) => void;
}

/** Runs a program in the runtime. It never throws: whatever stops the program is the execution's `halt`. */
export function runProgram(
  program: Program,
  { python, onRule, onStep, mostSteps, passedLimit, choices }: RunOptions,
): Execution {
  const steps: Observation[] = [];
  try {
    const script = new Script(program, python, { mostSteps, passedLimit, choices });
    thread.observer = onRule && { decided: onRule };
    for (const statement of program.steps) {
      const observation = script.step(statement);
      steps.push(observation);
      onStep?.(observation);
      if (script.hasExited) break;
    }
    return { steps };
  } catch (thrown) {
    return { steps, halt: haltFor(thrown, program.steps[steps.length]?.line) };
  }
}

function haltFor(thrown: unknown, line: number | undefined): Halt {
  if (thrown instanceof Unsupported)
    return { kind: "unsupported", reason: thrown.message, line: thrown.line ?? line };
  return {
    kind: "crash",
    reason: String(thrown),
    line,
    stderr: thrown instanceof Error ? thrown.stack : undefined,
  };
}
