import { type Agreement, type Failure, isUnjudged, type Strictness } from "../compare/comparison.js";
import type { Judgement, StepFailure } from "../worker/every-step.js";
import { canObserve, type Expectation, expectedSteps, isAsExpected, isFormat1 } from "./expectations.js";

/** `comparison` has the first difference, and `unexpected` the first that the corpus does not expect. */
export type Outcome =
  | { readonly state: "agrees"; readonly comparison: Agreement }
  | { readonly state: "unjudged" | "excused"; readonly comparison: Failure }
  | { readonly state: "new"; readonly comparison: Failure; readonly unexpected?: StepFailure | undefined }
  | {
      readonly state: "known" | "changed";
      readonly comparison: Failure;
      readonly expectation: Expectation;
      readonly unexpected?: StepFailure | undefined;
    }
  | { readonly state: "gone"; readonly comparison: Agreement; readonly expectation: Expectation };

/** Holds what an entry did against what the corpus expects of it. */
export function outcomeOf(
  { comparison, failures: all }: Judgement,
  expectation: Expectation | undefined,
  strictness: Strictness,
): Outcome {
  const known = expectation ? expectedSteps(expectation) : [];
  // A fault of CPython needs no expectation, but one that has been given it still holds.
  const failures = all.filter(
    ({ step, failure }) => failure.difference.blame === "target" || known.some((it) => it.step === step),
  );
  if (!expectation && comparison.verdict !== "agree" && comparison.difference.blame === "oracle")
    return { state: "excused", comparison };
  if (comparison.verdict === "agree" || failures.length === 0) {
    const { expected, actual, variants } = comparison;
    const agreement: Agreement = { verdict: "agree", expected, actual, variants };
    return expectation && canObserve(expectation, strictness)
      ? { state: "gone", comparison: agreement, expectation }
      : { state: "agrees", comparison: agreement };
  }
  if (isUnjudged(comparison.verdict)) return { state: "unjudged", comparison };
  const [first] = failures;
  if (!expectation) return { state: "new", comparison, unexpected: first };

  const surprises = failures.filter(
    (failing) => !known.some((step) => isAsExpected(step, expectation, failing, strictness)),
  );
  const atOtherSteps = surprises.filter((failing) => !known.some(({ step }) => step === failing.step));
  const allRemain =
    failures.length - surprises.length === known.length || !canObserve(expectation, strictness);
  const isIntact = allRemain && atOtherSteps.length === surprises.length;
  const [unexpected] = surprises;
  const details = { comparison, expectation, unexpected };

  // Format 1 says nothing of what follows the first difference.
  if (isFormat1(expectation))
    return { state: isIntact && unexpected !== first ? "known" : "changed", ...details };

  // A first difference that takes the place of a known one has moved. Any other needs a reason of its own.
  const hasFirstMoved = !isIntact && failures.length <= known.length;
  const added = atOtherSteps.find((failing) => !(hasFirstMoved && failing === first));
  if (added) return { state: "new", comparison, unexpected: added };
  return { state: isIntact ? "known" : "changed", ...details };
}
