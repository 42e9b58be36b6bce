/** Measures whether a campaign gives one finding for each fault. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sample, shuffledSubarray } from "fast-check";
import type { Finding, ShrunkCase } from "../../harness/campaign/result.js";
import { casesOf } from "../../harness/campaign/variants.js";
import type { Oracle } from "../../oracle/oracle.js";
import { median } from "../measure.js";
import { FAIR, failureOf, observe, type Runtime } from "../observed-cases.js";
import { plannedCampaign } from "./planted-campaigns.js";

const CASES = 1000;
const FEW_FINDINGS = 3;
const LEAST_SHARE_WITH_FEW = 0.9;
const LEAST_SHARE_TOLD_APART = 0.95;

interface GroupingOptions {
  readonly oracle: Oracle;
  readonly seed: number;
  /** Pairs each fault with the next in the bank, which is the one most like it, instead of one drawn at random. */
  readonly neighbours?: boolean | undefined;
  /** A folder for the findings of each campaign. */
  readonly keep?: string | undefined;
  runtimeWith(...names: string[]): Promise<Runtime>;
}

type Campaign = (...names: string[]) => Promise<Finding[]>;
type Pair = readonly [string, string];

export async function measureGrouping(names: readonly string[], options: GroupingOptions): Promise<boolean> {
  const { oracle, seed, keep, runtimeWith } = options;
  const run = await plannedCampaign(oracle, seed, CASES);
  const campaign: Campaign = async (...faults) => {
    const findings = await run(await runtimeWith(...faults));
    if (keep) mkdirSync(keep, { recursive: true });
    if (keep) writeFileSync(join(keep, `${faults.join("+")}.json`), JSON.stringify({ findings }));
    return findings;
  };

  const counts = new Map<string, number>();
  for (const name of names) {
    const findings = await campaign(name);
    console.log(`${name}: ${findings.length} findings, of ${findings.flatMap(casesOf).length} shrunk cases`);
    if (findings.length > 0) counts.set(name, findings.length);
  }
  const middle = median([...counts.values()]);
  const few = [...counts.values()].filter((count) => count <= FEW_FINDINGS).length;
  console.log(`\n${counts.size} of ${names.length} faults show in ${CASES} cases of seed ${seed}.`);
  console.log(`They give a median of ${middle} findings, and ${few} give at most ${FEW_FINDINGS}.\n`);

  const pairs = pairsOf([...counts.keys()], options);
  const outcomes = [];
  for (const pair of pairs) outcomes.push(await tellApart(pair, campaign, options));
  const planted = outcomes.filter((outcome) => outcome !== undefined);
  const apart = planted.filter(Boolean).length;
  console.log(`\n${apart} of ${planted.length} pairs give a finding for each fault.`);
  return (
    middle <= 1 &&
    few >= LEAST_SHARE_WITH_FEW * counts.size &&
    apart >= LEAST_SHARE_TOLD_APART * planted.length
  );
}

/** Each fault is in one pair. */
function pairsOf(names: readonly string[], { seed, neighbours }: GroupingOptions): Pair[] {
  const whole = { minLength: names.length };
  const [order = []] = neighbours
    ? [names]
    : sample(shuffledSubarray([...names], whole), { seed, numRuns: 1 });
  return order.flatMap((name, at): Pair[] => (at % 2 === 1 ? [[order[at - 1] as string, name]] : []));
}

/**
 * Whether each fault, planted alone, fails the case of a finding of its own. A variant does not count. Gives nothing
 * if the two patch the same code.
 */
async function tellApart(
  pair: Pair,
  campaign: Campaign,
  options: GroupingOptions,
): Promise<boolean | undefined> {
  if (!(await options.runtimeWith(...pair).catch(() => undefined))) {
    console.log(`${pair.join(" and ")} patch the same code`);
    return undefined;
  }
  const findings = await campaign(...pair);
  const [first = [], second = []] = await Promise.all(pair.map((name) => shownBy(name, findings, options)));
  const isApart = first.some((one) => second.some((other) => one !== other));
  console.log(`${pair.join(" and ")}: ${findings.length} findings${isApart ? "" : ", NOT one for each"}`);
  return isApart;
}

async function shownBy(name: string, cases: readonly ShrunkCase[], { oracle, runtimeWith }: GroupingOptions) {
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
