import { boundNames } from "../../program/bindings.js";
import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { type Failure, isNarrowingOf, outcomesOf } from "./failure.js";
import { type Attempt, attemptsFrom, START } from "./schedule.js";
import { unshared } from "./tree/edit.js";

const DEFAULT_BUDGET = 2000;

/** What must be true of a candidate on CPython for it to be accepted, so that others need not be run on the target. */
export interface Outlook {
  /** The type of exception that its last step raises, or null for none. */
  readonly raising?: string | null;
}

interface ShrinkOptions<F extends Failure> {
  /** How the program that is to be shrunk fails. */
  readonly failure: F;
  /** Runs a candidate on both sides, and gives nothing if they agree. No verdict that was used is asked for again. */
  run(candidate: Program, outlook: Outlook): Promise<F | undefined>;
  /**
   * How many candidates to run at once, where starting a run is what costs. They are still accepted in their
   * order, so this changes nothing in the result. `rejected` counts those since the last that was accepted.
   */
  lookahead?(best: Program, rejected: number): number;
  /** Hears that no run which is under way is needed any longer. */
  withdraw?(): void;
  /** Ends the search at a program that is as small as it needs to be. */
  isEnough?(program: Program, failure: F): boolean;
  /** The most verdicts to use. */
  readonly budget?: number | undefined;
  /** Ends the search at once, without waiting for a run that is under way. */
  readonly signal?: AbortSignal | undefined;
}

interface Shrunk<F extends Failure> {
  /** The simplest program found. It has no lines until it is printed. */
  readonly program: Program;
  /** How that program fails. */
  readonly failure: F;
  /** How many verdicts were used. */
  readonly runs: number;
  /** False if the search stopped early. */
  readonly complete: boolean;
}

export function shrinkProgram<F extends Failure>(
  program: Program,
  options: ShrinkOptions<F>,
): Promise<Shrunk<F>> {
  return new Search(unshared(program), options).run();
}

/** Thrown to unwind a search that may make no more runs. */
class Stopped {}

class Search<F extends Failure> {
  private failure: F;
  private place = START;
  private readonly verdicts = new Map<string, Promise<F | undefined>>();
  /** The keys whose verdicts have counted towards the budget. */
  private readonly used = new Set<string>();
  private usedForBest = 0;

  constructor(
    private best: Program,
    private readonly options: ShrinkOptions<F>,
  ) {
    this.failure = options.failure;
  }

  async run(): Promise<Shrunk<F>> {
    let complete = false;
    try {
      while (!complete && !this.options.isEnough?.(this.best, this.failure))
        complete = !(await this.improve());
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return { program: this.best, failure: this.failure, runs: this.used.size, complete };
  }

  /** Takes the first candidate that is accepted, and gives whether there was one. */
  private async improve(): Promise<boolean> {
    const attempts = attemptsFrom(this.place, this.best, this.failure);
    for (let ahead = this.start(attempts); ahead.length > 0; ahead = this.start(attempts)) {
      try {
        for (const [key, attempt] of ahead)
          if (this.consider(attempt, await this.verdictOn(key))) return true;
      } finally {
        const unused = ahead.filter(([key]) => !this.used.has(key));
        for (const [key] of unused) this.verdicts.delete(key);
        if (unused.length > 0) this.options.withdraw?.();
      }
    }
    return false;
  }

  /** Takes the next attempts, and starts to run those that are new. A key is the outlook and text of one. */
  private start(attempts: Iterator<Attempt>): [key: string, attempt: Attempt][] {
    const { run, lookahead, budget = DEFAULT_BUDGET, signal } = this.options;
    const ahead: [string, Attempt][] = [];
    const width = Math.min(
      lookahead?.(this.best, this.used.size - this.usedForBest) ?? 1,
      budget - this.used.size,
    );
    do {
      const { done, value: attempt } = attempts.next();
      if (done) break;
      const outlook = this.outlookFor(attempt);
      const key = `${outlook.raising}\n${printProgram(attempt.candidate)}`;
      ahead.push([key, attempt]);
      if (this.verdicts.has(key)) {
        // It may well be accepted, and then the rest would have run for nothing.
        if (ahead.length === 1) break;
      } else if (width > 0 && !signal?.aborted) {
        const verdict = run(attempt.candidate, outlook);
        // A rejection is thrown when its turn comes, if that ever does.
        verdict.catch(() => {});
        this.verdicts.set(key, verdict);
      }
    } while (ahead.length < width);
    return ahead;
  }

  private outlookFor({ match }: Attempt): Outlook {
    if (match === isNarrowingOf || !differsLast(this.best, this.failure)) return {};
    const [expected, actual] = outcomesOf(this.failure);
    const raising = expected?.error?.type ?? null;
    // Where both sides raise alike, the exception is no part of the fault. A class of the case's own may be renamed.
    const isPart = raising === null || (raising !== actual?.error?.type && raising.endsWith("Error"));
    return isPart && !boundNames(this.best.steps).has(raising ?? "") ? { raising } : {};
  }

  private verdictOn(key: string): Promise<F | undefined> {
    const { budget = DEFAULT_BUDGET, signal } = this.options;
    const verdict = this.verdicts.get(key);
    if (!verdict || (!this.used.has(key) && this.used.size >= budget)) throw new Stopped();
    this.used.add(key);
    return stoppedBy(signal, verdict);
  }

  /** The one place that decides whether a candidate becomes the best. */
  private consider({ candidate, match, next }: Attempt, found: F | undefined): boolean {
    if (!found || !match(found, this.failure)) return false;
    // An earlier step that starts to differ is another difference, unless it was a part of the last step.
    const hasMoved = differsLast(this.best, this.failure) && !differsLast(candidate, found);
    if (hasMoved && match !== isNarrowingOf) return false;
    this.best = unshared(candidate);
    this.failure = found;
    this.place = next;
    this.usedForBest = this.used.size;
    return true;
  }
}

function differsLast({ steps }: Program, { verdict, difference }: Failure): boolean {
  return verdict === "differ" && difference.step === steps.length - 1;
}

function stoppedBy<Result>(signal: AbortSignal | undefined, work: Promise<Result>): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Stopped());
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
