import type { Judge } from "../judge/judge.js";
import type { BatchResult } from "../worker/batch.js";
import { MOST_NEIGHBOURS, type Slice } from "./plan.js";

/** A target that crashes among other cases may do so in every other one. */
const MOST_CRASH_SITES = 5;

/** The campaign's own scripts are as long as suits the target's speed, which may be too short for such a fault. */
const LAST_CASES = 100;

/** Only a driver that makes scripts does. */
export function sharesProcesses({ costs }: Judge): boolean {
  return costs.batchSize !== undefined;
}

/** Chooses the cases of a campaign that are to run again in one process, for faults that need earlier cases. */
export class Stretches {
  readonly #crashSites: number[] = [];
  /** These would end the process early, or hold it up. */
  readonly #unfit = new Set<number>();
  readonly #searched: Slice[] = [];

  get hasCrashSites(): boolean {
    return this.#crashSites.length > 0;
  }

  add({ crashSites, unfinished }: BatchResult, slice: Slice): void {
    this.#crashSites.push(...crashSites);
    this.#crashSites.sort((one, other) => one - other).splice(MOST_CRASH_SITES);
    for (const run of unfinished) this.#unfit.add(run);
    this.#searched.push(slice);
  }

  /** The runs of each stretch. One leads up to each crash, and one to the end of the campaign. */
  list(judge: Judge): number[][] {
    if (!sharesProcesses(judge)) return [];
    const { batchSize = Number.POSITIVE_INFINITY } = judge.options;
    const last = this.#searched.reduce((last, { to }) => Math.max(last, to), 0);
    const all = [
      ...this.#crashSites.map((run) => this.#upTo(run, Math.min(MOST_NEIGHBOURS, batchSize))),
      this.#upTo(last, Math.min(LAST_CASES, batchSize)),
    ];
    // In a short campaign they all start at its first case, and the longest holds the others.
    return all.filter((runs, at) => runs.length > 1 && runs[0] !== all[at + 1]?.[0]);
  }

  #upTo(last: number, length: number): number[] {
    const isSearched = (run: number) => this.#searched.some(({ from, to }) => from < run && run <= to);
    const runs = Array.from({ length }, (_, index) => last - length + index + 1);
    return runs.filter((run) => isSearched(run) && !this.#unfit.has(run));
  }
}
