// For what the runtime could not run or vary. Fresh runs of CPython never vary these things, so all that is left
// to go by is the form of CPython's own text.

import type { Observation, Varying } from "../../program/observation.js";
import type { Strictness } from "./comparison.js";
import { sortSetDisplays } from "./displays.js";
import { wordsOf } from "./pattern.js";
import { withoutUnsharedNames } from "./variation.js";

/**
 * What accounts for the whole difference between CPython's text and the target's, if anything does. `explicit` is
 * the runtime's text without the implicit names, or "". The target may not lack a name that is still in it.
 */
export function guessVarying(
  texts: readonly [ours: string, theirs: string],
  { error }: Observation,
  { privateDetails }: Strictness,
  explicit: string,
): Varying | undefined {
  const [ours, theirs] = texts;
  if (sortSetDisplays(ours) === sortSetDisplays(theirs)) return "the order of a set";
  if (error?.type === "RecursionError" && differInLengthOnly(ours, theirs)) return "the depth of recursion";
  const ownNames = listsImplicitNames(explicit) ? [] : wordsOf(explicit);
  const lacksOwnName = ownNames.some((name) => ours.includes(`'${name}'`) && !theirs.includes(`'${name}'`));
  const blank =
    !privateDetails && listsImplicitNames(ours) && !lacksOwnName ? withoutUnsharedNames(texts) : undefined;
  const isExplained = blank && sortSetDisplays(blank(ours)) === sortSetDisplays(blank(theirs));
  return isExplained ? "the implicit names of a namespace" : undefined;
}

export function listsImplicitNames(text: string): boolean {
  return (text.includes("'__module__'") && text.includes("'__doc__'")) || listsGlobals(text);
}

/** The runtime cannot vary the special names in `globals()`, since that is the very dictionary which it runs in. */
export function listsGlobals(text: string): boolean {
  return text.includes("'__name__'") && text.includes("'__builtins__'");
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
