import type { Execution, Observation } from "../../program/observation.js";

/** What the shrinker needs to know about a run in which the two sides parted. */
export interface Failure {
  readonly verdict: string;
  readonly difference: {
    /** The index of the first step that differs. */
    readonly step: number;
    readonly signature: string;
  };
  /** What CPython did. */
  readonly expected: Execution;
  /** What the target did. */
  readonly actual: Execution;
}

/** The signature decides, unless both sides do exactly what they did, as when an operation is only spelt another way. */
export function isSameFailure(found: Failure, held: Failure): boolean {
  if (found.verdict !== held.verdict) return false;
  const seen = (failure: Failure) =>
    JSON.stringify(outcomesOf(failure).map((outcome) => [outcome?.output, outcome?.value, outcome?.error]));
  return (
    found.difference.signature === held.difference.signature ||
    (found.verdict === "differ" && seen(found) === seen(held))
  );
}

/**
 * Whether the failure of a part of the differing step is the held failure, seen more directly. It is not
 * if a side now raises another exception, or if all that differs is how the sides print an object that the
 * whole step never printed.
 */
export function isNarrowingOf(found: Failure, held: Failure): boolean {
  if (isSameFailure(found, held)) return true;
  if (found.verdict !== held.verdict) return false;
  const raisesAnother = outcomesOf(held).some((outcome, side) => {
    const [before, after] = [outcome?.error?.type, outcomesOf(found)[side]?.error?.type];
    return before && after && before !== after && before !== "AssertionError";
  });
  if (raisesAnother) return false;
  const [expected, actual] = outcomesOf(found).map((outcome) => outcome?.value);
  if (!expected?.includes("<") || !actual?.includes("<") || expected === actual) return true;
  const [shown] = outcomesOf(held);
  return `${shown?.output}${shown?.value}`.includes(expected.replace(/0x.*/s, ""));
}

/** What CPython and the target made of the differing step. */
export function outcomesOf({ difference, expected, actual }: Failure): (Observation | undefined)[] {
  return [expected.steps[difference.step], actual.steps[difference.step]];
}
