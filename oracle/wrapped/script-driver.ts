import type { Case } from "../../program/case.js";
import type { Conditions, Costs, Driver } from "../../program/driver.js";
import type { Execution } from "../../program/observation.js";
import { SETUP_TIMEOUT_SECONDS } from "../limits.js";
import { withRetry } from "../retry.js";
import { attempt, type RunScript, runSingly } from "./attempt.js";
import { Pace } from "./pace.js";
import type { ScriptRunner } from "./runner.js";
import { type WrappedCase, wrap } from "./wrap.js";

/** Among others, a case gets this long, and a few times what it should take. Alone it gets the timeout. */
const SHORT_DEADLINE_SECONDS = 0.5;
const SLACK = 4;
/** A target that cannot flush may run this much source before a buffer of 64 KiB fills and shows its progress. */
const UNSEEN_SIZE = 40_000;

/** Before a start, this share of its cost is spent waiting for more cases to join. */
const GATHERING_SHARE = 0.05;

export interface ScriptDriverOptions {
  readonly timeoutSeconds: number;
  /** How many scripts may run at once. */
  readonly processes: number;
  /** The most cases in a script. It changes no result. */
  readonly batchSize?: number | undefined;
}

/** A case that waits for a script. */
interface Job {
  readonly wrapped: WrappedCase;
  readonly conditions: Conditions;
  /** Jobs of one group get a new process to themselves. */
  readonly group: symbol | undefined;
  resolve(execution: Execution): void;
  reject(error: unknown): void;
}

/** Joins the cases that are waiting into scripts, as large as suits the target. */
export class ScriptDriver implements Driver {
  readonly #pace = new Pace();
  #waiting: Job[] = [];
  #processes = 0;
  #trustsHints = true;
  /** Watching the built-ins costs milliseconds a case, so it starts only once a script has changed them. */
  #hasBeenTainted = false;
  /** When the last script that anyone may join should end, if it is still running. */
  #dueAt = 0;
  #gathering: NodeJS.Timeout | undefined;

  constructor(
    private readonly runner: ScriptRunner,
    private readonly options: ScriptDriverOptions,
  ) {}

  get costs(): Costs {
    const pace = this.#pace;
    const startSeconds = pace.isKnown ? pace.startSeconds : 0;
    return { startSeconds, secondsPerCharacter: pace.secondsFor(1), batchSize: pace.batchSize };
  }

