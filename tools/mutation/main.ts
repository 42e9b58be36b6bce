/** Mutation testing of the object model, with generated cases against CPython as the only tests. */

import { delimiter } from "node:path";
import { Command } from "commander";
import { BLOCK_SIZE } from "../../generators/blocks.js";
import { groupBy } from "../../harness/collections.js";
import { startOracle } from "../../oracle/oracle.js";
import { runProgram } from "../../runtime/run.js";
import { failureOf, type ObservedCase, observeBlock } from "../observed-cases.js";
import { count } from "../options.js";
import { MutantGroup } from "./mutant-group.js";
import { lotOf, type Mutant, sampleMutants } from "./mutants.js";
import { mutableRuntimes, wasReached } from "./runtimes.js";

const WANTED_SCORE = 0.9;
const HANDS = 2;

const options = new Command("npm run mutation --")
  .option("--python <executables...>", "the oracles (default: those in DESCRY_PYTHONS, or else python3)")
  .option("--mutants <count>", "the size of the sample", count, 600)
  .option("--runs <count>", "cases for each oracle", count, 2500)
  .option("--seed <number>", "chooses both the sample and the cases", count, 1)
  .option("--only <text>", "mutate only the files whose path has this text", "")
  .parse()
  .opts<{ python?: string[]; mutants: number; runs: number; seed: number; only: string }>();

const { seed, only } = options;
const { total, sample, instrumented } = await sampleMutants(seed, options.mutants, only);
const executables = options.python ?? process.env.DESCRY_PYTHONS?.split(delimiter) ?? [undefined];
const oracles = await Promise.all(executables.map((python) => startOracle({ python })));
console.log(
  `${sample.length} of ${total} mutants, against ${oracles.map(({ python }) => python.version.join(".")).join(", ")}`,
);

const runtimes = await mutableRuntimes(
  instrumented,
  sample,
  oracles.map(({ python }) => python),
);

const groupsOf = (mutants: readonly Mutant[], keyOf: (mutant: Mutant) => unknown) =>
  groupBy(mutants, keyOf).map((group) => new MutantGroup(group, runtimes));

/** One mutant may hide another, so they are dealt anew for each block. A new group of static ones needs a new runtime. */
function dealtAgain(block: number): MutantGroup[] {
  const statics = groups.filter(({ mutants }) => mutants.some(runtimes.isStatic));
  const others = survivors().filter((mutant) => !runtimes.isStatic(mutant));
  return [
    ...(statics.length > 1 ? groupsOf(survivors().filter(runtimes.isStatic), () => 0) : statics),
    ...groupsOf(others, ({ id }) => lotOf(`${block}/${id}`) % HANDS),
  ];
}

let groups = groupsOf(sample, runtimes.isStatic);
let unusable = 0;
const survivors = () => groups.flatMap(({ mutants }) => mutants);

function tryCase(observed: ObservedCase): void {
  const differing = groups.filter((group) => !group.agreesOn(observed));
  if (differing.length === 0) return;
  if (!failureOf(runProgram, observed))
    groups = groups.flatMap((group) => (differing.includes(group) ? group.survivorsOf(observed) : [group]));
  else unusable++;
}

for (let round = 0; round * BLOCK_SIZE < options.runs; round++) {
  for (const [index, oracle] of oracles.entries()) {
    const block = round * oracles.length + index;
    for (const observed of await observeBlock(oracle, seed, block)) tryCase(observed);
    groups = dealtAgain(block);
  }
  console.error(`${survivors().length} alive after ${(round + 1) * BLOCK_SIZE} cases on each oracle`);
}
await Promise.all(oracles.map((oracle) => oracle.close()));

const canBeSeen = ({ unseenBecause }: Mutant) => unseenBecause === undefined;
const oneLine = (text: string) => text.replace(/\s+/g, " ").slice(0, 90);
const suspects = survivors().filter(canBeSeen);
const list = (state: string, { file, line, original, replacement }: Mutant) =>
  console.log(`${state} ${file}:${line}  ${oneLine(original)}  ->  ${oneLine(replacement)}`);
for (const mutant of suspects.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line))
  list(wasReached(mutant) ? "survived" : "unreached", mutant);

// A mutant of a report may crash the runtime. Any other that is listed here should not have been left out.
const alive = new Set(survivors());
const killedUnseen = sample.filter((mutant) => !canBeSeen(mutant) && !alive.has(mutant));
for (const mutant of killedUnseen) list("left out but killed", mutant);

function score(label: string, mutants: readonly Mutant[]): number {
  const killed = mutants.filter((mutant) => !alive.has(mutant)).length;
  console.log(
    `${label}: ${killed} of ${mutants.length} killed (${((100 * killed) / mutants.length).toFixed(1)}%)`,
  );
  return killed / mutants.length;
}

if (unusable > 0)
  console.log(`${unusable} cases were set aside, because the runtime differs on them without any mutant.`);
score("All mutants", sample);
const reasons = sample.flatMap(({ unseenBecause }) => unseenBecause ?? []);
for (const reason of new Set(reasons))
  console.log(`Left out, because they ${reason}: ${reasons.filter((each) => each === reason).length}`);
const seenScore = score("Those that a program can see", sample.filter(canBeSeen));
process.exitCode = seenScore >= WANTED_SCORE ? 0 : 1;
