import { setMaxListeners } from "node:events";
import { formatVersion } from "../../program/version.js";
import { rulesOf } from "../../runtime/model/rules.js";
import { unlessAborted } from "../abort.js";
import type { Judge } from "../judge/judge.js";
import { findingsOf } from "./findings.js";
import type { KnownDifference } from "./known.js";
import { checkExtent, type GenerationOptions, recipeFor, slicesOf, WHOLE } from "./plan.js";
import type { CampaignResult, FeatureCount, Finding, Shard } from "./result.js";
import { addTally, emptyTally } from "./survey.js";
import { Surveyor } from "./surveyor.js";
import { Triage } from "./triage.js";

export interface CampaignOptions extends GenerationOptions {
  /** The number of cases, across all shards. Without it, `seconds` or `signal` must end the campaign. */
  readonly runs?: number;
  readonly seconds?: number;
  readonly shard?: Shard;
  readonly known?: readonly KnownDifference[];
  /** Ends the campaign at once, with what it has found so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Progress {
  readonly runs: number;
  readonly failures: number;
  /** True while the campaign waits for failures to be shrunk. */
  readonly isShrinking: boolean;
}

/** Failures that wait hold their cases in memory, so past this many the campaign waits with them. */
const MOST_WAITING_FAILURES = 200;

/** When time is up, shrinking may go on for half as long again, and for no less than this. */
const SHORTEST_GRACE_SECONDS = 10;

/** Generates cases, compares them, and sorts the failures into findings. */
export async function runCampaign(judge: Judge, options: CampaignOptions): Promise<CampaignResult> {
  const { seed, runs, seconds, shard = WHOLE, known = [], signal, onProgress } = options;
  checkExtent(runs, shard);
  const start = performance.now();
  const recipe = recipeFor(judge, options);
  const searching = deadline(signal, seconds);
  const shrinking = deadline(signal, seconds && seconds + Math.max(SHORTEST_GRACE_SECONDS, seconds / 2));

  const tally = emptyTally();
  const triage = new Triage(judge, { known, shrinking: shrinking.signal, signal });
  const surveyor = new Surveyor(judge, recipe, { cases: runs && runs / shard.count, seconds });
  let failures = 0;
  const report = (isShrinking: boolean) => onProgress?.({ runs: tally.runs, failures, isShrinking });
  try {
    const surveys = surveyor.surveys(slicesOf(runs, shard));
    for (;;) {
      // However short the time, a campaign that has compared nothing has shown nothing.
      const next = await unlessAborted(tally.runs > 0 ? searching.signal : signal, () => surveys.next());
      if (!next || next.done) break;
      addTally(tally, next.value.tally);
      failures += next.value.failures.length;
      triage.add(next.value.failures);
      const mustWait = triage.backlog > MOST_WAITING_FAILURES;
      report(mustWait);
      if (mustWait) await triage.drain();
    }
    await surveyor.close();
    report(triage.backlog > 0);
    const findings = await findingsOf(judge, await triage.drain(), { seed, signal });
    return {
      oracle: formatVersion(judge.python.version),
      target: { name: judge.target.name, version: judge.target.version },
      seed,
      shard,
      plannedRuns: runs,
      runs: tally.runs,
      steps: tally.steps,
      raisedSteps: tally.raisedSteps,
      seconds: Math.round((performance.now() - start) / 10) / 100,
      interrupted: signal?.aborted || undefined,
      findings,
      features: Object.fromEntries(
        recipe.features.map((name) => [name, featureCount(name, tally.features.get(name) ?? 0, findings)]),
      ),
      rules: Object.fromEntries(rulesOf(judge.python).map((rule) => [rule, tally.rules.get(rule) ?? 0])),
    };
  } finally {
    searching.end();
    shrinking.end();
    await surveyor.close();
  }
}

function featureCount(feature: string, cases: number, findings: readonly Finding[]): FeatureCount {
  const needing = findings.filter(({ features }) => features.includes(feature));
  return { cases, failures: needing.reduce((sum, { count }) => sum + count, 0) };
}

/** A signal that follows `parent`, and is also aborted after `seconds` or by `end`. */
function deadline(parent: AbortSignal | undefined, seconds: number | undefined) {
  const controller = new AbortController();
  // Every lane listens to it.
  setMaxListeners(0, controller.signal);
  const end = () => {
    clearTimeout(timer);
    parent?.removeEventListener("abort", end);
    controller.abort();
  };
  const timer = seconds === undefined ? undefined : setTimeout(end, seconds * 1000);
  if (parent?.aborted) end();
  else parent?.addEventListener("abort", end);
  return { signal: controller.signal, end };
}
