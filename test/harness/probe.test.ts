import { expect, test } from "vitest";
import { FEATURE_NAMES, featuresOf } from "../../generators/features.js";
import { probeFeatures, readProbes } from "../../harness/probe/probe.js";
import { faultyPython, suiteJudge } from "./support.js";

const runtime = await suiteJudge();
const faulty = await suiteJudge({
  target: await faultyPython((source) =>
    source.replaceAll("(metaclass=M)", "").replaceAll("__delattr__", "__remove__"),
  ),
});

test("the runtime supports every feature", async () => {
  expect(await probeFeatures(runtime)).toEqual(FEATURE_NAMES.map((name) => ({ name, support: "supported" })));
});

test("a feature is told apart as missing, partial, or blocked by another", async () => {
  expect((await probeFeatures(faulty)).filter(({ support }) => support !== "supported")).toMatchObject([
    { name: "metaclasses", support: "missing" },
    { name: "metaclass-constructors", support: "blocked", blockedBy: "metaclasses" },
    { name: "prepare", support: "blocked", blockedBy: "metaclasses" },
    { name: "mro-override", support: "blocked", blockedBy: "metaclasses" },
    {
      name: "setattr-hooks",
      support: "partial",
      example: { case: { source: expect.stringContaining("del A().x") } },
    },
  ]);
});

test("each feature's probes use that feature", async () => {
  const astray = [...(await readProbes(runtime))].filter(
    ([feature, checks]) => !checks.some(({ program }) => featuresOf(program).has(feature)),
  );
  expect(astray).toEqual([]);
});
