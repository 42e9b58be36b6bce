import { type Random, sample } from "fast-check";
import { expect, test } from "vitest";
import { generateBlock } from "../../generators/blocks.js";
import { FEATURE_NAMES, featuresOf } from "../../generators/features.js";
import { heated } from "../../generators/hot/heat.js";
import { caseStarter } from "../../generators/options.js";
import { ProgramArbitrary } from "../../generators/program-arbitrary.js";
import { callDirectly, shortenLoops } from "../../generators/shrink/passes/loops.js";
import { unshared } from "../../generators/shrink/tree/edit.js";
import { printProgram, toCase } from "../../program/print.js";
import { read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const options = { version: oracle.python.version, features: FEATURE_NAMES, seed: 1, block: 0 };
const programs = generateBlock({ ...options, hot: true });

test("most hot cases have a loop that is long enough for a JIT, and no other case has a hot loop", () => {
  const isLong = (source: string) => /for turn in range\(\d{4,}\)/.test(source);
  expect(programs.map(printProgram).filter(isLong).length).toBeGreaterThan(programs.length * 0.6);
  expect(generateBlock(options).map(printProgram).join()).not.toContain("def heat");
});

test("CPython runs them to the end, and a long loop prints each line once", async () => {
  const runs = await Promise.all(programs.slice(0, 6).map((it) => oracle.run(toCase(it, "generated"))));
  expect(runs.flatMap(({ halt }) => halt ?? [])).toEqual([]);
  expect(runs.flatMap(({ steps }) => steps.map(({ output }) => output)).join()).toMatch(/^\d{4} x /m);
});

test("a step that doubles a string through the functions that it calls is repeated only a few times", async () => {
  const mostTurns = async (change: string) => {
    const source = `def run(): A().work()\nclass A:\n    def work(self): ${change}\n${"run()\n".repeat(40)}`;
    const { program } = await read(oracle, source);
    const heat = (random: Random) => ({ steps: heated(caseStarter(options)(random), program.steps, true) });
    const text = sample(new ProgramArbitrary(heat, () => []), { seed: 1, numRuns: 3 })
      .map(printProgram)
      .join();
    return Math.max(...[...text.matchAll(/for turn in range\((\d+)\)/g)].map(([, turns]) => Number(turns)));
  };
  expect(await mostTurns("A.x += 1")).toBeGreaterThan(4000);
  expect(await mostTurns("A.x *= 2")).toBeLessThan(25);
});

test("a feature that is off appears in no hot loop", () => {
  const without = ["super", "properties", "metaclasses"] as const;
  const used = generateBlock({ ...options, without, hot: true }).flatMap((it) => [...featuresOf(it)]);
  expect(without.filter((feature) => used.includes(feature))).toEqual([]);
});

test("the shrinker cuts a loop, keeping the order of its changes, and calls its helpers directly", async () => {
  const source = `def change(turn):
    if turn == 4200:
        pass
def heat():
    for turn in range(4270):
        any(map(change, [turn]))
def tally(action): pass
tally(heat)
`;
  const program = unshared((await read(oracle, source)).program);
  const [shortest] = [...shortenLoops(program)].map(printProgram);
  expect(shortest).toBe(source.replace("4200", "3").replace("4270", "6"));
  expect([...callDirectly(program)].map(printProgram)).toEqual([
    source.replace("tally(heat)", "heat()"),
    source.replace("any(map(change, [turn]))", "change(turn)"),
  ]);
});
