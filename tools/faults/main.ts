/** Prints how many generated cases it takes to find each fault in the bank. */

import { Command, Option } from "commander";
import { BLOCK_SIZE } from "../../generators/blocks.js";
import { STRICT } from "../../harness/compare/compare.js";
import { startOracle } from "../../oracle/oracle.js";
import { median } from "../measure.js";
import { FAIR, observeBlock, type Runtime, showsFault } from "../observed-cases.js";
import { seedList } from "../options.js";
import { remembered } from "../remembered.js";
import { FAULTS, HARDER_FAULTS, REPORTED_FAULTS } from "./bank.js";
import { runtimeWith } from "./plant.js";
import { isBlamedOnOracle } from "./planted-campaigns.js";

const MOST_CASES = 1000;
const WANTED_MEDIAN = 25;
const EARLY = 100;
const SETS = { main: FAULTS, harder: HARDER_FAULTS, reported: REPORTED_FAULTS };

const command = new Command("npm run faults --")
  .argument("[faults...]", "the faults to plant, one at a time (default: all)")
  .option("--python <executable>", "the oracle")
  .option("--seeds <list>", "such as 1,2,5-9", seedList, [1, 2, 3, 4, 5])
  .option("--fair", "judge each faulty runtime as any other target is, without messages or private details")
  .addOption(
    new Option("--set <name>", "which faults to plant; only the main set has a limit on its median")
      .choices(Object.keys(SETS))
      .default("main"),
  )
  .parse();
const { python, seeds, fair, set } = command.opts<{
  python?: string;
  seeds: number[];
  fair?: true;
  set: keyof typeof SETS;
}>();
const strictness = fair ? FAIR : STRICT;
const names = command.args.length > 0 ? command.args : SETS[set].map(({ name }) => name);
const oracle = await startOracle({ python });
const blockOf = remembered((seed: number, block: number) => observeBlock(oracle, seed, block, strictness));

const excused = new Set<string>();

async function casesToFind(name: string, faulty: Runtime, seed: number): Promise<number> {
  for (let block = 0; block * BLOCK_SIZE < MOST_CASES; block++) {
    const cases = await blockOf(seed, block);
    const showing = cases.filter((observed) => showsFault(faulty, observed, strictness));
    for (const observed of showing)
      if (await isBlamedOnOracle(oracle, faulty, observed, strictness)) excused.add(name);
    if (showing[0]) return block * BLOCK_SIZE + cases.indexOf(showing[0]) + 1;
  }
  return Number.POSITIVE_INFINITY;
}

const width = Math.max(...names.map((name) => name.length));
const cell = (count: number | string) =>
  String(count === Number.POSITIVE_INFINITY ? "missed" : count).padStart(8);
const row = (title: string, cells: (number | string)[]) =>
  console.log(title.padEnd(width) + cells.map(cell).join(""));

console.log(`Cases until the first difference, against ${oracle.description}\n`);
row("", [...seeds.map((seed) => `seed ${seed}`), "median"]);
const all: number[] = [];
for (const name of names) {
  const faulty = await runtimeWith(name);
  const counts = [];
  for (const seed of seeds) counts.push(await casesToFind(name, faulty, seed));
  row(name, [...counts, median(counts)]);
  all.push(...counts);
}
await oracle.close();

const missed = all.filter((count) => count > MOST_CASES).length;
const early = all.filter((count) => count <= EARLY).length;
console.log(
  `\n${names.length} faults on ${seeds.length} seeds: median ${median(all)}, ${early} of ${all.length} within ${EARLY} cases, ${missed} not within ${MOST_CASES}.`,
);
console.log(`Blamed on CPython: ${[...excused].join(", ") || "none"}.`);
const isSlow = set === "main" && median(all) > WANTED_MEDIAN;
process.exitCode = missed > 0 || excused.size > 0 || isSlow ? 1 : 0;
