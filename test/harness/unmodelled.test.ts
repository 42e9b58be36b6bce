import { sample } from "fast-check";
import { expect, test } from "vitest";
import { FEATURE_NAMES, isModelled } from "../../generators/feature-table.js";
import { usesUnmodelledFeature } from "../../generators/features.js";
import { programs } from "../../generators/programs.js";
import { isShow } from "../../generators/show.js";
import { recipeFor } from "../../harness/campaign/plan.js";
import { countsUnreached } from "../../harness/campaign/score.js";
import { compareExecutions } from "../../harness/compare/compare.js";
import type { Failure } from "../../harness/compare/comparison.js";
import { sortSetDisplays } from "../../harness/compare/displays.js";
import { faultKey } from "../../harness/compare/fault.js";
import { listsImplicitNames } from "../../harness/compare/guesses.js";
import { diagnose } from "../../harness/explain/diagnosis.js";
import { unfairnessTest } from "../../harness/shrink/fairness.js";
import { toCase } from "../../program/print.js";
import { runProgram } from "../../runtime/run.js";
import { read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const { python } = oracle;
const strictness = { messages: false, privateDetails: false };
const UNMODELLED = FEATURE_NAMES.filter((feature) => !isModelled(feature));

/** The source, on a target that shows another value in its last step. */
async function failing(source: string) {
  const { program } = await read(oracle, source);
  const run = (last: string) => ({
    steps: program.steps.map((step) => ({
      line: 1,
      output: "",
      value: step === program.steps.at(-1) ? last : "",
    })),
  });
  return [program, compareExecutions(program, run("True"), run("False")) as Failure] as const;
}

test("unmodelled features are generated for another target, and refused for the runtime", () => {
  expect(recipeFor({ python, strictness, testsRuntime: false }, { seed: 1 }).features).toContain(
    "dataclasses",
  );
  const runtime = { python, strictness, testsRuntime: true };
  expect(recipeFor(runtime, { seed: 1 }).features.filter((it) => !isModelled(it))).toEqual([]);
  expect(recipeFor(runtime, { seed: 1, features: ["slots"] }).features.every(isModelled)).toBe(true);
  expect(() => recipeFor(runtime, { seed: 1, features: ["deep-copies"] })).toThrow(/not modelled.*--target/);
});

test("the arbitraries leave them out unless they are asked for", () => {
  const count = (unmodelled?: true) =>
    sample(programs({ unmodelled }), { seed: 1, numRuns: 30 }).filter(usesUnmodelledFeature).length;
  expect(count()).toBe(0);
  expect(count(true)).toBeGreaterThan(0);
});

test("the runtime follows a case as far as its imports of libraries, and nothing after them needs a guess", async () => {
  const { version } = python;
  // Type parameters need no import.
  const features = UNMODELLED.filter((feature) => !feature.startsWith("type-parameter"));
  for (const made of sample(programs({ version, features }), { seed: 1, numRuns: 30 })) {
    const testCase = toCase(made, "generated");
    const { steps } = testCase.program;
    const followed = runProgram(testCase.program, { python }).steps.length;
    const late = steps.findIndex((step, at) => step.kind === "import" && at > steps.findIndex(isShow));
    expect(followed).toBeGreaterThanOrEqual(late < 0 ? steps.length : late);
    for (const { output, value = "" } of (await oracle.run(testCase)).steps.slice(followed)) {
      const text = output + value;
      expect(listsImplicitNames(text) || sortSetDisplays(text) !== text, text).toBe(false);
    }
  }
});

test("leaving them out costs the score nothing", () => {
  expect(countsUnreached({ score: {}, steeredRound: ["enum"], turnedOff: ["pickle"] })).toBe(false);
  expect(countsUnreached({ score: {}, steeredRound: ["enum", "slots"], turnedOff: [] })).toBe(true);
});

test("a fault that no rule decides is told by the libraries and hooks of its case, and not by its names", async () => {
  const copied = (member: string, name = "a") =>
    `import copy\nclass A: ${member}\n${name} = copy.copy(A())\n${name}.x`;
  const keyOf = async (source: string) => faultKey(...(await failing(source)));
  expect(await keyOf(copied("__slots__ = 'x'"))).toBe(await keyOf(copied("__slots__ = 'x'", "other")));
  expect(await keyOf(copied("__slots__ = 'x'"))).not.toBe(await keyOf(copied("pass")));
  const [program, { difference }] = await failing(copied("__slots__ = 'x'"));
  expect(diagnose(program, difference).title).toBe(
    "The target gives False instead of True in `a.x`, with copy.copy and __slots__",
  );
});

const MORTAL = "import gc\nlog = []\nclass A:\n  def __del__(self): log.append(1)\nA()\n";
const LOOK = "[gc.collect() for _ in range(3)] and log";
const ROUND_TRIP = "import pickle\npickle.loads(pickle.dumps(1))";

test.each([
  [MORTAL + LOOK, `${MORTAL}print(${LOOK})`, false],
  [MORTAL + LOOK, `${MORTAL}log`, true],
  [MORTAL + LOOK, `${MORTAL}${LOOK.replace("3", "1")}`, true],
  [MORTAL + LOOK, `${MORTAL}${LOOK}\nlog`, true],
  [MORTAL + LOOK, "import gc\ngc.collect()", true],
  [MORTAL + LOOK, "[1]", false],
  [`${MORTAL}count = gc.collect()\nlog`, `${MORTAL}log`, true],
  [ROUND_TRIP, "import pickle\npickle.dumps(1)", true],
])("shrinking %j to %j is unfair: %j", async (original, candidate, expected) => {
  const isUnfair = unfairnessTest(...(await failing(original)), { messages: false });
  expect(isUnfair(...(await failing(candidate)))).toBe(expected);
});

test.each([
  ["error.name", "error", false, true],
  ["error.name", "[1, error.__context__]", false, true],
  ["error.name", "error.obj", false, false],
  ["error.name", "error", true, false],
  ["[error, 1]", "error", false, false],
])(
  "shrinking print(%s) to print(%s), with messages %j, slips to wording: %j",
  async (from, to, messages, slips) => {
    const worded = async (shown: string) => {
      const [program] = await failing(`try:\n  pass\nexcept Exception as error:\n  print(${shown})`);
      const [expected, actual] = ["has no such name", "lacks that very name"].map((output) => ({ output }));
      return [program, { difference: { step: 0, parting: "output", expected, actual } }];
    };
    expect(unfairnessTest(...(await worded(from)), { messages })(...(await worded(to)))).toBe(slips);
  },
);
