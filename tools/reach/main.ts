/** Prints which specialised instructions the cases of a hunt reach, and how many of the cases run compiled code. */

import { Command } from "commander";
import { execa } from "execa";
import { casesOf, recipeFor, slicesBetween } from "../../harness/campaign/plan.js";
import { STRICT } from "../../harness/compare/compare.js";
import { pythonEnvironment } from "../../oracle/environment.js";
import { startOracle } from "../../oracle/oracle.js";
import { inCheckout } from "../checkout.js";

/** Attributes, `super`, calls, subscripts, truth and comparison. */
const WANTED = /ATTR|^CALL|SUBSCR|^TO_BOOL|^COMPARE|^CONTAINS/;
const WANTED_SHARE_COMPILED = 0.5;

interface Build {
  readonly families: Readonly<Record<string, readonly string[]>>;
  readonly hasJit: boolean;
}

interface Reach {
  readonly instructions: readonly string[];
  readonly compiled: readonly ("start" | "after")[];
}

const { python, runs, seed } = new Command("npm run reach --")
  .option("--python <executable>", "CPython 3.13 or later; set PYTHON_JIT=1 for its JIT", "python3")
  .option("--runs <n>", "how many cases", Number, 500)
  .option("--seed <n>", "the seed of the hunt", Number, 1)
  .parse()
  .opts<{ python: string; runs: number; seed: number }>();

const oracle = await startOracle({ python });
await oracle.close();
const recipe = recipeFor(
  { python: oracle.python, strictness: STRICT, testsRuntime: false },
  { seed, hot: true },
);
const planned = [...slicesBetween(0, runs)].flatMap((slice) => casesOf(recipe, slice));
const { stdout } = await execa(python, [inCheckout("tools/reach/reach.py")], {
  input: planned.map(({ make }) => `${JSON.stringify(make().source)}\n`).join(""),
  env: pythonEnvironment(),
  extendEnv: false,
  lines: true,
});
const [{ families, hasJit }, ...cases] = stdout.map((line) => JSON.parse(line)) as [Build, ...Reach[]];

const casesWith = (name: string) => cases.filter(({ instructions }) => instructions.includes(name)).length;
const all = Object.values(families).flat();
const wanted = all.filter((name) => WANTED.test(name));
const missed = wanted.filter((name) => casesWith(name) === 0);
const width = Math.max(...all.map(({ length }) => length));
console.log(`Cases that end with each instruction, of ${runs} on ${oracle.description}\n`);
for (const name of all) console.log(`${name.padEnd(width)} ${`${casesWith(name)}`.padStart(6)}`);
console.log(
  `\n${wanted.length - missed.length} of the ${wanted.length} for attributes, super, calls, subscripts, truth and comparison were reached.`,
);
if (missed.length > 0) console.log(`Not reached: ${missed.join(", ")}`);

const casesCompiled = (place: "start" | "after") =>
  cases.filter(({ compiled }) => compiled.includes(place)).length;
if (hasJit)
  console.log(
    `${casesCompiled("start")} of ${runs} cases ran a hot loop compiled, and ${casesCompiled("after")} were in compiled code after its first step.`,
  );
const isTooCold = hasJit && casesCompiled("start") < runs * WANTED_SHARE_COMPILED;
process.exitCode = missed.length > 0 || isTooCold ? 1 : 0;
