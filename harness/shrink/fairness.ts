// A case may slip from a fault to something in which a correct implementation differs from CPython too, and in
// just the same way.

import { featuresOf } from "../../generators/features.js";
import { isCallOf } from "../../generators/shrink/tree/inspect.js";
import { nodesOf } from "../../generators/shrink/tree/sites.js";
import { printProgram } from "../../program/print.js";
import type { Expression, Program } from "../../program/syntax.js";
import { someNode } from "../../program/walk.js";
import type { Failure, Strictness } from "../compare/comparison.js";

/** As generated cases collect before they look. */
const ROUNDS_THEN_LOOK = /\[gc\.collect\(\) for \w+ in range\((\d+)\)\] and /g;

/** These lead from an exception to another, or to its message. */
const LINKS = ["__context__", "__cause__", "args"];

type Test = (candidate: Program, found: Failure) => boolean;

/** Gives a test for the candidates that have become less fair than the original. */
export function unfairnessTest(original: Program, failure: Failure, { messages }: Strictness): Test {
  const misusesLibrary = libraryTest(original, failure);
  if (messages || showsWording(original, failure)) return misusesLibrary;
  return (candidate, found) => misusesLibrary(candidate, found) || showsWording(candidate, found);
}

/** Whether the step prints an exception that it has caught, and both sides put it in words. */
function showsWording(
  { steps }: Program,
  { difference: { step, parting, expected, actual } }: Failure,
): boolean {
  const last = steps[step];
  const isWorded = [expected, actual].every((side) =>
    /\w \S+ \S/.test(`${side?.output}${side?.value ?? ""}`),
  );
  if (!last || parting === "exception" || !isWorded) return false;
  const caught = nodesOf(steps, "try").flatMap(({ handlers }) => handlers.map(({ name }) => name));
  const isCaught = (shown: Expression): boolean => {
    if (shown.kind === "list" || shown.kind === "tuple") return shown.items.some(isCaught);
    if (shown.kind === "attribute") return LINKS.includes(shown.name) && isCaught(shown.object);
    return shown.kind === "name" && caught.includes(shown.name);
  };
  return someNode(
    last,
    (node) => node.kind === "call" && isCallOf(node, "print", "repr", "str") && node.args.some(isCaught),
  );
}

/** The runtime cannot screen a candidate that collects or pickles. */
function libraryTest(original: Program, failure: Failure): Test {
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
