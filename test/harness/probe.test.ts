import { expect, test } from "vitest";
import { FEATURE_MODULES, MODELLED_FEATURES, releaseLacked } from "../../generators/feature-table.js";
import { featuresOf } from "../../generators/features.js";
import type { Parting } from "../../harness/compare/comparison.js";
import type { Judge } from "../../harness/judge/judge.js";
import { classify } from "../../harness/probe/classify.js";
import { featuresToTurnOff, probeFeatures, readProbes } from "../../harness/probe/probe.js";
import type { FailingCase } from "../../harness/shrink/minimise.js";
import { RULES } from "../../runtime/model/rules.js";
import { faultyPython, suiteJudge } from "./support.js";

const runtime = await suiteJudge();
const faulty = await suiteJudge({
  target: await faultyPython((source) =>
    source.replaceAll("(metaclass=M)", "").replaceAll("__delattr__", "__remove__"),
  ),
});
const small = await suiteJudge({
  target: await faultyPython((source) =>
    source.replace(/import types|\bvars\b|__index__|__bool__/g, "$&_absent"),
  ),
});

/** Leaves out the features that this oracle is too old to try. */
const tried = async (judge: Judge) => (await probeFeatures(judge)).filter(({ since }) => !since);

test("the runtime supports every feature that it models and the oracle has", async () => {
  const expected = MODELLED_FEATURES.map((name) => {
    const since = releaseLacked(name, runtime.python.version);
    return since ? { name, support: "blocked", since } : { name, support: "supported" };
  });
  expect(await probeFeatures(runtime)).toEqual(expected);
});

test("a feature is told apart as missing, partial, or blocked by another", async () => {
  expect((await tried(faulty)).filter(({ support }) => support !== "supported")).toMatchObject([
    { name: "abc", support: "blocked", blockedBy: "metaclasses" },
    { name: "metaclass-constructors", support: "blocked", blockedBy: "metaclasses" },
    { name: "metaclasses", support: "missing" },
    { name: "mro-override", support: "blocked", blockedBy: "metaclasses" },
    { name: "prepare", support: "blocked", blockedBy: "metaclasses" },
    {
      name: "setattr-hooks",
      support: "partial",
      example: { case: { source: expect.stringContaining("del A().x") } },
    },
    { name: "type-methods", support: "blocked", blockedBy: "metaclasses" },
  ]);
});

test("a lack turns off only what needs it, and a feature that partly works stays on", async () => {
  const probed = await tried(small);
  expect(featuresToTurnOff(probed)).toEqual([
    "module-subclasses",
    "index-hook",
    "iterable-coroutines",
    "types-module",
    "vars",
  ]);
  const partial = probed.filter(({ support }) => support === "partial");
  expect(partial.map(({ name }) => name)).toEqual(["conversions", "truth"]);
});

test("an error that is only worded in another way is no missing feature", () => {
  const failing = (parting: Parting) =>
    ({ case: { program: { steps: [] } }, failure: { difference: { parting } } }) as unknown as FailingCase;
  const supportOf = (parting: Parting) =>
    classify([{ name: "slots", checks: 1, failures: [failing(parting)] }])[0]?.support;
  expect([supportOf("message"), supportOf("exception")]).toEqual(["partial", "missing"]);
});

test("each feature's probes use that feature", async () => {
  const astray = [...(await readProbes(runtime))].filter(
    ([feature, checks]) => !checks.some(({ program }) => featuresOf(program).has(feature)),
  );
  expect(astray).toEqual([]);
});

test("the rules that show features are rules of the runtime", () => {
  const named = FEATURE_MODULES.flatMap(({ signs }) => signs.rules ?? []);
  expect(named.filter((rule) => !Object.hasOwn(RULES, rule))).toEqual([]);
});
