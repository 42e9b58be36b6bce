import type { Execution } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import { isAtLeast, type PythonBuild, type Release } from "../../program/version.js";
import { type CompareOptions, partingAt } from "../compare/compare.js";
import { isIdentical } from "../compare/step.js";
import type { Run } from "./sides.js";

export const FIRST_TO_SPECIALISE: Release = "3.10";

export function specialises({ version }: PythonBuild): boolean {
  return isAtLeast(version, FIRST_TO_SPECIALISE);
}

/**
 * Whether CPython's answer is worth checking against its unspecialised self. The runtime never specialises, so
 * an answer that it shares is not, and a target with thousands of faults costs no further runs.
 */
export function isInDoubt({ expected, modelled }: Run, step: number): boolean {
  const [answer, modelAnswer] = [expected.steps[step], modelled[step]];
  if (!answer) return expected.halt?.kind === "crash";
  return !modelAnswer || !isIdentical(answer, modelAnswer);
}

/**
 * A script runs as a command, but unspecialised in a worker, which has other modules loaded and seldom collects
 * garbage. So an unspecialised answer stands only where the `control`, a worker that does specialise, gives another.
 */
export function controlled(
  { expected, unspecialised, control }: Record<"expected" | "unspecialised" | "control", Execution>,
  program: Program,
  options: CompareOptions,
): Execution {
  const steps = unspecialised.steps.map((answer, step) =>
    agreeAt(step, program, control, unspecialised, options) ? (expected.steps[step] ?? answer) : answer,
  );
  return { ...unspecialised, steps };
}

/** Whether unspecialised CPython does at this step as the build does, and not as `expected` has it. */
export function sidesWith(
  build: Execution,
  { expected, unspecialised }: { expected: Execution; unspecialised: Execution },
  step: number,
  program: Program,
  options: CompareOptions,
): boolean {
  return (
    agreeAt(step, program, unspecialised, build, options) &&
    !agreeAt(step, program, expected, unspecialised, options)
  );
}

function agreeAt(
  step: number,
  program: Program,
  one: Execution,
  other: Execution,
  options: CompareOptions,
): boolean {
  return step in one.steps && step in other.steps && !partingAt(step, program, one, other, options);
}

/** CPython's answers, with the unspecialised one at this step. If either run ends there, so are those after it. */
export function corrected(expected: Execution, unspecialised: Execution, step: number): Execution {
  const endsThere = ({ steps }: Execution) => !steps[step] || steps[step].error?.exitStatus !== undefined;
  const rest = [expected, unspecialised].some(endsThere) ? unspecialised : expected;
  const answer = unspecialised.steps.slice(step, step + 1);
  return { ...rest, steps: [...expected.steps.slice(0, step), ...answer, ...rest.steps.slice(step + 1)] };
}
