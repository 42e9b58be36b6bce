import { rulesOf } from "../../runtime/model/rules.js";
import { unlessAborted } from "../abort.js";
import { headerOf } from "../compare/describe.js";
import type { CampaignRecord } from "../corpus/campaign-records.js";
import type { CaseRecord } from "../corpus/case-record.js";
import type { Judge } from "../judge/judge.js";
import { RULE_NAMES } from "../worker/rule-uses.js";
import type { Changes } from "./changes.js";
import { findingsOf } from "./findings.js";
import type { KnownDifference } from "./known.js";
import { checkExtent, type GenerationOptions, recipeFor, WHOLE } from "./plan.js";
import type { BaselineSummary, CampaignResult, FeatureCount, Finding, Shard } from "./result.js";
import { overallScore } from "./score.js";
import { Search } from "./search.js";
import { steer, steerRound } from "./steering.js";
import { scoreOf, type Tally } from "./tally.js";
import { TimeLimit } from "./time-limit.js";
import { type Fault, Triage } from "./triage.js";
import { casesOf } from "./variants.js";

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
  // Another build takes the place of the corpus.
  const { known = [], records = [] } = judge.baseline ? {} : options;

  onProgress?.({ stage: "probing", runs: 0, failures: 0 });
  const wanted = recipeFor(judge, options);
  // A rerun steers as its record did, so as to make the same cases.
  const rerunOf = recording ? undefined : records.findLast((record) => record.seed === seed);
  const probed = rerunOf ? undefined : await unlessAborted(time.probing, () => steer(judge, wanted));
  const { recipe, steeredRound, missing } = probed ?? steerRound(wanted, rerunOf?.steeredRound ?? []);

  onProgress?.({ stage: "searching", runs: 0, failures: 0 });
  const search = new Search(judge, recipe, time, { ...options, records });
  await search.run();
  const { tally, symptoms, changes, progress, together } = search;

  onProgress?.({ stage: "shrinking", ...progress });
  const failOn = judge.baseline && "regression";
  const { shrinking, confirming } = time.startShrinking();
  const triage = new Triage(judge, { known, shrink, failOn, isHunt: recipe.hot, signal: shrinking });
  const faults = await triage.sort(symptoms.list(), missing);
  const minimising = (failing: Fault["original"]) => ({ ...triage.minimising(failing), signal: confirming });
  const findings = await findingsOf(faults, { judge, recipe, shrink, minimising });

  const { steps, judgedSteps, agreedSteps, raisedSteps, rules, features } = tally;
  const score = scoreOf(tally, rulesOf(judge.python));
  const turnedOff = recipeFor(judge, { seed }).features.filter((it) => !wanted.features.includes(it));
  return {
    ...headerOf(judge),
    seed,
    shard,
    plannedRuns: runs,
    runs: tally.runs,
    steps,
    judgedSteps,
    agreedSteps,
    raisedSteps,
    unrepeatedCrashes: tally.unrepeatedCrashes || undefined,
    together: recording && together,
    seconds: Math.round(time.secondsTaken * 100) / 100,
    interrupted: options.signal?.aborted || undefined,
    baseline: baselineSummary(judge, rerunOf ?? records.at(-1), tally, changes),
    steeredRound,
    turnedOff,
    findings,
    features: Object.fromEntries(
      recipe.features.map((it) => [it, featureCount(it, features.get(it) ?? 0, findings)]),
    ),
    rules: Object.fromEntries(
      rulesOf(judge.python).map((rule) => [rule, rules[RULE_NAMES.indexOf(rule)] ?? 0]),
    ),
    score,
    overallScore: overallScore({ score, steeredRound, turnedOff }),
  };
}

function baselineSummary(
  { baseline, target }: Judge,
  record: CampaignRecord | undefined,
  { baselineRuns, unrepeated }: Tally,
  changes: Changes,
): BaselineSummary | undefined {
  const counts = { runs: baselineRuns, ...changes.summary(), unrepeated: unrepeated || undefined };
  if (baseline) return { name: baseline.name, version: baseline.version, ...counts };
  if (!record || baselineRuns === 0) return undefined;
  return { name: target.name, version: record.version, ...counts, accepted: true };
}

function featureCount(feature: string, cases: number, findings: readonly Finding[]): FeatureCount {
  const needing = findings
    .flatMap(casesOf)
    .filter(({ features, excused }) => !excused && features.includes(feature));
  return { cases, failures: needing.reduce((sum, { count }) => sum + count, 0) };
}
