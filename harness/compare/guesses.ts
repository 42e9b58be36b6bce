// For a step that the runtime could not run. Fresh runs of CPython never vary these things, so all that is left
// to go by is the form of CPython's own text.

import type { Observation, Varying } from "../../program/observation.js";
import type { Strictness } from "./comparison.js";
import { sortSetDisplays } from "./displays.js";
import { withoutUnsharedNames } from "./variation.js";

/** What accounts for the whole difference between CPython's text and the target's, if anything does. */
export function guessVarying(
  texts: readonly [ours: string, theirs: string],
  { error }: Observation,
  { privateDetails }: Strictness,
): Varying | undefined {
  const [ours, theirs] = texts;
  if (sortSetDisplays(ours) === sortSetDisplays(theirs)) return "the order of a set";
  if (error?.type === "RecursionError" && differInLengthOnly(ours, theirs)) return "the depth of recursion";
  const listsNamespace = !privateDetails && ours.includes("'__module__'") && ours.includes("'__doc__'");
  const blank = listsNamespace ? withoutUnsharedNames(texts) : undefined;
  const isExplained = blank && sortSetDisplays(blank(ours)) === sortSetDisplays(blank(theirs));
  return isExplained ? "the implicit names of a namespace" : undefined;
}

/** Whether one output is the other with a stretch missing, after a start that they share. */
function differInLengthOnly(one: string, other: string): boolean {
  const [short = [], long = []] = [one, other]
    .map((text) => text.split("\n"))
    .sort((a, b) => a.length - b.length);
  const head = short.findIndex((line, index) => line !== long[index]);
  const rest = short.slice(head);
  return head > 1 && rest.every((line, index) => line === long.at(index - rest.length));
}
