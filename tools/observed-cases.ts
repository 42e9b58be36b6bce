import { generateBlock } from "../generators/blocks.js";
import { recipeFor } from "../harness/campaign/plan.js";
import { compareExecutions, STRICT } from "../harness/compare/compare.js";
import type { Failure, Strictness } from "../harness/compare/comparison.js";
import type { Oracle } from "../oracle/oracle.js";
import type { Case } from "../program/case.js";
import type { Execution } from "../program/observation.js";
import { toCase } from "../program/print.js";
import type { Program } from "../program/syntax.js";
import type { PythonBuild } from "../program/version.js";
import { runProgram } from "../runtime/run.js";
import { runVariants } from "../runtime/variants.js";

/** The runtime, or a copy of it that has been changed. */
export type Runtime = typeof runProgram;

/** How a target other than the runtime is compared by default. */
export const FAIR: Strictness = { messages: false, privateDetails: false };

/** A case with CPython's answer, which serves for any number of runtimes. */
export interface ObservedCase extends Pick<Case, "program" | "origin"> {
  readonly python: PythonBuild;
  readonly expected: Execution;
}

export async function observe(
  oracle: Oracle,
  program: Program,
  origin: Case["origin"],
): Promise<ObservedCase> {
  const printed = toCase(program, origin);
  return { program: printed.program, origin, python: oracle.python, expected: await oracle.run(printed) };
}

/** One block of the cases of `descry fuzz --seed`. */
export function observeBlock(
  oracle: Oracle,
  seed: number,
  block: number,
  strictness = STRICT,
): Promise<ObservedCase[]> {
  const programs = generateBlock({ ...recipeFor({ python: oracle.python, strictness }, { seed }), block });
  return Promise.all(programs.map((program) => observe(oracle, program, "generated")));
}

export function failureOf(
  runtime: Runtime,
  { program, python, expected }: ObservedCase,
  strictness = STRICT,
): Failure | undefined {
  const options = strictness.privateDetails
    ? { strictness }
    : { strictness, variants: () => [runVariants(program, { python, privateDetails: false })] };
  const comparison = compareExecutions(program, expected, runtime(program, { python }), options);
  return comparison.verdict === "agree" ? undefined : comparison;
}

/** A case on which the sound runtime differs too says nothing about a fault. */
export function showsFault(faulty: Runtime, observed: ObservedCase, strictness = STRICT): boolean {
  const failure = failureOf(faulty, observed, strictness);
  if (!failure || failureOf(runProgram, observed)) return false;
  // It would be found for a slip in the patch, and not for the mistake that the patch stands for.
  if (failure.verdict === "crash")
    throw new Error(`A planted fault crashes: ${failure.difference.halt?.stderr}`);
  return true;
}
