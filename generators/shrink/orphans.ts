import type { Expression, Program, Statement } from "../../program/syntax.js";
import { forEachChild, isStatement, type Node, rewrite, someNode } from "../../program/walk.js";
import { globalsOf, unboundNames } from "./tree/scope.js";
import { nodesOf } from "./tree/sites.js";
import { substitute } from "./tree/substitute.js";

const ORPHAN: Expression = { kind: "opaqueExpression", construct: "orphan", source: "" };

/**
 * Returns a function that removes from a candidate whatever refers to a name that `source` bound and the
 * candidate does not, and so on in turn. It gives nothing if that would take the last step.
 */
export function orphanRemover(source: Program): (candidate: Program) => Program | undefined {
  // A hot loop rebinds `print` only for a while.
  const alreadyUnbound = unboundNames(source).add("print");
  const used = new Set(nodesOf(source, "name").map(({ name }) => name));
  return function removeOrphans(candidate) {
    const orphans = [...unboundNames(candidate)].filter(
      (name) => used.has(name) && !alreadyUnbound.has(name),
    );
    if (orphans.length === 0) return candidate;
    const bound = globalsOf(candidate);
    const isReadTooEarly = orphans.some((name) => bound.has(name));
    const steps = substitute(candidate.steps, new Map(orphans.map((name) => [name, ORPHAN])));
    const last = steps.at(-1);
    if (isReadTooEarly || !last || !someNode(steps, isOrphan) || pruned(last).length === 0) return undefined;
    return removeOrphans(rewrite({ steps }, { statement: pruned }));
  };
}

function isOrphan(node: Node): boolean {
  return node === ORPHAN;
}

/** A definition survives the loss of a base, a metaclass or a decorator. Any other statement goes. */
function pruned(statement: Statement): Statement[] {
  const isSound = (expression: Expression) => !someNode(expression, isOrphan);
  let kept = statement;
  if (kept.kind === "class" || kept.kind === "function")
    kept = { ...kept, decorators: kept.decorators.filter(isSound) };
  if (kept.kind === "class") {
    kept = {
      ...kept,
      bases: kept.bases.filter(isSound),
      keywords: kept.keywords.filter(({ value }) => isSound(value)),
    };
  }
  let isKept = true;
  forEachChild(kept, (child) => {
    isKept &&= isStatement(child) || isSound(child);
  });
  return isKept ? [kept] : [];
}
