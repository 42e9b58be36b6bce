/** Measures how well failures shrink, over the bank of faults. */

import { readdirSync, readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { generateBlock } from "../../dist/generators/blocks.js";
import { presentProgram } from "../../dist/generators/shrink/present.js";
import { shrinkProgram } from "../../dist/generators/shrink/shrink.js";
import { compareExecutions } from "../../dist/harness/compare/compare.js";
import { startOracle } from "../../dist/oracle/oracle.js";
import { printProgram, toCase } from "../../dist/program/print.js";
import { runProgram as sound } from "../../dist/runtime/run.js";
import { FAULTS } from "./bank.js";
import { plant } from "./plant.js";
import { restyled } from "./restyle.js";

const MOST_BLOCKS = 20;
const FOREIGN = new URL("foreign/", import.meta.url);
const MEASURES = { generated: measureGenerated, foreign: measureForeign, pairs: measurePairs };

const command = new Command("npm run shrinking --")
  .argument("[faults...]", "the faults to plant (default: all)")
  .addOption(new Option("--only <measure>", "take one measure").choices(Object.keys(MEASURES)))
  .option("--python <executable>", "the oracle")
  .option("--seeds <count>", "seeds for each fault", Number, 10)
  .option("--show", "print each shrunk case")
  .parse();
const options = command.opts();
const names = command.args.length > 0 ? command.args : FAULTS.map(({ name }) => name);
const seeds = Array.from({ length: options.seeds }, (_, index) => index + 1);
const oracle = await startOracle({ python: options.python });
const { python } = oracle;

function remembered(compute) {
  const results = new Map();
  return (...key) => {
    if (!results.has(`${key}`)) results.set(`${key}`, compute(...key));
    return results.get(`${key}`);
  };
}

const runtimeWith = remembered(async (...faults) => {
  const copy = await plant(...faults);
  return (await copy.load("runtime/run.js").finally(copy.remove)).runProgram;
});

async function observe(program, origin) {
  const printed = toCase(program, origin);
  return { program: printed.program, origin, expected: await oracle.run(printed) };
}

const block = remembered((seed, index) =>
  Promise.all(
    generateBlock({ seed, block: index, version: python.version }).map((each) => observe(each, "generated")),
  ),
);

function failureOf(runtime, { program, expected }) {
  const comparison = compareExecutions(program, expected, runtime(program, { python }));
  return comparison.verdict === "agree" ? undefined : comparison;
}

/** A case on which the sound runtime differs too says nothing about a fault. */
const shows = (runtime, observed) => failureOf(runtime, observed) && !failureOf(sound, observed);

async function firstCase(seed, test) {
  for (let index = 0; index < MOST_BLOCKS; index++) {
    const found = (await block(seed, index)).find(test);
    if (found) return found;
  }
}

async function shrink(runtime, observed) {
  const started = performance.now();
  const run = async (candidate) => failureOf(runtime, await observe(candidate, observed.origin));
  const { program, failure, runs } = await shrinkProgram(observed.program, {
    failure: failureOf(runtime, observed),
    run,
  });
  const text = printProgram(presentProgram(program, failure));
  const seconds = (performance.now() - started) / 1000;
  return {
    program,
    text,
    lines: text.split("\n").length - 1,
    runs,
    seconds,
    signature: failure.difference.signature,
  };
}

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints the median and the maximum of each figure, and returns them. */
function summarise(title, results) {
  const spread = (figure) => {
    const all = results.map((result) => result[figure]);
    return { median: Number(median(all).toFixed(2)), maximum: Number(Math.max(...all).toFixed(2)) };
  };
  const summary = { lines: spread("lines"), runs: spread("runs"), seconds: spread("seconds") };
  console.log(`\n${title}: ${results.length} shrinks`);
  console.table(summary);
  return summary;
}

function show(title, { signature, text }) {
  if (options.show) console.log(`# ${title}; ${signature}\n${text}`);
}

async function measureGenerated() {
  const all = [];
  let steady = 0;
  for (const name of names) {
    const runtime = await runtimeWith(name);
    const results = [];
    for (const seed of seeds) {
      const observed = await firstCase(seed, (each) => shows(runtime, each));
      if (observed) results.push(await shrink(runtime, observed));
    }
    const texts = new Map(results.map((result) => [result.text, result]));
    console.log(
      `${name}: ${texts.size} texts from ${results.length} seeds, of ${results.map(({ lines }) => lines).join(" ")} lines`,
    );
    for (const [text, result] of texts)
      show(`${results.filter((each) => each.text === text).length} times`, result);
    if (texts.size <= 3 && results.length > 0) steady++;
    all.push(...results);
  }
  const { lines } = summarise("Generated cases", all);
  console.log(`${steady} of ${names.length} faults shrink to at most three texts.`);
  return lines.median <= 8 && lines.maximum <= 20 && steady >= 0.8 * names.length;
}

async function measureForeign() {
  const parsed = await Promise.all(
    readdirSync(FOREIGN).map((file) => oracle.parse(readFileSync(new URL(file, FOREIGN)))),
  );
  const files = await Promise.all(parsed.map(({ program }) => observe(program, "file")));
  const [written, converted] = [[], []];
  for (const name of names) {
    const runtime = await runtimeWith(name);
    const failing = await firstCase(1, (each) => shows(runtime, each));
    const padding = (await block(2, 0))
      .filter((each) => !failureOf(runtime, each))
      .map(({ program }) => program);
    const scripts = failing ? [await observe(restyled(padding, failing.program), "file")] : [];
    for (const observed of [...files, ...scripts].filter((each) => shows(runtime, each))) {
      const result = await shrink(runtime, observed);
      (files.includes(observed) ? written : converted).push(result);
      show(`${name}, ${result.runs} runs`, result);
    }
  }
  const summaries = [
    summarise("Files in test/faults/foreign", written),
    summarise("Generated cases, restyled", converted),
  ];
  return summaries.every(({ lines, runs }) => lines.median <= 12 && runs.maximum < 1000);
}

/** Each fault is paired with its neighbours in the bank, which are the faults most like it. */
async function measurePairs() {
  let [shrinks, slides] = [0, 0];
  for (const [index, later] of names.slice(1).entries()) {
    const pair = [names[index], later];
    const both = await runtimeWith(...pair).catch(() =>
      console.log(`${pair.join(" and ")} patch the same code.`),
    );
    if (!both) continue;
    for (const [name, otherName] of [pair, pair.toReversed()]) {
      const [one, other] = [await runtimeWith(name), await runtimeWith(otherName)];
      for (const seed of seeds.slice(0, 3)) {
        const observed = await firstCase(
          seed,
          (each) => shows(one, each) && !failureOf(other, each) && failureOf(both, each),
        );
        if (!observed) continue;
        const result = await shrink(both, observed);
        shrinks++;
        if (failureOf(one, await observe(result.program, "generated"))) continue;
        slides++;
        console.log(`Seed ${seed} slid from ${name} to ${otherName}:\n${result.text}`);
      }
    }
  }
  console.log(`\nTwo faults at once: ${slides} of ${shrinks} shrinks slid to the other fault.`);
  return slides === 0;
}

console.log(`Shrinking against ${oracle.description}\n`);
for (const [name, measure] of Object.entries(MEASURES)) {
  if ((options.only ?? name) === name && !(await measure())) process.exitCode = 1;
}
await oracle.close();
