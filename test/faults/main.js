/** Prints how many generated cases it takes to find each fault in the bank. */

import { Command } from "commander";
import { BLOCK_SIZE, generateBlock } from "../../dist/generators/blocks.js";
import { compareExecutions } from "../../dist/harness/compare/compare.js";
import { startOracle } from "../../dist/oracle/oracle.js";
import { toCase } from "../../dist/program/print.js";
import { runProgram } from "../../dist/runtime/run.js";
import { FAULTS } from "./bank.js";
import { plant } from "./plant.js";

const MOST_CASES = 1000;
const WANTED_MEDIAN = 100;

const command = new Command("npm run faults --")
  .argument("[faults...]", "the faults to plant, one at a time (default: all)")
  .option("--python <executable>", "the oracle")
  .option("--seeds <list>", "separated by commas", "1,2,3,4,5")
  .parse();
const names = command.args.length > 0 ? command.args : FAULTS.map(({ name }) => name);
const seeds = command.opts().seeds.split(",").map(Number);
const oracle = await startOracle({ python: command.opts().python });
const { python } = oracle;

const agrees = (run, { program, expected }) =>
  compareExecutions(program, expected, run(program, { python })).verdict === "agree";

/** The cases of `descry fuzz --seed`, which CPython runs once for all faults. */
const blocks = new Map();

async function observedBlock(seed, block) {
  const key = `${seed}/${block}`;
  if (!blocks.has(key)) {
    const cases = generateBlock({ seed, block, version: python.version }).map((program) =>
      toCase(program, "generated"),
    );
    const observed = await Promise.all(
      cases.map(async (one) => ({ program: one.program, expected: await oracle.run(one) })),
    );
    blocks.set(key, observed);
  }
  return blocks.get(key);
}

async function casesToFind(runFaulty, seed) {
  for (let block = 0; block * BLOCK_SIZE < MOST_CASES; block++) {
    // A case on which the sound runtime differs too says nothing about the fault.
    const index = (await observedBlock(seed, block)).findIndex(
      (one) => !agrees(runFaulty, one) && agrees(runProgram, one),
    );
    if (index >= 0) return block * BLOCK_SIZE + index + 1;
  }
  return Number.POSITIVE_INFINITY;
}

function median(counts) {
  const sorted = counts.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const width = Math.max(...names.map((name) => name.length));
const cell = (count) => String(count === Number.POSITIVE_INFINITY ? "missed" : count).padStart(8);
const row = (title, cells) => console.log(title.padEnd(width) + cells.map(cell).join(""));

console.log(`Cases until the first difference, against ${oracle.description}\n`);
row("", [...seeds.map((seed) => `seed ${seed}`), "median"]);
const all = [];
for (const name of names) {
  const copy = await plant(name);
  const faulty = await copy.load("runtime/run.js").finally(copy.remove);
  const counts = [];
  for (const seed of seeds) counts.push(await casesToFind(faulty.runProgram, seed));
  row(name, [...counts, median(counts)]);
  all.push(...counts);
}
await oracle.close();

const missed = all.filter((count) => count > MOST_CASES).length;
const early = all.filter((count) => count <= WANTED_MEDIAN).length;
console.log(
  `\n${names.length} faults on ${seeds.length} seeds: median ${median(all)}, ${early} of ${all.length} within ${WANTED_MEDIAN} cases, ${missed} not within ${MOST_CASES}.`,
);
process.exitCode = missed > 0 || median(all) > WANTED_MEDIAN ? 1 : 0;
