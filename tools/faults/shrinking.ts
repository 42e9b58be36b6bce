/** Measures how well failures shrink and are grouped, over the bank of faults. */

import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { presentProgram } from "../../generators/shrink/present.js";
import { shrinkProgram } from "../../generators/shrink/shrink.js";
import { MODEL_STEPS } from "../../harness/worker/sides.js";
import { startOracle } from "../../oracle/oracle.js";
import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { runProgram } from "../../runtime/run.js";
import { median, timed } from "../measure.js";
import {
  failureOf,
  type ObservedCase,
  observe,
  observeBlock,
  type Runtime,
  showsFault,
} from "../observed-cases.js";
import { count } from "../options.js";
import { remembered } from "../remembered.js";
import { FAULTS } from "./bank.js";
import { FOREIGN_FOLDER, foreignFiles } from "./foreign.js";
import { measureGrouping } from "./grouping.js";
import { canBePlanted, runtimeWith } from "./plant.js";
import { restyled } from "./restyle.js";

const MOST_BLOCKS = 20;
const MEASURES = {
  generated: measureGenerated,
  foreign: measureForeign,
  pairs: measurePairs,
  findings: measureFindings,
};

const command = new Command("npm run shrinking --")
  .argument("[faults...]", "the faults to plant (default: all)")
  .addOption(new Option("--only <measure>", "take one measure").choices(Object.keys(MEASURES)))
  .option("--python <executable>", "the oracle")
  .option("--seeds <count>", "seeds for each fault", count, 10)
  .option("--seed <number>", "findings: the seed of the campaign", count, 1)
  .option("--neighbours", "findings: pair each fault with the next in the bank, not one drawn at random")
  .option("--keep <folder>", "findings: write those of each campaign there")
  .option("--show", "print each shrunk case")
  .parse();
const options = command.opts<{
  only?: string;
  python?: string;
  seeds: number;
  seed: number;
  neighbours?: true;
  keep?: string;
  show?: true;
}>();
const names = command.args.length > 0 ? command.args : FAULTS.map(({ name }) => name);
const seeds = Array.from({ length: options.seeds }, (_, index) => index + 1);
const oracle = await startOracle({ python: options.python });
const faultyRuntime = remembered(runtimeWith);
const block = remembered((seed: number, index: number) => observeBlock(oracle, seed, index));

interface Shrink {
  readonly program: Program;
  readonly text: string;
  readonly lines: number;
  readonly runs: number;
  readonly seconds: number;
  readonly signature: string;
}

async function firstCase(
  seed: number,
  test: (observed: ObservedCase) => unknown,
): Promise<ObservedCase | undefined> {
  for (let index = 0; index < MOST_BLOCKS; index++) {
    const found = (await block(seed, index)).find(test);
    if (found) return found;
  }
  return undefined;
}

async function shrink(runtime: Runtime, observed: ObservedCase): Promise<Shrink> {
  const original = failureOf(runtime, observed);
  if (!original) throw new Error("The case does not fail a second time.");
  const run = async (candidate: Program) => {
    // As in a campaign, CPython is spared a candidate that the sound runtime finds endless or unsupported.
    const { halt } = runProgram(candidate, { python: oracle.python, mostSteps: MODEL_STEPS });
    if (halt?.kind === "unsupported") return undefined;
    return failureOf(runtime, await observe(oracle, candidate, observed.origin));
  };
  const { result, seconds } = await timed(() => shrinkProgram(observed.program, { failure: original, run }));
  const { program, failure, runs } = result;
  const text = printProgram(presentProgram(program, failure));
  const lines = text.split("\n").length - 1;
  return { program, text, lines, runs, seconds, signature: failure.difference.signature };
}

/** Prints the median and the maximum of each figure, and returns them. */
function summarise(title: string, results: readonly Shrink[]) {
  const spread = (figure: "lines" | "runs" | "seconds") => {
    const all = results.map((result) => result[figure]);
    return { median: Number(median(all).toFixed(2)), maximum: Number(Math.max(...all).toFixed(2)) };
  };
  const summary = { lines: spread("lines"), runs: spread("runs"), seconds: spread("seconds") };
  console.log(`\n${title}: ${results.length} shrinks`);
  console.table(summary);
  return summary;
}

