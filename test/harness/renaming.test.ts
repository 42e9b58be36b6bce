import { assert, asyncProperty, constantFrom, property, sample } from "fast-check";
import { expect, test } from "vitest";
import { featuresOf } from "../../generators/features.js";
import { programs } from "../../generators/programs.js";
import { findingsOf } from "../../harness/campaign/findings.js";
import { recipeFor } from "../../harness/campaign/plan.js";
import type { Finding } from "../../harness/campaign/result.js";
import { faultKey } from "../../harness/compare/fault.js";
import { readProbes } from "../../harness/probe/probe.js";
import { unshrunk } from "../../harness/shrink/minimise.js";
import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { renamings } from "../generators/renaming.js";
import { faultyPython, parse, suiteJudge } from "./support.js";

const judge = await suiteJudge({
  target: await faultyPython((source) =>
    source
      .replaceAll("staticmethod", "classmethod")
      .replaceAll("__slots__", "__lots__")
      .replaceAll("41", "42"),
  ),
});

test("renaming never changes the features of a probe or a generated case", async () => {
  const probes = [...(await readProbes(judge)).values()].flat().map(({ program }) => program);
  for (const [seed, program] of [...probes, ...sample(programs(), { seed: 1, numRuns: 40 })].entries()) {
    const features = [...featuresOf(program)];
    const keepsFeatures = (renamed: Program) => void expect([...featuresOf(renamed)]).toEqual(features);
    assert(property(renamings(program), keepsFeatures), { seed, numRuns: 3, endOnFailure: true });
  }
});

const FAILING = [
  "class Shape:\n  @staticmethod\n  def make(): return 1\nShape.make()",
  "class Point:\n  __slots__ = ()\n  size = 1\nitem = Point()\nitem.size = 2",
  "class Base:\n  def value(this): return 41\nclass Leaf(Base): pass\nLeaf.value = Base.value\nprint(Leaf().value())",
  "import types as kinds\ndef work(arg): return 41\n[each() for each in [kinds.MethodType(work, 1)]]",
  "[part + 41 for part in (1, 2)]",
  "class Oops(Exception): pass\ndef fail(code):\n  if code == 42: raise Oops(code)\nfail(41)",
  "class Box:\n  count = 1\nbox = Box()\nbox.count + 41 + (1 if 41 % 2 else box)",
  "class Gate:\n  def __enter__(me): return 41\n  def __exit__(me, *rest): pass\nwith Gate() as got: print(got)",
  "class Thing:\n  held = 1\ndef change(target): target.held = 41; print(target.held)\nchange(Thing)",
];

/** The finding, less its title, source and explanation, which quote the program. */
async function findingIn(program: Program) {
  const testCase = toCase(program, "generated");
  const failure = await judge.compare(testCase);
  if (failure.verdict === "agree") throw new Error(`This agrees:\n${testCase.source}`);
  const original = { case: testCase, failure };
  const fault = {
    key: faultKey(program, failure),
    original,
    example: unshrunk(original, "complete"),
    runs: new Set([1]),
  };
  const context = {
    judge,
    recipe: recipeFor(judge, { seed: 1 }),
    shrink: false,
    minimising: () => ({ budget: 0 }),
  };
  const [{ key, name, severity, rule, features, needs }] = (await findingsOf([fault], context)) as [Finding];
  return { key, name, severity, rule, features, needs };
}

test("a finding has the features that only its rules show", async () => {
  const { program } = await parse(judge, FAILING.at(-1) ?? "");
  expect([...featuresOf(program)]).toEqual([]);
  expect((await findingIn(program)).features).toEqual(["class-mutation"]);
});

test("renaming never changes a finding", async () => {
  const known = await Promise.all(
    FAILING.map(async (source) => {
      const { program } = await parse(judge, source);
      return { program, finding: await findingIn(program) };
    }),
  );
  const renamed = constantFrom(...known).chain(({ program, finding }) =>
    renamings(program).map((other) => ({ other, finding })),
  );
  await assert(
    asyncProperty(renamed, async ({ other, finding }) => {
      expect(await findingIn(other)).toEqual(finding);
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
});
