import { pass } from "../../program/build.js";
import type { Block, Program } from "../../program/syntax.js";
import { rewrite } from "../../program/walk.js";
import { compiles } from "./compiles.js";
import { looksEndless } from "./endless.js";
import { orphanRemover } from "./orphans.js";
import {
  chainBases,
  mergeClassWithBase,
  replaceBuiltInBases,
  replaceClassWithBase,
  replaceClassWithInstance,
  replaceClassWithPeer,
  replaceImportedBases,
  skipBase,
  writeClassStatement,
} from "./passes/classes.js";
import { inlineCalls, inlineHelpers, inlineInitialisers, inlineVariables } from "./passes/inline.js";
import {
  moveAssignmentIntoClass,
  moveMemberToBase,
  replaceDeletionWithAssignment,
  replaceMembersWithPlainer,
} from "./passes/members.js";
import { narrowLastStep } from "./passes/narrow.js";
import { removeConstructors, removeParameters, useUsualParameters } from "./passes/parameters.js";
import {
  removeActions,
  removeBasesAndMetaclasses,
  removeItems,
  removeMembers,
  removeNestedStatements,
  removeOptionalParts,
  removeSteps,
  removeTrailingSteps,
  removeUnneededSteps,
} from "./passes/remove.js";
import { moveItemIntoDict, respell, rollRepeatsIntoLoop } from "./passes/respell.js";
import { liftDefinitions, unwrapStatements } from "./passes/unwrap.js";
import {
  bypassHelpers,
  replaceHelpersWithTests,
  replaceValuesWithNumbers,
  replaceValuesWithOperands,
  replaceWordsWithPlainer,
} from "./passes/values.js";
import { unshared } from "./tree/edit.js";
import { weightOf } from "./weight.js";

/**
 * A pass only proposes. It may propose what is heavier, does not compile or uses a name that it removed:
 * `vetterFor` sees to all that. It must propose finitely many candidates in a fixed order, the boldest
 * first, and must not move a module or a built-in function to where the program could change it.
 */
export type Pass = (program: Program) => Iterable<Program>;

export const BULK_REMOVALS: readonly Pass[] = [
  narrowLastStep,
  removeUnneededSteps,
  removeActions,
  removeUnneededSteps,
  removeMembers,
  removeUnneededSteps,
];

/** The earlier the stage, the more one run of it removes. */
export const STAGES: readonly (readonly Pass[])[] = [
  [narrowLastStep, bypassHelpers, removeUnneededSteps, removeMembers, removeBasesAndMetaclasses, removeSteps],
  [
    replaceClassWithBase,
    skipBase,
    removeConstructors,
    removeNestedStatements,
    unwrapStatements,
    inlineHelpers,
    inlineCalls,
    replaceHelpersWithTests,
    mergeClassWithBase,
    removeItems,
  ],
  [
    liftDefinitions,
    moveItemIntoDict,
    writeClassStatement,
    moveAssignmentIntoClass,
    respell,
    rollRepeatsIntoLoop,
    replaceMembersWithPlainer,
    replaceValuesWithNumbers,
    replaceValuesWithOperands,
    inlineVariables,
    inlineInitialisers,
    useUsualParameters,
    removeParameters,
    removeOptionalParts,
    replaceClassWithPeer,
    replaceClassWithInstance,
    replaceImportedBases,
    replaceBuiltInBases,
    chainBases,
    replaceDeletionWithAssignment,
    moveMemberToBase,
    replaceWordsWithPlainer,
  ],
];

/** Programs that are strictly simpler than `program`, the boldest first. */
export function* smallerPrograms(program: Program): Iterable<Program> {
  const source = unshared(program);
  const vet = vetterFor(source);
  for (const propose of [removeTrailingSteps, ...new Set(STAGES.flat())]) {
    for (const proposal of propose(source)) {
      const candidate = vet(proposal);
      if (candidate) yield candidate;
    }
  }
}

/** Returns a function that turns a proposal into a candidate, or gives nothing if it is not worth a run. */
export function vetterFor(source: Program): (proposal: Program) => Program | undefined {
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
      return "body" in node && filled(node.body) !== node.body ? { ...node, body: filled(node.body) } : node;
    },
  });
}