function show(title: string, { signature, text }: Shrink): void {
  if (options.show) console.log(`# ${title}; ${signature}\n${text}`);
}

async function measureGenerated(): Promise<boolean> {
  const all = [];
  for (const name of names) {
    const runtime = await faultyRuntime(name);
    const results: Shrink[] = [];
    for (const seed of seeds) {
      const observed = await firstCase(seed, (each) => showsFault(runtime, each));
      if (observed) results.push(await shrink(runtime, observed));
    }
    const texts = new Map(results.map((result) => [result.text, result]));
    console.log(
      `${name}: ${texts.size} texts from ${results.length} seeds, of ${results.map(({ lines }) => lines).join(" ")} lines`,
    );
    for (const [text, result] of texts)
      show(`${results.filter((each) => each.text === text).length} times`, result);
    all.push(...results);
  }
  const { lines } = summarise("Generated cases", all);
  return lines.median <= 8 && lines.maximum <= 20;
}

async function measureForeign(): Promise<boolean> {
  const files = await Promise.all(
    foreignFiles().map(async (file) => {
      const parsed = await oracle.parse(readFileSync(file));
      if (!("program" in parsed)) throw new Error(`${file}: ${parsed.reason}`);
      return observe(oracle, parsed.program, "file");
    }),
  );
  const written: Shrink[] = [];
  const converted: Shrink[] = [];
  for (const name of names) {
    const runtime = await faultyRuntime(name);
    const failing = await firstCase(1, (each) => showsFault(runtime, each));
    const padding = (await block(2, 0))
      .filter((each) => !failureOf(runtime, each))
      .map(({ program }) => program);
    const scripts = failing ? [await observe(oracle, restyled(padding, failing.program), "file")] : [];
    for (const observed of [...files, ...scripts].filter((each) => showsFault(runtime, each))) {
      const result = await shrink(runtime, observed);
      (files.includes(observed) ? written : converted).push(result);
      show(`${name}, ${result.runs} runs`, result);
    }
  }
  const summaries = [
    summarise(`Files in ${FOREIGN_FOLDER}`, written),
    summarise("Generated cases, restyled", converted),
  ];
  return summaries.every(({ lines, runs }) => lines.median <= 12 && runs.maximum < 1000);
}

/** Each fault is paired with its neighbours in the bank, which are the faults most like it. */
async function measurePairs(): Promise<boolean> {
  let [shrinks, slides] = [0, 0];
  for (const [index, earlier] of names.entries()) {
    const later = names[index + 1];
    if (later === undefined) break;
    const pair = [earlier, later] as const;
    if (!canBePlanted(pair)) {
      console.log(`${pair.join(" and ")} patch the same code.`);
      continue;
    }
    const both = await faultyRuntime(...pair);
    for (const [name, otherName] of [pair, [later, earlier] as const]) {
      const [one, other] = [await faultyRuntime(name), await faultyRuntime(otherName)];
      for (const seed of seeds.slice(0, 3)) {
        const observed = await firstCase(
          seed,
          (each) => showsFault(one, each) && !failureOf(other, each) && failureOf(both, each),
        );
        if (!observed) continue;
        const result = await shrink(both, observed);
        shrinks++;
        if (failureOf(one, await observe(oracle, result.program, "generated"))) continue;
        slides++;
        console.log(`Seed ${seed} slid from ${name} to ${otherName}:\n${result.text}`);
      }
    }
  }
  console.log(`\nTwo faults at once: ${slides} of ${shrinks} shrinks slid to the other fault.`);
  return slides === 0;
}

function measureFindings(): Promise<boolean> {
  return measureGrouping(names, options);
}

console.log(`Shrinking against ${oracle.description}\n`);
for (const [name, measure] of Object.entries(MEASURES)) {
  if ((options.only ?? name) === name && !(await measure())) process.exitCode = 1;
}
await oracle.close();
