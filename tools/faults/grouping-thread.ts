/** A thread that runs one campaign for each planting that it is given, and sends back what they came to. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import type { ShrunkCase } from "../../harness/campaign/result.js";
import { casesOf } from "../../harness/campaign/variants.js";
import { startOracle } from "../../oracle/oracle.js";
import { FAIR, failureOf, observe } from "../observed-cases.js";
import { runtimeWith } from "./plant.js";
import { plannedCampaign } from "./planted-campaigns.js";

/** The names of one fault, or of two that are planted together. */
export type Planting = readonly string[];

export interface Assignment {
  readonly plantings: readonly Planting[];
  readonly python?: string | undefined;
  readonly seed: number;
  readonly runs: number;
  /** A folder for the findings of each campaign. */
  readonly keep?: string | undefined;
}

export interface Outcome {
  readonly planting: Planting;
  readonly findings: number;
  /** Of two faults: whether each, planted alone, fails the case of a finding of its own. A variant does not count. */
  readonly areApart: boolean;
}

const { plantings, python, seed, runs, keep } = workerData as Assignment;
const oracle = await startOracle({ python });
const campaign = await plannedCampaign(oracle, seed, runs);

async function outcomeOf(planting: Planting): Promise<Outcome> {
  const findings = await campaign(await runtimeWith(...planting));
  if (keep) mkdirSync(keep, { recursive: true });
  if (keep) writeFileSync(join(keep, `${planting.join("+")}.json`), JSON.stringify({ findings }));
  const isPair = planting.length > 1;
  const [first = [], second = []] = isPair
    ? await Promise.all(planting.map((name) => shownBy(name, findings)))
    : [];
  const areApart = first.some((one) => second.some((other) => one !== other));
  const counts = `${findings.length} findings, of ${findings.flatMap(casesOf).length} shrunk cases`;
  console.log(`${planting.join(" and ")}: ${counts}${isPair && !areApart ? ", NOT one for each" : ""}`);
  return { planting, findings: findings.length, areApart };
}

async function shownBy(name: string, cases: readonly ShrunkCase[]): Promise<ShrunkCase[]> {
  const runtime = await runtimeWith(name);
  const shown = await Promise.all(
    cases.map(async (shrunk) => {
      const parsed = await oracle.parse(Buffer.from(shrunk.source));
      if (!("program" in parsed)) throw new Error(`A finding is invalid: ${parsed.reason}`);
      return failureOf(runtime, await observe(oracle, parsed.program, "generated"), FAIR) ? [shrunk] : [];
    }),
  );
  return shown.flat();
}

const outcomes: Outcome[] = [];
for (const planting of plantings) outcomes.push(await outcomeOf(planting));
await oracle.close();
parentPort?.postMessage(outcomes);
