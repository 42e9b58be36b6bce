import type { Execution, Observation, Varying } from "../program/observation.js";
import type { Program } from "../program/syntax.js";
import type { PythonBuild } from "../program/version.js";
import { LenientScript } from "./evaluator/lenient.js";
import { MOST_STEPS } from "./evaluator/script.js";
import { Choices, type Variation } from "./model/choices.js";
import { setLimits } from "./model/limits.js";
import { SHUFFLES } from "./model/reruns/orders.js";
import { thread } from "./model/thread.js";

export interface VariantOptions {
  /** The CPython to follow. */
  readonly python: PythonBuild;
  /** Whether CPython's private details are compared. If they are not, they are varied too. */
  readonly privateDetails: boolean;
  /** The work that one run may do, less that of steps which fill the stack. The step that goes past it is not varied, nor are those after it. */
  readonly mostSteps?: number | undefined;
}

const DEPTH: Varying = "the depth of recursion";

/** Orders need more: a round for each rotation, so that every element comes in every place. */
const ROUNDS: Partial<Record<Varying, number>> = {
  "an address": 8,
  "a hash": 8,
  "a size or an offset": 5,
  "the flags of a type": 2,
  "the internals of a built-in object": 2,
  "the implicit names of a namespace": 1,
  "the subclasses of a built-in type": 2,
  "the time of a collection": 1,
  [DEPTH]: 3,
};
const MOST_ROTATIONS = 64;

/** A program that does much work gets only the rounds that turn each choice one way and then the other. */
const FEWEST_ROUNDS = 2;

/** Whether the run that is under way has so far done nothing that a variant could do otherwise. */
export function isSettled(): boolean {
  return thread.choices.consulted.size === 0 && thread.overflows === 0;
}

/**
 * Runs a program with the usual choices, and then with others for each kind of choice that it made. It gives
 * nothing if the program is known to have made none. A step that the runtime cannot run is marked `skipped`.
 */
export function runVariants(program: Program, options: VariantOptions): Execution[] {
  const { python, privateDetails, mostSteps = MOST_STEPS } = options;
  let { length } = program.steps;
  const overflowing = new Set<number>();
  let work = 0;

  const run = (variation?: Variation): Execution => {
    const choices = new Choices(!privateDetails);
    const script = new LenientScript(program, python, { choices, mostSteps });
    const steps: Observation[] = [];
    for (const [index, statement] of program.steps.slice(0, length).entries()) {
      // A smaller stack is for the steps that ran out of it, and must not make others do so.
      choices.variation = variation?.what === DEPTH && !overflowing.has(index) ? undefined : variation;
      const { overflows, stepsLeft } = thread;
      steps.push(script.step(statement));
      work += stepsLeft - thread.stepsLeft;
      if (!variation && thread.overflows > overflows) overflowing.add(index);
      if (!variation && thread.stepsLeft < 0) length = Math.min(length, index);
      // Filling the stack is much work, and a few such steps would otherwise leave the next one unvaried.
      else if (overflowing.has(index)) setLimits(stepsLeft);
      if (script.hasExited) break;
    }
    return variation ? { steps, varied: variation.what } : { steps };
  };

  const usual = run();
  const { consulted, mostArranged } = thread.choices;
  if (overflowing.size > 0) consulted.add(DEPTH);
  if (consulted.size === 0 && !usual.steps.some((step) => step.skipped)) return [];

  const variations = [...consulted].flatMap((what) => {
    const length = ROUNDS[what] ?? SHUFFLES + Math.min(mostArranged, MOST_ROTATIONS);
    return Array.from({ length }, (_, round) => ({ what, round }));
  });
  const distinct = new Map([[JSON.stringify(usual.steps), usual]]);
  for (const variation of variations.sort((one, other) => one.round - other.round)) {
    if (variation.round >= FEWEST_ROUNDS && work > MOST_STEPS) break;
    const variant = run(variation);
    const key = JSON.stringify(variant.steps);
    if (!distinct.has(key)) distinct.set(key, variant);
  }
  return [...distinct.values()];
}
