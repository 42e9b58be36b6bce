import type { Case } from "../../program/case.js";
import type { Conditions, Costs, Driver } from "../../program/driver.js";
import type { Execution } from "../../program/observation.js";
import { SETUP_TIMEOUT_SECONDS } from "../limits.js";
import { withRetry } from "../retry.js";
import { attempt, type RunScript, runSingly } from "./attempt.js";
import { dropWithdrawn, isInSeries, type Job, JobQueue, sizeOf } from "./job-queue.js";
import { Pace } from "./pace.js";
import type { ScriptRunner } from "./runner.js";
import type { Place } from "./script.js";
import { wrap } from "./wrap.js";

/** Among others, a case gets this long, and a few times what it should take. Alone it gets the timeout. */
const SHORT_DEADLINE_SECONDS = 0.5;
const SLACK = 4;
/** A target that cannot flush may run this much source before a buffer of 64 KiB fills and shows its progress. */
const UNSEEN_SIZE = 40_000;

/** Before a start, this share of its cost is spent waiting for more cases to join. */
const GATHERING_SHARE = 0.05;

/** A target that names innocent lines would have every case tried in turn. */
const MOST_WRONG_HINTS = 3;

export interface ScriptDriverOptions {
  readonly timeoutSeconds: number;
  /** How many scripts may run at once. */
  readonly processes: number;
  /** The most cases in a script. It changes no case's result. */
  readonly batchSize?: number | undefined;
}

/** Joins the cases that are waiting into scripts, as large as suits the target. */
export class ScriptDriver implements Driver {
  readonly #pace = new Pace();
  readonly #queue = new JobQueue();
  #processes = 0;
  #wrongHintsInARow = 0;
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
        return new Promise((resolve, reject) => this.#queue.add({ ...job, resolve, reject }));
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
      const room = { size: this.#pace.batchSize, cases: this.options.batchSize ?? Number.POSITIVE_INFINITY };
      const jobs = this.#queue.take(room, (jobs) => this.#isWorthAStart(jobs));
      const [first] = jobs;
      if (!first) {
        if (!this.#queue.isEmpty) this.#gather();
        return;
      }
      this.#processes++;
      const seconds = this.#pace.startSeconds + this.#pace.secondsFor(sizeOf(jobs));
      const dueAt = first.group || isInSeries(first) ? undefined : performance.now() + 2 * seconds * 1000;
      this.#dueAt = dueAt ?? this.#dueAt;
      void this.#runBatch(jobs)
        .catch((error) => jobs.map((job) => job.reject(error)))
        .then(() => {
          this.#processes--;
          if (this.#dueAt === dueAt) this.#dueAt = 0;
          if (this.#queue.size >= this.#pace.batchSize) this.#startScripts();
          else if (!this.#queue.isEmpty) this.#gather();
        });
    }
  }

  /** A little work is not worth another start, while a script that will soon end is running. */
  #isWorthAStart(jobs: readonly Job[]): boolean {
    return performance.now() > this.#dueAt || this.#pace.secondsFor(sizeOf(jobs)) >= this.#pace.startSeconds;
  }

  /** Gives whether the target took the script, as it is or one case at a time. */
  async #runBatch(jobs: readonly Job[]): Promise<boolean> {
    const [first] = jobs;
    if (!first) return true;
    const wanted = dropWithdrawn(jobs);
    if (wanted.length < jobs.length) {
      await this.#runBatch(wanted);
      return false;
    }
    if (jobs.length === 1) {
      // A series follows a campaign, whose scripts the target has taken.
      const execution = await runSingly(this.#scriptRunner(jobs), first.wrapped, isInSeries(first));
      first.resolve(execution);
      return execution.halt === undefined;
    }

    const cases = jobs.map(({ wrapped }) => wrapped);
    const watchesBuiltIns = this.#hasBeenTainted && !first.group;
    const { executions, refusal, suspects, isTainted, unclear } = await attempt(
      this.#scriptRunner(jobs),
      cases,
      { watchesBuiltIns },
    );
    if (refusal)
      return isInSeries(first) ? this.#runFirstPart(jobs, suspects) : this.#runInParts(jobs, suspects);
    if (isTainted && !watchesBuiltIns) {
      this.#hasBeenTainted = true;
      return this.#runBatch(jobs);
    }
    if (!isInSeries(first))
      this.#pace.noteReached(sizeOf(jobs.slice(0, executions.length)), executions.length < jobs.length);
    if (unclear.length > 0) {
      for (const job of jobs) await this.#runBatch([job]);
    } else {
      for (const [index, execution] of executions.entries()) jobs[index]?.resolve(execution);
      this.#queue.putBack(jobs.slice(executions.length));
    }
    return executions.length === jobs.length;
  }

  /** Either some cases do not compile, or they are too many. */
  async #runInParts(jobs: readonly Job[], suspects: readonly Place[]): Promise<boolean> {
    const rest = new Set(jobs);
    const runPart = (part: readonly Job[]) => this.#runBatch(part.filter((job) => rest.delete(job)));
    let tookAll = true;
    for (const suspect of jobs.filter((_, index) => suspects.some((place) => place.case === index))) {
      if (this.#wrongHintsInARow >= MOST_WRONG_HINTS) break;
      const took = await runPart([suspect]);
      this.#wrongHintsInARow = took ? this.#wrongHintsInARow + 1 : 0;
      tookAll &&= took;
    }
    if (rest.size === jobs.length) tookAll = await runPart(jobs.slice(0, jobs.length >> 1));
    tookAll = (await runPart(jobs)) && tookAll;
    if (tookAll) this.#pace.noteTooLarge(sizeOf(jobs));
    return tookAll;
  }

  /** The search may well accept one of the first cases of a refused series, and then withdraws the others. */
  async #runFirstPart(jobs: readonly Job[], [suspect]: readonly Place[]): Promise<boolean> {
    const end = Math.max(1, suspect?.case ?? jobs.length >> 1);
    await this.#runBatch(jobs.slice(0, end));
    this.#queue.putBack(jobs.slice(end));
    return false;
  }

  #scriptRunner(jobs: readonly Job[]): RunScript {
    const pace = this.#pace;
    const size = sizeOf(jobs);
    const { timeoutSeconds } = this.options;
    const patienceOf = ({ conditions: { alone, seconds } }: Job) =>
      seconds ?? (alone ? timeoutSeconds : SHORT_DEADLINE_SECONDS);
    const patience = Math.max(...jobs.map(patienceOf));
    return async (script) => {
      // Giving up too soon costs a start, so waiting that long costs no more.
      const slackFor = (size: number) => SLACK * pace.secondsFor(size) + this.costs.startSeconds;
      const wanted = patience + slackFor(Math.min(size, UNSEEN_SIZE));
      // Whoever gives cases the whole timeout takes a hang among them as real.
      const isFinal = jobs.length > 1 && patience >= timeoutSeconds;
      const seconds = isFinal ? wanted : Math.min(timeoutSeconds, wanted);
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
}
