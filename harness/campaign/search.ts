import { sharedCounter } from "../../program/flag.js";
import { unlessAborted } from "../abort.js";
import type { Judge } from "../judge/judge.js";
import type { SharedCrash } from "../worker/shared-crash.js";
import { Changes } from "./changes.js";
import { type Recipe, slicesOf, WHOLE } from "./plan.js";
import type { CampaignOptions } from "./run.js";
import { runBatches } from "./scheduler.js";
import { Symptoms } from "./symptoms.js";
import { addTally, emptyTally } from "./tally.js";
import type { TimeLimit } from "./time-limit.js";

/** From here on, one more worker gains more time than V8 takes to warm it up. */
const LONG_CAMPAIGN = { runs: 20_000, seconds: 30 };

/** Each runs many cases several times, and a target that crashes among others may do so in every other case. */
const MOST_CRASH_SITES = 5;

/** Judges the cases of a campaign, and keeps only their sums and symptoms. */
export class Search {
  readonly tally = emptyTally();
  readonly symptoms = new Symptoms();
  readonly changes = new Changes();
  readonly progress = { runs: 0, failures: 0 };
  /** The first runs at which the target crashed among other cases, and not alone. */
  readonly #crashSites: number[] = [];
  #hasCrashed = false;
  #lastRun = 0;

  constructor(
    private readonly judge: Judge,
    private readonly recipe: Recipe,
    private readonly time: TimeLimit,
    private readonly options: CampaignOptions,
  ) {}

  /** `earlierCrashes` probes have crashed the target among others. It has had smaller scripts since, which may hide that. */
  async run(earlierCrashes: number): Promise<void> {
    this.tally.unrepeatedCrashes = earlierCrashes;
    this.#hasCrashed = earlierCrashes > 0;
    await this.#judgeCases();
    if (this.#hasCrashed && this.#lastRun > 0) await this.#confirmCrashes();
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
      onResult: ({ tally, failures, crashSites }, slice) => {
        progress.runs += tally.runs;
        progress.failures += failures.length;
        this.#hasCrashed ||= crashSites.length > 0;
        this.#lastRun = Math.max(this.#lastRun, slice.to);
        onProgress?.({ stage: "searching", ...progress });
      },
      overtime,
      ending: () => {
        if (progress.runs === 0) return firstCases;
        const hasMoreToDo = this.#hasCrashed || (shrink && progress.failures > 0);
        return hasMoreToDo ? time.searchingAfterFailure : time.searching;
      },
    });

    for await (const result of results) {
      addTally(this.tally, result.tally);
      for (const failing of result.failures.sort((a, b) => a.run - b.run)) this.symptoms.add(failing);
      for (const change of result.changes.sort((a, b) => a.run - b.run)) this.changes.add(change);
      for (const [digest, record] of result.records) recording?.set(digest, record);
      const room = MOST_CRASH_SITES - this.#crashSites.length;
      this.#crashSites.push(...result.crashSites.sort((a, b) => a - b).slice(0, room));
    }
  }

  async #confirmCrashes(): Promise<void> {
    const { records = [] } = this.options;
    const isRegression = this.tally.baselineRuns > 0;
    // A record cannot be run again, so beside one such a crash is new only if its campaign had none.
    if (isRegression && !records.every(({ hadNoLeak }) => hadNoLeak)) return;
    const crash = await unlessAborted(this.time.searching, () => this.#firstSteadyCrash());
    if (!crash) return;
    this.progress.failures++;
    this.symptoms.add({ ...crash, isRegression });
    if (isRegression) this.changes.addRegressed(crash.run);
  }

  /** The last run stands for the probes, and for early sites, which have few cases before them. */
  async #firstSteadyCrash(): Promise<SharedCrash | undefined> {
    for (const run of new Set([...this.#crashSites, this.#lastRun])) {
      const crash = await this.judge.findSharedCrash({ recipe: this.recipe, run });
      if (crash) return crash;
    }
    return undefined;
  }
}

function isLong({ runs = Infinity, seconds = Infinity, shard = WHOLE }: CampaignOptions): boolean {
  return runs / shard.count >= LONG_CAMPAIGN.runs && seconds >= LONG_CAMPAIGN.seconds;
}
