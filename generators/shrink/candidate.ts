import { pass } from "../../program/build.js";
import type { Block, Program } from "../../program/syntax.js";
import { rewrite } from "../../program/walk.js";
import { compiles } from "./compiles.js";
import { looksEndless } from "./endless.js";
import { orphanRemover } from "./orphans.js";
import { weightOf } from "./weight.js";

/** Returns a function that turns a proposal into a candidate, or gives nothing if it is not worth a run. */
export function candidateMakerFor(source: Program): (proposal: Program) => Program | undefined {
  const removeOrphans = orphanRemover(source);
  const weight = weightOf(source);
  const wasEndless = looksEndless(source);
  return (proposal) => {
    const candidate = proposal !== source && removeOrphans(proposal);
    if (!candidate || weightOf(candidate) >= weight) return undefined;
    const settled = settle(candidate);
    return compiles(settled) && (wasEndless || !looksEndless(settled)) ? settled : undefined;
  };
}

/** Leaves `pass` in each body that has nothing else, and nowhere else. */
function settle(program: Program): Program {
  const filled = (block: Block): Block => {
    const busy = block.filter(({ kind }) => kind !== "pass");
    if (busy.length === 0) return block.length === 1 ? block : [pass];
    return busy.length === block.length ? block : busy;
  };
  return rewrite(program, {
    statement(node) {
      if (node.kind === "try") {
        return {
          ...node,
          body: filled(node.body),
          handlers: node.handlers.map((each) => ({ ...each, body: filled(each.body) })),
        };
      }
      if (node.kind === "match")
        return { ...node, cases: node.cases.map((each) => ({ ...each, body: filled(each.body) })) };
      return "body" in node && filled(node.body) !== node.body ? { ...node, body: filled(node.body) } : node;
    },
  });
}
