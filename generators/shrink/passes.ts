import type { Program } from "../../program/syntax.js";
import { candidateMakerFor } from "./candidate.js";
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
import { callDirectly, shortenLoops } from "./passes/loops.js";
import {
  moveAssignmentIntoClass,
  moveMemberToBase,
  replaceDeletionWithAssignment,
  replaceMembersWithPlainer,
} from "./passes/members.js";
import { narrowLastStep } from "./passes/narrow.js";
import { removeConstructors, removeParameters, useUsualParameters } from "./passes/parameters.js";
import { narrowSubjects, simplifyPatterns } from "./passes/patterns.js";
import {
  removeActions,
  removeBasesAndMetaclasses,
  removeItems,
  removeMembers,
  removeNestedStatements,
  removeOptionalParts,
  removeSteps,
  removeTrailingSteps,
  removeTypeParameters,
  removeUnneededSteps,
} from "./passes/remove.js";
import { moveItemIntoDict, respell, rollRepeatsIntoLoop } from "./passes/respell.js";
import { resumeByIteration, simplifySuspensions } from "./passes/suspension.js";
import { liftDefinitions, unwrapStatements } from "./passes/unwrap.js";
import {
  bypassHelpers,
  replaceHelpersWithTests,
  replaceValuesWithNumbers,
  replaceValuesWithOperands,
  replaceWordsWithPlainer,
} from "./passes/values.js";
import { unshared } from "./tree/edit.js";

/**
 * A pass only proposes. It may propose what is heavier, does not compile or uses a name that it removed:
 * `candidateMakerFor` sees to all that. It must propose finitely many candidates in a fixed order, the boldest
 * first, and must not move a module or a built-in function to where the program could change it.
 */
export type Pass = (program: Program) => Iterable<Program>;

export const BULK_REMOVALS: readonly Pass[] = [
  removeUnneededSteps,
  narrowLastStep,
  removeUnneededSteps,
  removeActions,
  removeUnneededSteps,
  removeMembers,
  removeUnneededSteps,
];

/** The earlier the stage, the more one run of it removes. */
export const STAGES: readonly (readonly Pass[])[] = [
  [
    shortenLoops,
    callDirectly,
    narrowLastStep,
    bypassHelpers,
    removeUnneededSteps,
    removeMembers,
    removeBasesAndMetaclasses,
    removeSteps,
  ],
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
    narrowSubjects,
    simplifyPatterns,
  ],
  [
    liftDefinitions,
    simplifySuspensions,
    resumeByIteration,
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
    removeTypeParameters,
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
  const makeCandidate = candidateMakerFor(source);
  for (const propose of [removeTrailingSteps, ...new Set(STAGES.flat())]) {
    for (const proposal of propose(source)) {
      const candidate = makeCandidate(proposal);
      if (candidate) yield candidate;
    }
  }
}
