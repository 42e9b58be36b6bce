import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { Job, SLICES_PER_JOB } from "./job.js";
import { casesOf, type PlannedCase, type Recipe, type Slice } from "./plan.js";
import { type Compare, type Survey, survey } from "./survey.js";

/** A thread takes seconds of processor time to warm up, which a campaign shorter than this cannot repay. */
const LONG_CAMPAIGN = { casesPerCore: 100_000, seconds: 150 };

/** How long a campaign may go on. */
export interface Extent {
  readonly cases?: number;
  readonly seconds?: number;
}

/** Compares the cases of a campaign in parallel, and yields the surveys in the order of the cases. */
export class Surveyor {
  private readonly mostJobs: number;
  private jobs: Job[] = [];
  private slicesTaken = 0;
  private isClosed = false;

  constructor(
    private readonly judge: Judge,
    private readonly recipe: Recipe,
    { cases = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY }: Extent,
  ) {
    const { jobs: cores } = judge.options;
    const isLong = cases >= cores * LONG_CAMPAIGN.casesPerCore && seconds >= LONG_CAMPAIGN.seconds;
    // A job's thread and its oracle work side by side, and all but fill two cores.
    this.mostJobs = isLong ? cores : Math.ceil(cores / 2);
  }

  surveys(slices: Iterable<Slice>): AsyncGenerator<Survey> {
    const { testsRuntime, options } = this.judge;
    if (testsRuntime) return inOrder(slices, this.mostJobs * SLICES_PER_JOB, (slice) => this.inJob(slice));
    // Beside another implementation, making cases costs next to nothing, and one thread keeps all busy.
    // Each case is a survey of its own, so that a slow target shows progress and stops on time.
    return inOrder(this.singleCases(slices), options.jobs * SLICES_PER_JOB, (one) =>
      survey([one], this.compare),
    );
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.jobs.map((job) => job.close()));
  }

  private async inJob(slice: Slice): Promise<Survey> {
    // The judge is ready at once, and is all that a campaign of one slice needs.
    const surveyed = this.slicesTaken++ === 0 ? undefined : await this.leastBusyJob().survey(slice);
    if (surveyed) return surveyed;
    if (this.isClosed) throw new Error("The campaign has ended.");
    // The judge runs each case apart, so if a job went down, it can tell which case is to blame.
    return survey(casesOf(this.recipe, slice), this.compare);
  }

  private *singleCases(slices: Iterable<Slice>): Generator<PlannedCase> {
    for (const slice of slices) yield* casesOf(this.recipe, slice);
  }

  private readonly compare: Compare = (testCase, coverage) => this.judge.compare(testCase, { coverage });

  private leastBusyJob(): Job {
    this.jobs = this.jobs.filter(({ isAlive }) => isAlive).sort((one, other) => one.load - other.load);
    const [leastBusy] = this.jobs;
    // A new thread must load and warm up the runtime, which pays only once the others have their fill.
    const needsHelp = leastBusy && leastBusy.load >= SLICES_PER_JOB && this.jobs.length < this.mostJobs;
    if (leastBusy && !needsHelp) return leastBusy;
    const job = new Job(this.judge.options, this.recipe);
    this.jobs.push(job);
    return job;
  }
}
