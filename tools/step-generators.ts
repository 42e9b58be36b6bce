/** Prints how often each step generator is drawn, used and refused, the least used first. */

import { Command } from "commander";
import { BLOCK_SIZE, planBlock } from "../generators/blocks.js";
import { countStepGenerators } from "../generators/step-counts.js";
import { STEP_GENERATORS } from "../generators/step-generators.js";
import { chosenFeatures } from "../harness/campaign/chosen-features.js";
import { UsageError } from "../harness/errors.js";
import { NEWEST_RELEASE, type Version } from "../program/version.js";
import { count } from "./options.js";

/** The version decides only what is avoided. */
const version: Version = [3, Number(NEWEST_RELEASE.slice("3.".length)), 0];

const names = (text: string) => text.split(",");

const command = new Command("step-generators")
  .option("--runs <count>", "how many cases to make", count, 2000)
  .option("--seed <seed>", "the seed of the campaign", count, 1)
  .option("--features <names>", "the only features that may appear", names)
  .option("--without <names>", "features that never appear", names)
  .parse();
const { runs, seed, ...choice } = command.opts<{
  runs: number;
  seed: number;
  features?: string[];
  without?: string[];
}>();

function* cases() {
  const options = { seed, version, ...chosenFeatures(choice) };
  for (let block = 0; block * BLOCK_SIZE < runs; block++)
    for (const make of planBlock({ ...options, block }).slice(0, runs - block * BLOCK_SIZE)) yield make();
}

try {
  const owners = new Map(STEP_GENERATORS.map(({ name, owner }) => [name, owner ?? ""]));
  const rows = [...countStepGenerators(cases())]
    .sort(([, one], [, other]) => one.used - other.used)
    .map(([name, counts]) => [name, { feature: owners.get(name), ...counts }]);
  console.table(Object.fromEntries(rows));
} catch (error) {
  if (error instanceof UsageError) command.error(error.message);
  throw error;
}
