/** Measures whether a campaign gives one finding for each fault. */

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { sample, shuffledSubarray } from "fast-check";
import { median } from "../measure.js";
import type { Assignment, Outcome, Planting } from "./grouping-thread.js";
import { canBePlanted } from "./plant.js";

const CASES = 1000;
const FEW_FINDINGS = 3;
const LEAST_SHARE_WITH_FEW = 0.9;
const LEAST_SHARE_TOLD_APART = 0.95;
/** A thread never unloads a planted runtime, and some 170 busy ones fill V8's space for compiled code. */
const PLANTINGS_PER_THREAD = 40;

interface GroupingOptions extends Pick<Assignment, "python" | "seed" | "keep"> {
  /** Pairs each fault with the next in the bank, which is the one most like it, instead of one drawn at random. */
  readonly neighbours?: boolean | undefined;
}

export async function measureGrouping(names: readonly string[], options: GroupingOptions): Promise<boolean> {
  const singles = await outcomesOf(
    names.map((name) => [name]),
    options,
  );
  const shown = singles.filter(({ findings }) => findings > 0);
  const middle = median(shown.map(({ findings }) => findings));
  const few = shown.filter(({ findings }) => findings <= FEW_FINDINGS).length;
  console.log(`\n${shown.length} of ${names.length} faults show in ${CASES} cases of seed ${options.seed}.`);
  console.log(`They give a median of ${middle} findings, and ${few} give at most ${FEW_FINDINGS}.\n`);

  const drawn = pairsOf(
    shown.flatMap(({ planting }) => planting),
    options,
  );
  const pairs = await outcomesOf(drawn.filter(canBePlanted), options);
  const apart = pairs.filter(({ areApart }) => areApart).length;
  console.log(`\n${apart} of ${pairs.length} pairs give a finding for each fault.`);
  console.log(`${drawn.length - pairs.length} more patch the same code.`);
  return (
    middle <= 1 &&
    few >= LEAST_SHARE_WITH_FEW * shown.length &&
    apart >= LEAST_SHARE_TOLD_APART * pairs.length
  );
}

async function outcomesOf(
  all: readonly Planting[],
  { python, seed, keep }: GroupingOptions,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let start = 0; start < all.length; start += PLANTINGS_PER_THREAD) {
    const plantings = all.slice(start, start + PLANTINGS_PER_THREAD);
    const workerData: Assignment = { plantings, python, seed, runs: CASES, keep };
    const thread = new Worker(new URL("./grouping-thread.js", import.meta.url), { workerData });
    const [[sent]] = await Promise.all([once(thread, "message"), once(thread, "exit")]);
    outcomes.push(...(sent as Outcome[]));
  }
  return outcomes;
}

/** Each fault is in one pair. */
function pairsOf(names: readonly string[], { seed, neighbours }: GroupingOptions): Planting[] {
  const whole = { minLength: names.length };
  const [order = []] = neighbours
    ? [names]
    : sample(shuffledSubarray([...names], whole), { seed, numRuns: 1 });
  return order.flatMap((name, at) => (at % 2 === 1 ? [[order[at - 1] as string, name]] : []));
}
