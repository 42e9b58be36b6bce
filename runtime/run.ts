import type { Execution, Halt, Observation } from "../program/observation.js";
import type { Program } from "../program/syntax.js";
import type { PythonBuild } from "../program/version.js";
import { Script } from "./evaluator/script.js";
import { LimitExceeded, Unsupported } from "./model/errors.js";
import type { RuleName } from "./model/rules.js";
import { thread } from "./model/thread.js";

export interface RunOptions {
  /** The CPython to follow. */
  readonly python: PythonBuild;
  /** Gains one for each time that a rule decides something. */
  readonly coverage?: Map<RuleName, number>;
  /** Called after each finished step. */
  readonly onStep?: (observation: Observation) => void;
}

/** Runs a program in the runtime. It never throws: whatever stops the program is the execution's `halt`. */
export function runProgram(program: Program, { python, coverage, onStep }: RunOptions): Execution {
  const steps: Observation[] = [];
  try {
    const script = new Script(program, python);
    thread.observer = coverage && { decided: (rule) => coverage.set(rule, (coverage.get(rule) ?? 0) + 1) };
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
  if (thrown instanceof LimitExceeded) return { kind: "timeout", reason: thrown.message, line };
  return {
    kind: "crash",
    reason: String(thrown),
    line,
    stderr: thrown instanceof Error ? thrown.stack : undefined,
  };
}
