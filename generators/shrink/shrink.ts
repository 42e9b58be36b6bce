import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { BULK_REMOVALS, type Pass, STAGES } from "./candidates.js";
import { type Failure, isIdenticalFailure, isNarrowingOf, isSameFailure, type Match } from "./failure.js";
import { narrowLastStep } from "./passes/narrow.js";
import { removeTrailingSteps } from "./passes/remove.js";
import { separateDefinitions } from "./tidy/names.js";
import { TIDYINGS, type Tidying } from "./tidy/tidy.js";
import { unshared } from "./tree/edit.js";
import { vetterFor } from "./vet.js";
import { weightOf } from "./weight.js";

const DEFAULT_BUDGET = 2000;

/** A stage that leaves less than this share of the weight has probably made work for the cheaper ones. */
const WORTH_STARTING_AGAIN = 0.6;

interface ShrinkOptions<F extends Failure> {
  /** How the program that is to be shrunk fails. */
  readonly failure: F;
  /** Runs a candidate on both sides, and gives nothing if they agree. No text is run twice. */
  run(candidate: Program): Promise<F | undefined>;
  /** The most calls of `run`. */
  readonly budget?: number | undefined;
  /** Ends the search at once, without waiting for a run that is under way. */
  readonly signal?: AbortSignal | undefined;
}

interface Shrunk<F extends Failure> {
  /** The simplest program found. It has no lines until it is printed. */
  readonly program: Program;
  /** How that program fails. */
  readonly failure: F;
  readonly runs: number;
  /** False if the budget or the signal stopped the search. */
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
  private runs = 0;
  private readonly verdicts = new Map<string, F | undefined>();

  constructor(
    private best: Program,
    private readonly options: ShrinkOptions<F>,
  ) {
    this.failure = options.failure;
    this.verdicts.set(printProgram(best), options.failure);
  }

  async run(): Promise<Shrunk<F>> {
    let complete = true;
    try {
      await this.cutAfterDifference();
      await this.tidy(separateDefinitions);
      await this.reduce();
      for (const tidying of TIDYINGS) await this.tidy(tidying);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      complete = false;
    }
    return { program: this.best, failure: this.failure, runs: this.runs, complete };
  }

  private async reduce(): Promise<void> {
    // A long program holds the makings of many bugs, and a removal can uncover one with the same signature.
    // So most of it goes while the differing step must not change at all.
    for (const pass of BULK_REMOVALS) await this.exhaust(pass, isIdenticalFailure);
    for (let before: Program | undefined; before !== this.best; ) {
      before = this.best;
      // A target that dies may not say where, so the step that matters need not be the last.
      if (this.failure.verdict !== "differ") await this.exhaust(removeTrailingSteps, isSameFailure);
      for (const stage of STAGES) {
        const weight = weightOf(this.best);
        for (const pass of stage) await this.exhaust(pass, isSameFailure);
        if (weightOf(this.best) < weight * WORTH_STARTING_AGAIN) break;
      }
    }
  }

  /** After a success a pass goes on from where it was, since what failed before would mostly fail again. */
  private async exhaust(pass: Pass, match: Match): Promise<void> {
    const isNarrowing = pass === narrowLastStep;
    let position = 0;
    for (let source: Program | undefined; source !== this.best; ) {
      source = this.best;
      const vet = vetterFor(source);
      let index = 0;
      for (const proposal of pass(source)) {
        if (index++ < position) continue;
        const candidate = vet(proposal);
        if (candidate && (await this.consider(candidate, isNarrowing ? isNarrowingOf : match))) break;
        position++;
      }
      if (isNarrowing) position = 0;
    }
  }

  private async tidy(tidying: Tidying): Promise<void> {
    for (const candidate of tidying(this.best)) if (await this.consider(candidate, isSameFailure)) return;
  }

  /** The one place that decides whether a candidate becomes the best. */
  private async consider(candidate: Program, match: Match): Promise<boolean> {
    const found = await this.verdictOn(candidate);
    if (!found || !match(found, this.failure)) return false;
    // An earlier step that starts to differ is another difference, unless it was a part of the last step.
    const hasMoved = differsLast(this.best, this.failure) && !differsLast(candidate, found);
    if (hasMoved && match !== isNarrowingOf) return false;
    this.best = unshared(candidate);
    this.failure = found;
    await this.cutAfterDifference();
    return true;
  }

  private async cutAfterDifference(): Promise<void> {
    const steps = this.best.steps.slice(0, this.failure.difference.step + 1);
    if (steps.length < this.best.steps.length) await this.consider({ steps }, isSameFailure);
  }

  private async verdictOn(candidate: Program): Promise<F | undefined> {
    const text = printProgram(candidate);
    if (!this.verdicts.has(text)) {
      const { run, budget = DEFAULT_BUDGET, signal } = this.options;
      if (this.runs >= budget || signal?.aborted) throw new Stopped();
      this.runs++;
      this.verdicts.set(text, await stoppedBy(signal, run(candidate)));
    }
    return this.verdicts.get(text);
  }
}

function differsLast({ steps }: Program, { verdict, difference }: Failure): boolean {
  return verdict === "differ" && difference.step === steps.length - 1;
}

function stoppedBy<Result>(signal: AbortSignal | undefined, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Stopped());
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}
