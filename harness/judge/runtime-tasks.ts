import type { MessagePort } from "node:worker_threads";
import type { Execution } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import type { PythonBuild } from "../../program/version.js";
import type { Explanation } from "../../runtime/explain/explanation.js";
import { runProgram } from "../../runtime/run.js";
import { runVariants, type VariantOptions } from "../../runtime/variants.js";
import { counterFor } from "../counts.js";
import { runtimeBudget } from "../runtime-budget.js";
import type { Coverage } from "./judge.js";

// What the runtime's thread does when `RuntimeThread` asks.

export interface RunTask {
  readonly program: Program;
  readonly python: PythonBuild;
  readonly timeoutSeconds: number;
  readonly coverage?: Coverage;
  /** Is sent each observation at once, so that those before a fatal step outlive the thread. */
  readonly witness?: MessagePort;
}

export interface RunReply {
  readonly execution: Execution;
  readonly coverage?: Coverage;
}

export interface VariantsTask extends VariantOptions {
  readonly program: Program;
}

export interface ExplainTask {
  readonly program: Program;
  readonly python: PythonBuild;
  readonly line: number;
}

/** Answers once the runtime is loaded, so that loading does not count towards the time of a case. */
export function ready(): void {}

export function run({ program, python, timeoutSeconds, coverage, witness }: RunTask): RunReply {
  const onStep = witness?.postMessage.bind(witness);
  return {
    execution: runProgram(program, {
      python,
      onRule: coverage && counterFor(coverage),
      onStep,
      passedLimit: runtimeBudget(timeoutSeconds),
    }),
    coverage,
  };
}

export function vary({ program, ...options }: VariantsTask): Execution[] {
  return runVariants(program, options);
}

export async function explain({ program, python, line }: ExplainTask): Promise<Explanation | undefined> {
  const { explainStep } = await import("../../runtime/explain/explain.js");
  return explainStep(program, { python, line });
}
