import type { Execution } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import { isAtLeast, type PythonBuild, type Release } from "../../program/version.js";
import { type CompareOptions, partingAt } from "../compare/compare.js";
import { isIdentical } from "../compare/step.js";
import type { Run } from "./sides.js";

const FIRST_TO_SPECIALISE: Release = "3.10";

/**
 * Whether CPython's answer is worth checking against its unspecialised self. The runtime never specialises, so
 * an answer that it shares is not, and a target with thousands of faults costs no further runs.
 */
export function isInDoubt({ expected, modelled }: Run, step: number, { version }: PythonBuild): boolean {
  if (!isAtLeast(version, FIRST_TO_SPECIALISE)) return false;
  const [answer, modelAnswer] = [expected.steps[step], modelled[step]];
  if (!answer) return expected.halt?.kind === "crash";
  return !modelAnswer || !isIdentical(answer, modelAnswer);
}

/** Whether unspecialised CPython does at this step as the build does, and not as `expected` has it. */
export function sidesWith(
  build: Execution,
  { expected, unspecialised }: { expected: Execution; unspecialised: Execution },
  step: number,
  program: Program,
  options: CompareOptions,
): boolean {
  const agree = (one: Execution, other: Execution) =>
    step in one.steps && step in other.steps && !partingAt(step, program, one, other, options);
  return agree(unspecialised, build) && !agree(expected, unspecialised);
}

/** CPython's answers, with the unspecialised one at this step. If either run ends there, so are those after it. */
export function corrected(expected: Execution, unspecialised: Execution, step: number): Execution {
  const endsThere = ({ steps }: Execution) => !steps[step] || steps[step].error?.exitStatus !== undefined;
  const rest = [expected, unspecialised].some(endsThere) ? unspecialised : expected;
  const answer = unspecialised.steps.slice(step, step + 1);
  return { ...rest, steps: [...expected.steps.slice(0, step), ...answer, ...rest.steps.slice(step + 1)] };
}
