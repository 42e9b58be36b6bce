import { setImmediate } from "node:timers/promises";
import type { Case } from "../../program/case.js";
import { ranOutOfMemory } from "../../program/observation.js";
import { casesOf, neighboursOf, type PlannedCase, type Recipe, type Slice } from "../campaign/plan.js";
import { countJudged, emptyTally, type Tally } from "../campaign/tally.js";
import { agreement } from "../compare/compare.js";
import { type CaseRecord, digestOfCase } from "../corpus/case-record.js";
import { type ChangedRun, changedRuns } from "./changed-runs.js";
import { campaignOptions, type Example, judgeGeneratedCase } from "./generated-case.js";
import { crashedAmongOthers, type Run, type Sides } from "./sides.js";

/** Some cases of a campaign. The worker makes them itself, which is quicker than being sent them. */
export interface BatchRequest {
  readonly recipe: Recipe;
  readonly slice: Slice;
  /** The files of accepted campaigns, oldest first. */
  readonly recordFiles: readonly string[];
  /** Also gives what the target did with each case, to be stored. */
  readonly isRecording: boolean;
  /** Shared by the whole campaign: how many regressions have held up alone. */
  readonly confirmed: Int32Array;
}

/** All that is kept of the cases once they have been judged. */
export interface BatchResult {
  readonly tally: Tally;
  readonly failures: FailingRun[];
  readonly changes: ChangedRun[];
  /** The runs at which the target crashed among other cases, while any baseline did not. */
  readonly crashSites: number[];
  /** The runs whose whole case crashed, hung or filled memory on some build. */
  readonly unfinished: number[];
  readonly records: [digest: string, record: CaseRecord][];
}

export interface FailingRun extends Example {
  /** Counts from 1. */
  readonly run: number;
  /** A baseline shows it to be new, so no known difference can excuse it. */
  readonly isRegression: boolean;
  /** Set if the case is known to crash or hang after these, and not alone. */
  readonly earlier?: readonly Case[];
}

/**
 * Cases are made so many at a time, and then run: each stage is a tenth faster while its code stays in the
 * processor's caches. In between, the event loop gets a turn, to send requests and read replies.
 */
const CASES_PER_TURN = 5;

/** The batches of a worker share one queue of turns, so that they finish one after another. */
let lastTurn = Promise.resolve();

export async function runBatch(sides: Sides, request: BatchRequest): Promise<BatchResult> {
  const { recipe, slice, recordFiles } = request;
  const records =
    recordFiles.length > 0
      ? (await import("../corpus/campaign-records.js")).recordedCases(recordFiles)
      : undefined;
  const batch = new Batch(sides, request, records);
  const cases = casesOf(recipe, slice);
  const turns: Promise<unknown>[] = [];
  for (let from = 0; from < cases.length; from += CASES_PER_TURN) {
    const some = cases.slice(from, from + CASES_PER_TURN);
    lastTurn = lastTurn.then(() => setImmediate());
    turns.push(lastTurn.then(() => Promise.all(batch.start(some))));
  }
  await Promise.all(turns);
  return batch.result;
}

class Batch {
  readonly result: BatchResult = {
    tally: emptyTally(),
    failures: [],
    changes: [],
    crashSites: [],
    unfinished: [],
    records: [],
  };

  constructor(
    private readonly sides: Sides,
    private readonly request: BatchRequest,
    private readonly records: ReadonlyMap<string, CaseRecord> | undefined,
  ) {}

  /** No case is held while it runs, so that it dies young. One that is needed again is made again. */
  start(planned: readonly PlannedCase[]): Promise<void>[] {
    const { tally } = this.result;
    const cases = planned.map(({ make }) => make());
    for (const { features, program } of cases) {
      tally.runs++;
      tally.steps += program.steps.length;
      for (const feature of features) tally.features.set(feature, (tally.features.get(feature) ?? 0) + 1);
    }
    return this.sides
      .run(cases, campaignOptions(this.sides))
      .map(async (run, at) => this.#conclude(planned[at] as PlannedCase, await run));
  }

  async #conclude(planned: PlannedCase, run: Run): Promise<void> {
    const { tally } = this.result;
    const { expected, actual, before, trace } = run;
    const usesRecords = this.records !== undefined || this.request.isRecording;
    const needsNoMore =
      !before && !usesRecords && agreement(expected, actual, this.sides.identity.strictness);
    if (needsNoMore) {
      this.#noteCrashes(planned, [run]);
      // Most cases end here, without being made again.
      for (const [at, { error }] of expected.steps.entries()) {
        countJudged(tally, { rules: trace[at] ?? [], agreed: true, raised: error !== undefined });
      }
      return;
    }

    if ([actual, before].some((it) => it?.halt || it?.steps.some(ranOutOfMemory)))
      this.result.unfinished.push(planned.run);
    const testCase = planned.make();
    const record = this.records?.get(digestOfCase(testCase));
    const { recipe, confirmed, isRecording } = this.request;
    const neighbours = () => neighboursOf(recipe, planned.run);
    const judged = await judgeGeneratedCase(this.sides, testCase, run, {
      record,
      confirmed,
      isRecording,
      neighbours,
    });
    const { rounds, hasBaseline, isUnrepeated, failures, newRecord } = judged;

    if (hasBaseline) tally.baselineRuns++;
    if (isUnrepeated) tally.unrepeated++;
    for (const round of rounds) for (const step of round.judged) countJudged(tally, step);
    this.#noteCrashes(planned, [run, ...rounds.map(({ round }) => round.run)]);
    this.result.changes.push(...changedRuns(planned.run, testCase, rounds));
    for (const failing of failures) {
      const isRegression = hasBaseline && failing.failure.difference.blame === "target";
      this.result.failures.push({ ...failing, run: planned.run, isRegression });
    }
    if (newRecord) this.result.records.push([digestOfCase(testCase), newRecord]);
  }

  #noteCrashes(planned: PlannedCase, runs: readonly Run[]): void {
    if (runs.some(({ actual }) => actual.crashAmongOthers)) this.result.tally.unrepeatedCrashes++;
    if (runs.some(crashedAmongOthers)) this.result.crashSites.push(planned.run);
  }
}
