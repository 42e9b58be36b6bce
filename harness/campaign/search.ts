import { sharedCounter } from "../../program/flag.js";
import { unlessAborted } from "../abort.js";
import type { Judge } from "../judge/judge.js";
import { Changes } from "./changes.js";
import { type Recipe, slicesOf, WHOLE } from "./plan.js";
import type { CampaignOptions } from "./run.js";
import { runBatches } from "./scheduler.js";
import { Stretches } from "./stretches.js";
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
  /** Whether the target lasts when many cases share its process, if that has been tried. */
  lastsTogether: boolean | undefined;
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
        return hasMoreToDo ? time.searchingAfterFailure : time.searching;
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
    const { judge, recipe, time, options } = this;
    const firstHalt = async () => {
      for (const runs of stretches) {
        const halt = await judge.findSharedHalt({ recipe, runs, seconds: judge.options.timeout });
        if (halt) return { halt };
      }
      return {};
    };
    const outcome =
      stretches.length > 0 ? await unlessAborted(time.startRunningTogether(), firstHalt) : undefined;
    this.lastsTogether = outcome && !outcome.halt;
    // A record cannot be run again, so beside one such a fault is new only if its campaign had none.
    if (!outcome?.halt || options.records?.some((record) => !record.lastedTogether)) return;
    const isRegression = this.tally.baselineRuns > 0;
    this.progress.failures++;
    this.symptoms.add({ ...outcome.halt, isRegression });
    if (isRegression) this.changes.addRegressed(outcome.halt.run);
  }
}

function isLong({ runs = Infinity, seconds = Infinity, shard = WHOLE }: CampaignOptions): boolean {
  return runs / shard.count >= LONG_CAMPAIGN.runs && seconds >= LONG_CAMPAIGN.seconds;
}