  run(cases: readonly Case[], conditions: Conditions = {}): Promise<Execution>[] {
    const group = conditions.together ? Symbol() : undefined;
    return cases.map(wrap).map((wrapped) =>
      withRetry(wrapped.cleanup !== undefined ? conditions : { ...conditions, alone: true }, (conditions) => {
        const job = { wrapped, conditions, group: conditions.alone ? Symbol() : group };
        this.#gather();
        return new Promise((resolve, reject) => this.#waiting.push({ ...job, resolve, reject }));
      }),
    );
  }

  close(): Promise<void> {
    return this.runner.close();
  }

  #gather(): void {
    const seconds = this.#pace.isKnown ? this.#pace.startSeconds * GATHERING_SHARE : 0;
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#startScripts();
    }, seconds * 1000);
  }

  #startScripts(): void {
    while (this.#processes < this.options.processes) {
      const jobs = this.#takeBatch();
      if (jobs.length === 0) return;
      this.#processes++;
      const seconds = this.#pace.startSeconds + this.#pace.secondsFor(this.#size(jobs));
      const dueAt = jobs[0]?.group ? undefined : performance.now() + 2 * seconds * 1000;
      this.#dueAt = dueAt ?? this.#dueAt;
      void this.#runBatch(jobs)
        .catch((error) => jobs.map((job) => job.reject(error)))
        .then(() => {
          this.#processes--;
          if (this.#dueAt === dueAt) this.#dueAt = 0;
          if (this.#size(this.#waiting) >= this.#pace.batchSize) this.#startScripts();
          else if (this.#waiting.length > 0) this.#gather();
        });
    }
  }

  #takeBatch(): Job[] {
    const group = this.#waiting.find((job) => job.group)?.group;
    if (group) {
      const members = this.#waiting.filter((job) => job.group === group);
      this.#waiting = this.#waiting.filter((job) => job.group !== group);
      return members;
    }
    const { batchSize: mostCases = Number.POSITIVE_INFINITY } = this.options;
    let room = this.#pace.batchSize;
    const end = this.#waiting.findIndex(({ wrapped }, index) => {
      room -= wrapped.size;
      return index > 0 && (room < 0 || index >= mostCases);
    });
    if (end >= 0) return this.#waiting.splice(0, end);
    // A little work is not worth another start, while a script that will soon end is running.
    const seconds = this.#pace.secondsFor(this.#size(this.#waiting));
    if (performance.now() > this.#dueAt || seconds >= this.#pace.startSeconds) return this.#waiting.splice(0);
    if (this.#waiting.length > 0) this.#gather();
    return [];
  }

  /** Gives whether the target took the script, as it is or one case at a time. */
  async #runBatch(jobs: readonly Job[]): Promise<boolean> {
    const [first] = jobs;
    if (first && jobs.length === 1) {
      const execution = await runSingly(this.#scriptRunner(jobs), first.wrapped);
      first.resolve(execution);
      return execution.halt === undefined;
    }

    const cases = jobs.map(({ wrapped }) => wrapped);
    const watchesBuiltIns = this.#hasBeenTainted && !first?.group;
    const { executions, refusal, suspect, isTainted, unclear } = await attempt(
      this.#scriptRunner(jobs),
      cases,
      { watchesBuiltIns },
    );
    if (refusal) return this.#runInParts(jobs, suspect && jobs[suspect.case]);
    if (isTainted && !watchesBuiltIns) {
      this.#hasBeenTainted = true;
      return this.#runBatch(jobs);
    }
    this.#pace.noteReached(this.#size(jobs.slice(0, executions.length)), executions.length < jobs.length);
    if (unclear.length > 0) {
      for (const job of jobs) await this.#runBatch([job]);
    } else {
      for (const [index, execution] of executions.entries()) jobs[index]?.resolve(execution);
      this.#waiting = [...jobs.slice(executions.length), ...this.#waiting];
    }
    return executions.length === jobs.length;
  }

  /** Either one case does not compile, or they are too many. */
  async #runInParts(jobs: readonly Job[], suspect: Job | undefined): Promise<boolean> {
    const first = suspect && this.#trustsHints ? [suspect] : jobs.slice(0, jobs.length >> 1);
    const tookFirst = await this.#runBatch(first);
    // A target that names lines in its warnings would have every case tried in turn.
    if (suspect && tookFirst) this.#trustsHints = false;
    const tookBoth = (await this.#runBatch(jobs.filter((job) => !first.includes(job)))) && tookFirst;
    if (tookBoth) this.#pace.noteTooLarge(this.#size(jobs));
    return tookBoth;
  }

  #scriptRunner(jobs: readonly Job[]): RunScript {
    const pace = this.#pace;
    const size = this.#size(jobs);
    const { timeoutSeconds } = this.options;
    const patienceOf = ({ conditions: { alone, seconds } }: Job) =>
      seconds ?? (alone ? timeoutSeconds : SHORT_DEADLINE_SECONDS);
    const patience = Math.max(...jobs.map(patienceOf));
    return async (script) => {
      // Giving up too soon costs a start, so waiting that long costs no more.
      const slackFor = (size: number) => SLACK * pace.secondsFor(size) + this.costs.startSeconds;
      const seconds = Math.min(timeoutSeconds, patience + slackFor(Math.min(size, UNSEEN_SIZE)));
      const setup = pace.isKnown ? SLACK * pace.startSeconds + slackFor(size) : SETUP_TIMEOUT_SECONDS;
      const start = performance.now();
      const outcome = await this.runner.run(script, {
        isolated: jobs[0]?.group !== undefined,
        seconds,
        secondsToStart: timeoutSeconds + setup,
      });
      if (!outcome.halt) pace.noteRun(size, (performance.now() - start) / 1000);
      return outcome;
    };
  }

  #size(jobs: readonly Job[]): number {
    return jobs.reduce((sum, { wrapped }) => sum + wrapped.size, 0);
  }
}
