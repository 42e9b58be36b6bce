// Where the runtime cannot screen candidates, a case may slip from a fault to something in which a correct
// implementation differs from CPython too, and in just the same way.

import { featuresOf } from "../../generators/features.js";
import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import type { Failure } from "../compare/comparison.js";

/** As generated cases collect before they look. */
const ROUNDS_THEN_LOOK = /\[gc\.collect\(\) for \w+ in range\((\d+)\)\] and /g;

/** Gives a test for the candidates that have become less fair than the original. */
export function unfairnessTest(
  original: Program,
  failure: Failure,
): (candidate: Program, found: Failure) => boolean {
  if (!/\b(gc\.collect|pickle\.dumps)\(/.test(printProgram(original))) return () => false;
  const before = usesIn(original, failure);
  return (candidate, found) => {
    const after = usesIn(candidate, found);
    const { expected, actual } = found.difference;
    // What `gc.collect` counts and what `pickle.dumps` writes are up to the implementation.
    const showsPickle = after.pickles > before.pickles && !expected?.error && !actual?.error;
    if (showsPickle || after.collections > before.collections) return true;
    const collectsOtherwise =
      after.rounds !== before.rounds || (before.collections > 0 && after.collections === 0);
    return collectsOtherwise && watchesLifetimes(candidate);
  };
}

/** A tracing collector that has not run looks like one that has lost the finalizer. */
function watchesLifetimes(program: Program): boolean {
  const features = featuresOf(program);
  return features.has("finalizers") || features.has("weak-references");
}

function usesIn({ steps }: Program, { difference: { step } }: Failure) {
  const text = printProgram({ steps: steps.slice(0, step + 1) });
  const [look] = printProgram({ steps: steps.slice(step, step + 1) }).matchAll(ROUNDS_THEN_LOOK);
  return {
    /** Of collection, before the differing step looks. */
    rounds: Number(look?.[1] ?? 0),
    /** Calls of `gc.collect` in any other form. */
    collections: text.replace(ROUNDS_THEN_LOOK, "").split("gc.collect(").length - 1,
    /** Calls of `pickle.dumps` that are no part of a round trip. */
    pickles: text.match(/(?<!pickle\.loads\()pickle\.dumps\(/g)?.length ?? 0,
  };
}
