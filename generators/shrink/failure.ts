import type { Execution, Halt, Observation } from "../../program/observation.js";

/** What the shrinker needs to know about a run in which the two sides parted. */
export interface Failure {
  readonly verdict: "differ" | Halt["kind"];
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

/** Decides whether a failure that was found counts as the one that is held. */
export type Match = (found: Failure, held: Failure) => boolean;

/** Whether both sides did exactly what they did before. */
export function isIdenticalFailure(found: Failure, held: Failure): boolean {
  const seen = (failure: Failure): string => {
    const outcomes = outcomesOf(failure).map((outcome) => [outcome?.output, outcome?.value, outcome?.error]);
    const halt = failure.verdict === "differ" ? "" : failure.difference.signature;
    return halt + JSON.stringify(outcomes).replace(/0x[\da-f]+/gi, "");
  };
  return found.verdict === held.verdict && seen(found) === seen(held);
}

/** An identical failure may have another signature, if its operation is spelt another way. */
export function isSameFailure(found: Failure, held: Failure): boolean {
  const hasSameSignature =
    found.verdict === held.verdict && found.difference.signature === held.difference.signature;
  return hasSameSignature || isIdenticalFailure(found, held);
}

/** Whether the failure of a part of the differing step is the held failure, seen more directly. */
export function isNarrowingOf(found: Failure, held: Failure): boolean {
  if (isSameFailure(found, held)) return true;
  return found.verdict === held.verdict && !raisesAnother(found, held) && !showsUnseenValue(found, held);
}

/** What each side raised. A failed assertion only reports on something else. */
function raisedBy(failure: Failure): (string | undefined)[] {
  return outcomesOf(failure).map((outcome) =>
    outcome?.error?.type === "AssertionError" ? undefined : outcome?.error?.type,
  );
}

function raisesAnother(found: Failure, held: Failure): boolean {
  const after = raisedBy(found);
  return raisedBy(held).some((before, side) => before && after[side] && before !== after[side]);
}

/**
 * A part can differ in a value that the whole step lost by raising. Objects and collections differ in
 * incidental ways too, such as a `repr` or the names in `dir`, which count only if the step showed them.
 */
function showsUnseenValue(found: Failure, held: Failure): boolean {
  const [expected, actual] = outcomesOf(found).map((outcome) => outcome?.value);
  if (expected === undefined || actual === undefined || expected === actual) return false;
  if (raisedBy(held).some(Boolean)) return true;
  const [shown, shownByTarget] = outcomesOf(held);
  const incidental = shown?.value === shownByTarget?.value ? /^[([{]|</ : /</;
  const wasShown = `${shown?.output}${shown?.value}`.includes(expected.replace(/0x.*/s, ""));
  return incidental.test(expected) && incidental.test(actual) && !wasShown;
}

/** What CPython and the target made of the differing step. */
export function outcomesOf({ difference, expected, actual }: Failure): (Observation | undefined)[] {
  return [expected.steps[difference.step], actual.steps[difference.step]];
}
