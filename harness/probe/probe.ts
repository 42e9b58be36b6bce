import { FEATURE_NAMES, type Feature } from "../../generators/features.js";
import type { Case } from "../../program/case.js";
import { toCase } from "../../program/print.js";
import type { Statement } from "../../program/syntax.js";
import { isComparable } from "../compare/private-details.js";
import type { Judge } from "../judge/judge.js";
import type { FailingCase } from "../shrink/minimise.js";
import { classify, type Probed } from "./classify.js";
import { PROBES } from "./probes.js";

export type { Probed };

/** Tries the plainest uses of each feature. One that is supported may still have faults for `fuzz` to find. */
export async function probeFeatures(judge: Judge): Promise<Probed[]> {
  const probes = [...(await readProbes(judge))].filter(([name]) => isComparable(name, judge.strictness));
  const results = await Promise.all(probes.map(([name, checks]) => tryFeature(judge, name, checks)));

  return classify(results);
}

/** The features that a campaign turns off. */
export function featuresToTurnOff(probed: readonly Probed[]): Feature[] {
  return probed
    .filter(({ support }) => support === "missing" || support === "blocked")
    .map(({ name }) => name);
}

/** The features that the target lacks altogether, each with a small case that shows it. */
export async function missingFeatures(judge: Judge): Promise<Map<Feature, FailingCase>> {
  const probed = await probeFeatures(judge);
  return new Map(
    probed.flatMap(({ name, support, example }) =>
      support === "missing" && example ? [[name, example]] : [],
    ),
  );
}

/** Each feature's checks as cases. They are parsed as one file, which is far quicker than one by one. */
export async function readProbes(judge: Judge): Promise<Map<Feature, Case[]>> {
  const sources = FEATURE_NAMES.flatMap((name) => PROBES[name]);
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
  return new Map(FEATURE_NAMES.map((name) => [name, cases.splice(0, PROBES[name].length)]));
}

async function tryFeature(judge: Judge, name: Feature, checks: readonly Case[]) {
  const outcomes = checks.map(async (testCase): Promise<FailingCase[]> => {
    const failure = await judge.compare(testCase);
    return failure.verdict === "agree" ? [] : [{ case: testCase, failure }];
  });
  return { name, checks: checks.length, failures: (await Promise.all(outcomes)).flat() };
}
