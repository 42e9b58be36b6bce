import { ranOutOfMemory } from "../../program/observation.js";
import { partings } from "../compare/compare.js";
import type { Selection } from "./selection.js";
import type { Run } from "./sides.js";

/**
 * A step that crashes, hangs or fills memory would do so again in every round that judges a difference before it.
 * So those rounds stop short of it.
 */
export class CostlyStep {
  /** Indexes in the whole case: the step, and the last one before it that seemed to differ. */
  #seen: { step: number; lastDifference: number } | undefined;

  partToRun(selection: Selection, reached: number): Selection {
    if (!this.#seen || reached > this.#seen.lastDifference) return selection;
    const end = selection.positionFrom(this.#seen.step);
    return end > selection.positionFrom(reached) ? selection.upTo(end) : selection;
  }

  note({ kept, case: { program } }: Selection, { expected, actual, before }: Run): void {
    const full = actual.steps.findIndex(ranOutOfMemory);
    const position = full < 0 && actual.halt ? actual.steps.length : full;
    const step = kept[position];
    // Against a baseline, old differences cost no rounds.
    if (step === undefined || before) return;
    const earlier = partings(program, expected, actual, { strictness: LOOSE, variants: [] }).slice(
      0,
      position,
    );
    this.#seen = { step, lastDifference: kept[earlier.findLastIndex(Boolean)] ?? -1 };
  }
}

/** A wrong guess costs only time. */
const LOOSE = { messages: false, privateDetails: false };
