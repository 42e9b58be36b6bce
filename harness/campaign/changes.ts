import type { ChangedRun } from "../worker/changed-runs.js";
import type { BaselineSummary, ChangeCount } from "./result.js";

/** Counts how a target has changed since its baseline. It takes changes in the order of their runs. */
export class Changes {
  readonly #cases = { fixed: 0, changed: 0 };
  readonly #regressed = new Set<number>();
  readonly #kinds = new Map<string, ChangeCount>();
  /** The last run that each count has heard of, since a case counts once. */
  readonly #lastRuns = new Map<string, number>();

  add({ run, change, operation, step }: ChangedRun): void {
    if (change === "regressed") {
      this.addRegressed(run);
      return;
    }
    if (this.#isNewCase(change, run)) this.#cases[change]++;
    const key = `${change} ${operation}`;
    if (!this.#isNewCase(key, run)) return;
    const kind = this.#kinds.get(key) ?? { change, operation, count: 0, firstRun: run, step };
    this.#kinds.set(key, { ...kind, count: kind.count + 1 });
  }

  /** These may come in any order. */
  addRegressed(run: number): void {
    this.#regressed.add(run);
  }

  summary(): Omit<BaselineSummary, "name" | "version" | "runs"> {
    const changes = [...this.#kinds.values()].sort((a, b) => b.count - a.count);
    return { regressed: this.#regressed.size, ...this.#cases, changes };
  }

  #isNewCase(key: string, run: number): boolean {
    const isNew = this.#lastRuns.get(key) !== run;
    this.#lastRuns.set(key, run);
    return isNew;
  }
}
