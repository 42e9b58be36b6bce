import { rulesOf } from "../../runtime/model/rules.js";
import { unlessAborted } from "../abort.js";
import { headerOf } from "../compare/describe.js";
import type { CampaignRecord } from "../corpus/campaign-records.js";
import type { CaseRecord } from "../corpus/case-record.js";
import type { Judge } from "../judge/judge.js";
import { RULE_NAMES } from "../worker/rule-uses.js";
import { Changes } from "./changes.js";
import { findingsOf } from "./findings.js";
import type { KnownDifference } from "./known.js";
import { checkExtent, type GenerationOptions, recipeFor, slicesOf, WHOLE } from "./plan.js";
import type { CampaignResult, FeatureCount, Finding, Shard } from "./result.js";
import { runBatches } from "./scheduler.js";
import { steer, steerRound } from "./steering.js";
import { Symptoms } from "./symptoms.js";
import { addTally, emptyTally } from "./tally.js";
import { TimeLimit } from "./time-limit.js";
import { Triage } from "./triage.js";

export interface CampaignOptions extends GenerationOptions {
  /** The number of cases, across all shards. Without it, `seconds` or `signal` must end the campaign. */
  readonly runs?: number;
  /** For the whole campaign, probing and shrinking included. */
  readonly seconds?: number;
  readonly shard?: Shard;
  /** False reports failures as they are. */
  readonly shrink?: boolean;
  readonly known?: readonly KnownDifference[];
  /** Accepted campaigns, oldest first. A case that one of them ran is compared with its record. */
  readonly records?: readonly CampaignRecord[];
  /** Gains what the target did with each case. */
  readonly recording?: Map<string, CaseRecord>;
  /** Ends the campaign at once, with what it has found so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Progress {
  readonly stage: "probing" | "searching" | "shrinking";
  readonly runs: number;
  readonly failures: number;
}

/** Probes the target, generates cases for what it has, judges their steps, and sorts the failures into findings. */
export async function runCampaign(judge: Judge, options: CampaignOptions): Promise<CampaignResult> {
  checkExtent(options.runs, options.shard ?? WHOLE);
  const time = new TimeLimit(options.seconds, options.signal);
  try {
    return await runWithin(time, judge, options);
  } finally {
    time.close();
  }
}

async function runWithin(time: TimeLimit, judge: Judge, options: CampaignOptions): Promise<CampaignResult> {
  const { seed, runs, shard = WHOLE, shrink = true, recording, onProgress } = options;
  const { known = [], records = [] } = judge.baseline ? {} : options;
  const progress = { runs: 0, failures: 0 };
  const report = (stage: Progress["stage"]) => onProgress?.({ stage, ...progress });

  report("probing");
  const wanted = recipeFor(judge, options);
  // A record is of use only for the cases that it was made with.
  const accepted = recording ? undefined : records.findLast((record) => record.seed === seed);
  const probed = accepted ? undefined : await unlessAborted(time.probing, () => steer(judge, wanted));
  const { recipe, steeredRound, missing } = probed ?? steerRound(wanted, accepted?.steeredRound ?? []);

  const tally = emptyTally();
  const symptoms = new Symptoms();
  const changes = new Changes();
  const firstCases = time.startFirstCases(judge.options.timeout + 2 * judge.costs.startSeconds);
  const batches = runBatches(judge, {
    slices: slicesOf(runs, shard),
    request: {
      recipe,
      recordFiles: records.map(({ file }) => file),
      isRecording: recording !== undefined,
      confirmed: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    },
    onResult(result) {
      progress.runs += result.tally.runs;
      progress.failures += result.failures.length;
      report("searching");
    },
    ending() {
      if (progress.runs === 0) return firstCases;
      return shrink && progress.failures > 0 ? time.searchingAfterFailure : time.searching;
    },
  });
  for await (const result of batches) {
    addTally(tally, result.tally);
    for (const failing of result.failures.sort((a, b) => a.run - b.run)) symptoms.add(failing);
    for (const change of result.changes.sort((a, b) => a.run - b.run)) changes.add(change);
    for (const [digest, record] of result.records) recording?.set(digest, record);
  }

  report("shrinking");
  const failOn = judge.baseline && "regression";
  const triage = new Triage(judge, { known, shrink, failOn, signal: time.startShrinking() });
  const faults = await triage.sort(symptoms.list(), missing);
  const findings = await findingsOf(faults, {
    judge,
    recipe,
    shrink,
    minimising: (it) => triage.minimising(it),
  });

  const { name, version } = judge.baseline ?? {
    ...judge.target,
    version: (accepted ?? records.at(-1))?.version ?? "",
  };
  const { baselineRuns, unrepeated, rules, features, ...totals } = tally;
  const baseline = {
    name,
    version,
    runs: baselineRuns,
    ...changes.summary(),
    unrepeated: unrepeated || undefined,
  };
  return {
    ...headerOf(judge),
    seed,
    shard,
    plannedRuns: runs,
    ...totals,
    seconds: Math.round(time.secondsTaken * 100) / 100,
    interrupted: options.signal?.aborted || undefined,
    baseline: judge.baseline ? baseline : baselineRuns > 0 ? { ...baseline, accepted: true } : undefined,
    steeredRound,
    findings,
    features: Object.fromEntries(
      recipe.features.map((it) => [it, featureCount(it, features.get(it) ?? 0, findings)]),
    ),
    rules: Object.fromEntries(
      rulesOf(judge.python).map((rule) => [rule, rules[RULE_NAMES.indexOf(rule)] ?? 0]),
    ),
  };
}

function featureCount(feature: string, cases: number, findings: readonly Finding[]): FeatureCount {
  const needing = findings.filter(({ features }) => features.includes(feature));
  return { cases, failures: needing.reduce((sum, { count }) => sum + count, 0) };
}
