import {
  type BaselineSummary,
  byRank,
  type CampaignResult,
  type CorpusProblem,
  describeInconclusive,
  type FeatureCount,
  type Finding,
  isNew,
} from "../campaign/result.js";
import { addScores, overallScore, type Scored } from "../campaign/score.js";
import { casesOf, groupByFault } from "../campaign/variants.js";
import { type Group, groupBy, sum } from "../collections.js";
import { type Header, sidesIn } from "../compare/describe.js";
import type { Change } from "../compare/marks.js";
import { addCounts } from "../counts.js";
import { bySeverity } from "../explain/severity.js";
import { codeOf } from "../shrink/case-file.js";
import { EXIT, type ExitStatus, statusOf, worstStatus } from "../status.js";

/** Any number of campaigns, merged. This is what `descry report --json` prints. */
export interface Report {
  readonly runs: number;
  readonly steps: number;
  readonly judgedSteps: number;
  /** Why the results are not all that was asked for: one line for each thing that is missing. */
  readonly gaps: readonly string[];
  readonly pairings: readonly Pairing[];
}

/** All the results of one target against one release of CPython. */
export interface Pairing
  extends Scored,
    Pick<
      CampaignResult,
      | "oracle"
      | "target"
      | "runs"
      | "steps"
      | "judgedSteps"
      | "features"
      | "rules"
      | "overallScore"
      | "unrepeatedCrashes"
    > {
  readonly seeds: readonly number[];
  readonly baselines: readonly BaselineSummary[];
  /** In the order of `byRank`. */
  readonly findings: readonly Finding[];
  readonly corpusProblems: readonly CorpusProblem[];
}

const MOST_SHARDS_NAMED = 12;

/** `unread` says which results could not be read. */
export function mergeResults(results: readonly CampaignResult[], unread: readonly string[] = []): Report {
  const campaigns = groupBy(results, (result) => [
    pairingKey(result),
    result.seed,
    result.shard.count,
    result.plannedRuns,
    Object.keys(result.features),
  ]).map(withoutRepeatedShards);
  const pairings = groupBy(campaigns.flat(), pairingKey)
    .map(mergePairing)
    .sort((a, b) => titleOf(a).localeCompare(titleOf(b), "en", { numeric: true }));
  return {
    runs: sum(pairings, ({ runs }) => runs),
    steps: sum(pairings, ({ steps }) => steps),
    judgedSteps: sum(pairings, ({ judgedSteps }) => judgedSteps),
    gaps: [...unread, ...campaigns.flatMap(gapsIn)],
    pairings,
  };
}

export function reportStatus({ gaps, pairings }: Report): ExitStatus {
  return worstStatus([
    gaps.length > 0 ? EXIT.couldNotJudge : EXIT.nothingNew,
    ...pairings.flatMap((pairing) => newFindings(pairing).map(({ verdict }) => statusOf(verdict))),
    ...pairings.flatMap(({ corpusProblems }) => corpusProblems.map(({ status }) => status)),
  ]);
}

export function newFindings({ findings }: Pairing): Finding[] {
  return findings.filter(isNew);
}

/** A finding with its place in its pairing, counting from 1. */
export type NumberedFinding = Finding & { readonly number: number };

export function numbered({ findings }: Pick<Pairing, "findings">): NumberedFinding[] {
  return findings.map((finding, at) => ({ ...finding, number: at + 1 }));
}

export function titleOf(pairing: Header): string {
  const { target, oracle } = sidesIn(pairing);
  return `${target} against ${oracle}`;
}

function pairingKey({ target, oracle }: CampaignResult): string[] {
  return [target.name, target.version, oracle];
}

/**
 * A shard that ran twice, or whose file was given twice, ran the same cases twice. The longer run counts, and
 * so does any finding that only the other saw.
 */
function withoutRepeatedShards(results: readonly CampaignResult[]): CampaignResult[] {
  return groupBy(results, ({ shard }) => shard.index).map((repeats) => {
    const [longest] = repeats.sort((a, b) => b.runs - a.runs);
    const corpus = { entries: longest.corpus?.entries ?? 0, problems: problemsIn(repeats) };
    return { ...longest, findings: repeats.map(({ findings }) => findings).reduce(withUnseenCases), corpus };
  });
}

/** Two runs of one shard may group its cases differently, so it is cases that are compared. */
function withUnseenCases(kept: readonly Finding[], others: readonly Finding[]): readonly Finding[] {
  const seen = kept.flatMap(casesOf);
  const unseen = others
    .flatMap(casesOf)
    .filter(({ key, known }) => !seen.some((it) => it.key === key && it.known === known))
    .map((it): Finding => ({ ...it, variants: [] }));
  return unseen.length > 0 ? groupByFault([...kept, ...unseen]).map(mergeFinding) : kept;
}

/** Two shards may shrink one fault to different cases. */
function faultsIn(results: readonly CampaignResult[]): Finding[] {
  const sightings = results.flatMap((result) => result.findings);
  const findings = groupBy(sightings, ({ key, known }) => [key, known]).map(mergeFinding);
  return results.length > 1 ? groupByFault(findings).map(mergeFinding) : findings;
}

