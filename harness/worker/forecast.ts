import { ranOutOfMemory } from "../../program/observation.js";
import { partings } from "../compare/compare.js";
import type { Strictness } from "../compare/comparison.js";
import type { Selection } from "./selection.js";
import type { Run } from "./sides.js";

/** A step that seemed to differ when it last ran. */
interface Suspect {
  /** Its index in the whole case. */
  readonly step: number;
  /** It crashed, hung or filled memory. */
  readonly isCostly: boolean;
}

/**
 * A round is judged only as far as its first difference, so whatever runs after that is wasted. Earlier rounds show
 * where the difference is likely to be. A wrong guess costs only one more round.
 */
export class Forecast {
  #suspects: readonly Suspect[] = [];

  constructor(private readonly strictness: Strictness) {}

  /** Steps of the whole case before the index `reached` have been judged. */
  partToRun(selection: Selection, reached: number): Selection {
    const { kept } = selection;
    const [first, second] = this.#suspects.filter(({ step }) => step >= reached && kept.includes(step));
    // The first may only have followed from the step that was taken out.
    const last = second?.isCostly ? first : second;
    return last && last.step !== kept.at(-1) ? selection.upTo(kept.indexOf(last.step) + 1) : selection;
  }

  note({ kept, case: { program } }: Selection, { expected, actual, before }: Run): void {
    // Against a baseline, old differences cost no rounds.
    if (before) return;
    const parted = partings(program, expected, actual, { strictness: this.strictness, variants: [] });
    const begun = kept.slice(0, actual.steps.length + (actual.halt ? 1 : 0));
    const seen = begun.flatMap((step, at) => {
      const isCostly = at === actual.steps.length || ranOutOfMemory(actual.steps[at]);
      return isCostly || parted[at] ? { step, isCostly } : [];
    });
    this.#suspects = [...seen, ...this.#suspects.filter(({ step }) => step > (begun.at(-1) ?? -1))];
  }
}
