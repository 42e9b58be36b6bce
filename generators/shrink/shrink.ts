import type { Program } from "../../program/syntax.js";
import { smallerPrograms } from "./candidates.js";

const DEFAULT_BUDGET = 2000;

export interface ShrinkOptions {
  /** Whether the candidate still shows the difference. It is asked at most once about any one text. */
  holds(candidate: Program): Promise<boolean>;
  /** The most calls of `holds`. */
  readonly budget?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Shrunk {
  /** The simplest program found that holds. Its `line` fields mean nothing until it is printed again. */
  readonly program: Program;
  readonly runs: number;
  /** False if the budget or the signal stopped the search. */
  readonly complete: boolean;
}

/** Shrinks a program that is known to hold. */
export async function shrinkProgram(program: Program, options: ShrinkOptions): Promise<Shrunk> {
  const { holds, budget = DEFAULT_BUDGET, signal } = options;
  let runs = 0;
  search: for (;;) {
    for (const candidate of smallerPrograms(program)) {
      if (runs >= budget || signal?.aborted) return { program, runs, complete: false };
      runs++;
      if (await holds(candidate)) {
        program = candidate;
        continue search;
      }
    }
    return { program, runs, complete: true };
  }
}
