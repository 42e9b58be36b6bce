import {
  FEATURE_MODULES,
  FEATURE_NAMES,
  type Feature,
  isModelled,
  releaseLacked,
} from "../../generators/feature-table.js";
import type { Case } from "../../program/case.js";
import { toCase } from "../../program/print.js";
import type { Statement } from "../../program/syntax.js";
import { isComparable } from "../compare/comparable.js";
import type { CaseOptions, Judge } from "../judge/judge.js";
import type { FailingCase } from "../shrink/minimise.js";
import { type CheckResults, classify, type Probed } from "./classify.js";
import { isNewerThanOracle } from "./newer.js";

export type { Probed };

/** A probe is a few lines, so one that hangs is not given the time of a whole case, unless it imports a library. */
const SHARE_OF_TIMEOUT = 0.2;
const SHORTEST_DEADLINE_SECONDS = 1;

/** Tries the plainest uses of each feature. One that is supported may still have faults for `fuzz` to find. */
export async function probeFeatures(
  judge: Judge,
  failOn: "target" | "baseline" = "target",
  wanted: readonly Feature[] = FEATURE_NAMES,
): Promise<Probed[]> {
  // The libraries are slow to import, and no other feature's checks use them.
  const isCompared = (name: Feature) =>
    isComparable(name, judge) && (isModelled(name) || wanted.includes(name));
  const probes = [...(await readProbes(judge))].filter(([name]) => isCompared(name));
  const brief = Math.max(SHORTEST_DEADLINE_SECONDS, judge.options.timeout * SHARE_OF_TIMEOUT);
  const secondsFor = (name: Feature) => (isModelled(name) ? brief : Math.max(brief, judge.options.timeout));
  const results = await Promise.all(
    probes.map(([name, checks]) => tryFeature(judge, name, checks, { failOn, seconds: secondsFor(name) })),
  );

  const confirmed = await confirmFailures(judge, results, failOn);
  const tried = new Map(classify(confirmed).map((probed) => [probed.name, probed]));
  return Promise.all(
    FEATURE_NAMES.filter(isCompared).map(async (name): Promise<Probed> => {
      const probed = tried.get(name);
      if (!probed) return { name, support: "blocked", since: releaseLacked(name, judge.python.version) };
      const { support, example } = probed;
      const isExtra = support === "missing" && example && (await isNewerThanOracle(example, judge.python));
      return isExtra ? { ...probed, support: "extra" } : probed;
    }),
  );
}

/** The features that a campaign turns off. */
export function featuresToTurnOff(probed: readonly Probed[]): Feature[] {
  return probed
    .filter(({ support }) => support !== "supported" && support !== "partial")
    .map(({ name }) => name);
}

/** The checks of each feature that the oracle has. They are parsed as one file, which is far quicker than one by one. */
export async function readProbes(judge: Judge): Promise<Map<Feature, Case[]>> {
  const modules = FEATURE_MODULES.filter(({ name }) => !releaseLacked(name, judge.python.version));
  const sources = modules.flatMap(({ probes }) => probes);
  // No probe has a `pass` of its own at the top level, so one can mark where each ends.
  const parsed = await judge.parse(sources.join("pass\n"));
  if (!("program" in parsed)) throw new Error(`A probe is invalid: ${parsed.reason}`);
  const checks: Statement[][] = [[]];
  for (const step of parsed.program.steps) {
    if (step.kind === "pass") checks.push([]);
    else checks.at(-1)?.push(step);
  }
  // Like a generated case, a probe patches nothing shared.
  const cases = checks.map((steps) => toCase({ steps }, "generated"));
  return new Map(modules.map(({ name, probes }) => [name, cases.splice(0, probes.length)]));
}

async function tryFeature(judge: Judge, name: Feature, checks: readonly Case[], options: CaseOptions) {
  const outcomes = await Promise.all(
    checks.map((testCase) => judge.screen({ ...options, testCase, locatesRunaway: true })),
  );
  const failures = checks.flatMap((testCase, at): FailingCase[] => {
    const failure = outcomes[at];
    return failure ? [{ case: testCase, failure }] : [];
  });
  return { name, checks: checks.length, failures };
}

/**
 * A check may fail for what an earlier one left behind in the target. So those that failed run again in a new
 * process, in the opposite order. One that stopped its script has run alone already.
 */
async function confirmFailures(
  judge: Judge,
  results: readonly CheckResults[],
  failOn: CaseOptions["failOn"],
): Promise<CheckResults[]> {
  const suspects = results
    .flatMap(({ failures }) => failures)
    .filter(({ failure }) => !failure.difference.halt)
    .reverse();
  const again = await judge.compareTogether(
    suspects.map((failing) => failing.case),
    { failOn },
  );
  const refuted = new Set(suspects.filter((_, at) => again[at]?.verdict === "agree"));
  return results.map((result) => ({ ...result, failures: result.failures.filter((it) => !refuted.has(it)) }));
}