function problemsIn(results: readonly CampaignResult[]): CorpusProblem[] {
  const problems = results.flatMap(({ corpus }) => corpus?.problems ?? []);
  return groupBy(problems, (problem) => problem).map(([first]) => first);
}

function gapsIn(shards: readonly CampaignResult[]): string[] {
  const [first] = shards;
  if (!first) return [];
  const { count } = first.shard;
  const campaign = `${titleOf(first)}, seed ${first.seed}`;
  const present = new Set(shards.map(({ shard }) => shard.index));
  const named: string[] = [];
  for (let index = 1; index <= count && named.length < MOST_SHARDS_NAMED; index++) {
    if (!present.has(index)) named.push(`${index}/${count}`);
  }
  const missing = count - present.size;
  const list = named.join(", ") + (missing > named.length ? ` and ${missing - named.length} more` : "");
  return [
    ...(missing > 0
      ? [`${campaign}: ${missing === 1 ? `shard ${list} is` : `shards ${list} are`} missing`]
      : []),
    ...shards
      .filter(({ interrupted }) => interrupted)
      .map(({ shard }) => `${campaign}: shard ${shard.index}/${count} was interrupted`),
    ...shards.flatMap((result) => {
      const doubt = result.interrupted ? undefined : describeInconclusive(result);
      return doubt ? `${campaign}: in shard ${result.shard.index}/${count}, ${doubt}` : [];
    }),
  ];
}

function mergePairing(results: Group<CampaignResult>): Pairing {
  const [{ oracle, target }] = results;
  const rules = new Map<string, number>();
  for (const result of results) addCounts(rules, Object.entries(result.rules));
  const features = groupBy(
    results.flatMap((result) => Object.entries(result.features)),
    ([name]) => name,
  );
  const neverOn = (kind: "steeredRound" | "turnedOff") =>
    [...new Set(results.flatMap((result) => result[kind]))].filter(
      (name) => !features.some(([[it]]) => it === name),
    );
  const steeredRound = neverOn("steeredRound");
  const scored = {
    score: addScores(results.map(({ score }) => score)),
    steeredRound,
    turnedOff: neverOn("turnedOff").filter((name) => !steeredRound.includes(name)),
  };
  return {
    oracle,
    target,
    seeds: [...new Set(results.map(({ seed }) => seed))].sort((a, b) => a - b),
    runs: sum(results, ({ runs }) => runs),
    steps: sum(results, ({ steps }) => steps),
    judgedSteps: sum(results, ({ judgedSteps }) => judgedSteps),
    unrepeatedCrashes: sum(results, ({ unrepeatedCrashes = 0 }) => unrepeatedCrashes) || undefined,
    baselines: groupBy(
      results.flatMap(({ baseline }) => baseline ?? []),
      ({ name, version, accepted }) => [name, version, accepted],
    ).map(mergeBaseline),
    features: Object.fromEntries(features.map(mergeFeature)),
    rules: Object.fromEntries(rules),
    ...scored,
    overallScore: overallScore(scored),
    // The sort is stable, so the findings of a single campaign keep the numbers that it printed.
    findings: faultsIn(results).sort(byRank),
    corpusProblems: problemsIn(results),
  };
}

function mergeBaseline(parts: Group<BaselineSummary>): BaselineSummary {
  const total = (count: Change | "runs") => sum(parts, (part) => part[count]);
  const changes = groupBy(
    parts.flatMap((part) => part.changes),
    ({ change, operation }) => [change, operation],
  ).map((kinds) => ({ ...kinds[0], count: sum(kinds, ({ count }) => count) }));
  const counts = {
    runs: total("runs"),
    regressed: total("regressed"),
    fixed: total("fixed"),
    changed: total("changed"),
  };
  return { ...parts[0], ...counts, changes };
}

function mergeFeature(counts: Group<[string, FeatureCount]>): [string, FeatureCount] {
  const [[name]] = counts;
  return [name, { cases: sum(counts, ([, it]) => it.cases), failures: sum(counts, ([, it]) => it.failures) }];
}

/** The worst sighting stands for the fault. The shrunk cases of the others join its variants. */
function mergeFinding(sightings: Group<Finding>): Finding {
  const [worst, ...others] = sightings.sort(
    (a, b) => bySeverity(a, b) || a.firstRun - b.firstRun || a.seed - b.seed,
  );
  if (others.length === 0) return worst;
  const [first = worst, ...variants] = groupBy(sightings.flatMap(casesOf), ({ source }) =>
    codeOf(source),
  ).map((same) => ({ ...same[0], count: sum(same, ({ count }) => count) }));
  const own = variants.length > 0 ? { count: first.count, firstRun: first.firstRun } : undefined;
  // One hunt among the campaigns is enough for a fault of CPython to fail them.
  const excused = sightings.every((it) => it.excused) || undefined;
  return { ...worst, count: sum(sightings, ({ count }) => count), excused, variants, own };
}
