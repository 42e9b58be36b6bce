import { isRaised, newFlag, sharedCounter } from "../../program/flag.js";
import { unlessAborted } from "../abort.js";
import type { CampaignRecord } from "../corpus/campaign-records.js";
import type { Judge } from "../judge/judge.js";
import type { SharedHalt } from "../worker/shared-halt.js";
import { Changes } from "./changes.js";
import { type Recipe, slicesOf, WHOLE } from "./plan.js";
import type { Together } from "./result.js";
import type { CampaignOptions } from "./run.js";
import { runBatches } from "./scheduler.js";
import { Stretches, sharesProcesses } from "./stretches.js";
import { Symptoms } from "./symptoms.js";
import { addTally, emptyTally } from "./tally.js";
import type { TimeLimit } from "./time-limit.js";

/** From here on, one more worker gains more time than V8 takes to warm it up. */
const LONG_CAMPAIGN = { runs: 20_000, seconds: 30 };

/** Judges the cases of a campaign, and keeps only their sums and symptoms. */
export class Search {
  readonly tally = emptyTally();
  readonly symptoms = new Symptoms();
  readonly changes = new Changes();
  readonly progress = { runs: 0, failures: 0 };
  /** Absent if there was no time for it, or the target gives each case a fresh start. */
  together: Together | undefined;
  readonly #stretches = new Stretches();

  constructor(
    private readonly judge: Judge,
    private readonly recipe: Recipe,
    private readonly time: TimeLimit,
    private readonly options: CampaignOptions,
  ) {}

  async run(): Promise<void> {
    await this.#judgeCases();
    await this.#runTogether(this.#stretches.list(this.judge));
  }

  async #judgeCases(): Promise<void> {
    const { judge, recipe, time, options, progress } = this;
    const { runs, shard = WHOLE, shrink = true, records = [], recording, onProgress } = options;
    const overtime = () => time.startOvertime(judge.options.timeout + 2 * judge.costs.startSeconds);
    const firstCases = overtime();
    // Beside the runtime, CPython is idle for a third of the time.
    if (judge.testsRuntime && isLong(options)) judge.allowExtraWorker();
    const results = runBatches(judge, {
      slices: slicesOf(runs, shard),
      request: {
        recipe,
        recordFiles: records.map(({ file }) => file),
        isRecording: recording !== undefined,
        confirmed: sharedCounter(),
      },
      onResult: (result, slice) => {
        progress.runs += result.tally.runs;
        progress.failures += result.failures.length;
        this.#stretches.add(result, slice);
        onProgress?.({ stage: "searching", ...progress });
      },
      overtime,
      ending: () => {
        if (progress.runs === 0) return firstCases;
        const hasMoreToDo = this.#stretches.hasCrashSites || (shrink && progress.failures > 0);
        if (hasMoreToDo) return time.searchingAfterFailure;
        return sharesProcesses(judge) ? time.searchingBeforeTogether : time.searching;
      },
    });

    for await (const result of results) {
      addTally(this.tally, result.tally);
      for (const failing of result.failures.sort((a, b) => a.run - b.run)) this.symptoms.add(failing);
      for (const change of result.changes.sort((a, b) => a.run - b.run)) this.changes.add(change);
      for (const [digest, record] of result.records) recording?.set(digest, record);
    }
  }

  async #runTogether(stretches: readonly number[][]): Promise<void> {
    const [firstRun, lastRun] = [stretches.at(-1)?.[0], stretches.at(-1)?.at(-1)];
    if (firstRun === undefined || lastRun === undefined) return;
    const { judge, recipe, time } = this;
    const { timeout: seconds } = judge.options;
    const signal = time.startRunningTogether(this.progress.failures > 0);
    for (const runs of stretches) {
      if (signal.aborted) return;
      const sighting = newFlag();
      const trying = judge.findSharedHalt({ recipe, runs, seconds, sighting }).then((halt) => ({ halt }));
      let outcome = await unlessAborted(signal, () => trying);
      // A crash that has been seen is worth some overtime.
      if (!outcome && isRaised(sighting))
        outcome = await unlessAborted(time.startOvertime(seconds), () => trying);
      if (!outcome) return;
      if (outcome.halt) {
        this.together = { firstRun, lastRun, passed: false };
        return this.#report(outcome.halt);
      }
    }
    this.together = { firstRun, lastRun, passed: true };
  }

  /** A record cannot be run again, so beside one such a fault is new only among the cases that it ran together. */
  #report(halt: SharedHalt): void {
    const { records = [], seed } = this.options;
    const hasPassed = ({ together }: CampaignRecord) =>
      together?.passed && together.firstRun <= halt.run && halt.run <= together.lastRun;
    const isRegression =
      this.judge.baseline !== undefined ||
      records.some((record) => record.seed === seed && hasPassed(record));
    const isAccepted = records.some(({ together }) => together?.passed === false);
    if (isAccepted || (this.tally.baselineRuns > 0 && !isRegression)) return;
    this.progress.failures++;
    this.symptoms.add({ ...halt, isRegression });
    if (isRegression) this.changes.addRegressed(halt.run);
  }
}

function isLong({ runs = Infinity, seconds = Infinity, shard = WHOLE }: CampaignOptions): boolean {
  return runs / shard.count >= LONG_CAMPAIGN.runs && seconds >= LONG_CAMPAIGN.seconds;
}
