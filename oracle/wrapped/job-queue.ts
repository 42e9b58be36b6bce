import type { Conditions } from "../../program/driver.js";
import { isRaised } from "../../program/flag.js";
import type { Execution } from "../../program/observation.js";
import type { WrappedCase } from "./wrap.js";

/** A case that waits for a script. */
export interface Job {
  readonly wrapped: WrappedCase;
  readonly conditions: Conditions;
  /** Jobs of one group get a new process to themselves. */
  readonly group: symbol | undefined;
  resolve(execution: Execution): void;
  reject(error: unknown): void;
}

/** The most that a script may hold. Its first job always fits. */
export interface Room {
  readonly size: number;
  readonly cases: number;
}

const WITHDRAWN: Execution = { steps: [], halt: { kind: "unsupported", reason: "the case was withdrawn" } };

/** The jobs that wait, and which of them may share a script. */
export class JobQueue {
  #jobs: Job[] = [];

  get isEmpty(): boolean {
    return this.#jobs.length === 0;
  }

  get size(): number {
    return sizeOf(this.#jobs);
  }

  add(job: Job): void {
    this.#jobs.push(job);
  }

  /** Takes back jobs that a script did not reach. A series waits its turn again, and is often withdrawn meanwhile. */
  putBack(jobs: readonly Job[]): void {
    this.#jobs = jobs.some(isInSeries) ? [...this.#jobs, ...jobs] : [...jobs, ...this.#jobs];
  }

  /** The jobs of the next script. A batch that others could still join is taken only if it is worth a start. */
  take(room: Room, isWorthAStart: (jobs: readonly Job[]) => boolean): Job[] {
    this.#jobs = dropWithdrawn(this.#jobs);
    const batch = this.#nextGroup() ?? this.#nextBatch(room, isWorthAStart);
    const taken = new Set(batch);
    this.#jobs = this.#jobs.filter((job) => !taken.has(job));
    return batch;
  }

  #nextGroup(): Job[] | undefined {
    const group = this.#jobs.find((job) => job.group)?.group;
    return group && this.#jobs.filter((job) => job.group === group);
  }

  #nextBatch(room: Room, isWorthAStart: (jobs: readonly Job[]) => boolean): Job[] {
    for (const series of new Set(this.#jobs.map((job) => job.conditions.series))) {
      const fellows = this.#jobs.filter((job) => job.conditions.series === series);
      const batch = fitting(fellows, room);
      if (series !== undefined || batch.length < fellows.length || isWorthAStart(batch)) return batch;
    }
    return [];
  }
}

/** Answers the jobs that have been withdrawn, and gives the others. */
export function dropWithdrawn(jobs: readonly Job[]): Job[] {
  return jobs.filter(({ conditions, resolve }) => {
    const isWithdrawn = isRaised(conditions.withdrawal);
    if (isWithdrawn) resolve(WITHDRAWN);
    return !isWithdrawn;
  });
}

export function isInSeries({ conditions }: Job): boolean {
  return conditions.series !== undefined;
}

export function sizeOf(jobs: readonly Job[]): number {
  return jobs.reduce((sum, { wrapped }) => sum + wrapped.size, 0);
}

function fitting(jobs: readonly Job[], room: Room): Job[] {
  let size = 0;
  const end = jobs.findIndex(({ wrapped }, index) => {
    size += wrapped.size;
    return index > 0 && (size > room.size || index >= room.cases);
  });
  return jobs.slice(0, end < 0 ? undefined : end);
}
