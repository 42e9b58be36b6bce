import { featuresOf } from "../../generators/features.js";
import { printExpression } from "../../program/print.js";
import type { Program, Statement } from "../../program/syntax.js";
import { type Node, someNode, walk } from "../../program/walk.js";
import type { Failure } from "../compare/comparison.js";

interface Failing {
  readonly program: Program;
  readonly failure: Failure;
}

/**
 * Whether a candidate looks at a dead object after less collection than the original did. A tracing collector would
 * differ in it with no fault at all, in just the way that a lost finalizer does.
 */
export function collectsLess(original: Failing, candidate: Failing): boolean {
  const [before, after] = [collectionIn(original), collectionIn(candidate)];
  if (after.atAll >= before.atAll && after.inStep >= before.inStep) return false;
  const features = featuresOf(candidate.program);
  return features.has("finalizers") || features.has("weak-references");
}

function collectionIn({ program: { steps }, failure: { difference } }: Failing) {
  const rounds = steps.slice(0, difference.step + 1).map(roundsOfCollection);
  return { atAll: Number(rounds.some(Boolean)), inStep: rounds[difference.step] ?? 0 };
}

const isCollection = (node: Node) =>
  node.kind === "call" && node.callee.kind === "attribute" && printExpression(node.callee) === "gc.collect";

/** A call counts once, or as often as the `range` of the comprehension that it stands in. */
function roundsOfCollection(step: Statement): number {
  let rounds = 0;
  walk(step, (node) => {
    if (isCollection(node)) rounds++;
    if (node.kind !== "comprehension" || !someNode(node.element, isCollection)) return true;
    const [, count = 0] =
      /^range\((\d+)\)$/.exec(node.clauses.map((it) => printExpression(it.iterable)).join()) ?? [];
    rounds += Number(count);
    return false;
  });
  return rounds;
}
