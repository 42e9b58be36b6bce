import type { Program } from "../../program/syntax.js";
import { smallerPrograms } from "./candidates.js";
import type { Failure } from "./failure.js";

const DEFAULT_BUDGET = 2000;

export interface ShrinkOptions<F extends Failure> {
  /** How the program that is to be shrunk fails. */
  readonly failure: F;
  /** Runs a candidate on both sides, and gives nothing if they agree. No text is run twice. */
  run(candidate: Program): Promise<F | undefined>;
  /** The most calls of `run`. */
  readonly budget?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Shrunk<F extends Failure> {
  /** Its `line` fields mean nothing until it is printed again. */
  readonly program: Program;
  readonly failure: F;
  readonly runs: number;
  /** False if the budget or the signal stopped the search. */
  readonly complete: boolean;
}

export async function shrinkProgram<F extends Failure>(
  program: Program,
  options: ShrinkOptions<F>,
): Promise<Shrunk<F>> {
  const { run, budget = DEFAULT_BUDGET, signal } = options;
  let { failure } = options;
  let runs = 0;
  search: for (;;) {
    for (const candidate of smallerPrograms(program)) {
      if (runs >= budget || signal?.aborted) return { program, failure, runs, complete: false };
      runs++;
      const found = await run(candidate);
      if (found?.difference.signature === failure.difference.signature) {
        [program, failure] = [candidate, found];
        continue search;
      }
    }
    return { program, failure, runs, complete: true };
  }
}
