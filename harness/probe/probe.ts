import { FEATURE_NAMES, FEATURES, type Feature, featuresOf } from "../../generators/features.js";
import type { Case } from "../../program/case.js";
import type { Difference } from "../compare/comparison.js";
import type { Judge } from "../judge/judge.js";
import { PROBES } from "./probes.js";

export interface Probed {
  readonly name: Feature;
  /** `missing` fails every check and `partial` some. `blocked` cannot be tried without a missing feature. */
  readonly support: "supported" | "partial" | "missing" | "blocked";
  readonly blockedBy?: Feature;
  /** The first check that failed. */
  readonly example?: { readonly source: string; readonly step: string; readonly difference: Difference };
}

/** Tries the plainest uses of each feature. One that is supported may still have faults for `fuzz` to find. */
export async function probeFeatures(judge: Judge): Promise<Probed[]> {
  const names = FEATURE_NAMES.filter((name) => judge.strictness.privateDetails || !FEATURES[name].isPrivate);
  const results = await Promise.all(names.map((name) => tryFeature(judge, name)));

  const missing: Feature[] = [];
  return results.map(({ name, failures, checks }): Probed => {
    const [first] = failures;
    if (!first) return { name, support: "supported" };
    const leansOn = (other: Feature) =>
      failures.every(({ testCase }) => featuresOf(testCase.program).has(other));
    const blockedBy = missing.find(leansOn);
    if (blockedBy) return { name, support: "blocked", blockedBy };

    const { testCase, difference } = first;
    const step = testCase.source.split("\n")[difference.line - 1] ?? "";
    const example = { source: testCase.source, step, difference };
    if (failures.length < checks) return { name, support: "partial", example };
    missing.push(name);
    return { name, support: "missing", example };
  });
}

/** The features that the target lacks altogether. */
export async function missingFeatures(judge: Judge): Promise<Feature[]> {
  return (await probeFeatures(judge)).filter(({ support }) => support === "missing").map(({ name }) => name);
}

async function tryFeature(judge: Judge, name: Feature) {
  const outcomes = PROBES[name].map(async (source): Promise<{ testCase: Case; difference: Difference }[]> => {
    const parsed = await judge.parse(source);
    if (!("program" in parsed)) throw new Error(`A probe of ${name} is invalid: ${parsed.reason}`);
    // Like a generated case, a probe patches nothing shared.
    const testCase: Case = { ...parsed, origin: "generated" };
    const { difference } = await judge.compare(testCase);
    return difference ? [{ testCase, difference }] : [];
  });
  return { name, checks: outcomes.length, failures: (await Promise.all(outcomes)).flat() };
}
