import { spawnSync } from "node:child_process";
import { split } from "shlex";
import { describe, expect, onTestFinished, test } from "vitest";

import { findingsOf } from "../../harness/campaign/findings.js";
import { recipeFor } from "../../harness/campaign/plan.js";
import { describeInconclusive } from "../../harness/campaign/result.js";
import { runCampaign } from "../../harness/campaign/run.js";
import { openJudge } from "../../harness/judge/open.js";
import { probeFeatures } from "../../harness/probe/probe.js";
import { mergeResults } from "../../harness/report/merge.js";
import { unshrunk } from "../../harness/shrink/minimise.js";
import { PYTHON } from "../oracle/support.js";
import { CAMPAIGN, CRASHING, FUZZ, LACKS_SLOTS, LATER_REGRESSION, WRONG } from "./changes.js";
import { folderOf } from "./corpus/support.js";
import { afterProbes, HANG, inCase, LEAK, planted, replacing, SEGFAULT } from "./planted.js";
import { codeLines, descry, failing, parseFile, suiteJudge, withoutOptimiser } from "./support.js";

withoutOptimiser();

const target = planted();
const judge = await suiteJudge({ target: target.command, jobs: 2 });
const runtime = await suiteJudge({ jobs: 1 });

test("the result is the same for any batch size and any number of jobs", async () => {
  target.plant(CRASHING);
  const options = { ...CAMPAIGN, runs: 3, shrink: false };
  const other = await openJudge({ python: PYTHON, target: target.command, jobs: 1, batchSize: 2 });
  onTestFinished(other.close);
  const results = await Promise.all([judge, other].map((each) => runCampaign(each, options)));
  expect(results[0]?.findings).not.toEqual([]);
  expect({ ...results[1], seconds: 0 }).toEqual({ ...results[0], seconds: 0 });
});

test("the steps behind a difference are judged, and show their own faults", async () => {
  target.plant(WRONG, LATER_REGRESSION);
  const { steps, judgedSteps, agreedSteps, findings } = await runCampaign(judge, CAMPAIGN);
  expect(judgedSteps).toBe(steps);
  expect(agreedSteps).toBeLessThan(judgedSteps);
  const faults = findings.map(({ source }) => /(has|get)attr/.exec(codeLines(source).join())?.[0]);
  expect(new Set(faults)).toEqual(new Set(["hasattr", "getattr"]));
});

test("--no-shrink reports a failure as it is", async () => {
  target.plant(WRONG);
  const fuzz = [...FUZZ, "--no-shrink", "--json"];
  const { stdout, exitCode } = await descry([...fuzz, "--python", PYTHON, "--target", target.command], {
    cwd: folderOf(),
  });
  const [finding] = JSON.parse(stdout).findings;
  expect(finding).toMatchObject({ shrinking: "partial", source: expect.stringContaining("def show(") });
  expect(exitCode).toBe(1);
});

test("a target that leaks state is reported as that, with a case that replays", async () => {
  target.plant(LEAK);
  const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs: 4, shrink: false });
  expect(findings).toMatchObject([{ leak: true, name: "state-leaks-between-cases" }]);
  expect((await judge.compare(await parseFile(judge, findings[0]?.source ?? ""))).verdict).toBe("differ");
});

test.each([SEGFAULT, "posix._exit(1)"])(
  "a steady crash that needs earlier cases is a finding: %s",
  async (crash) => {
    target.plant(afterProbes(inCase(1, crash)));
    const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs: 2, shrink: false });
    expect(findings).toMatchObject([{ name: "crash-after-other-cases", verdict: "crash", firstRun: 2 }]);
  },
);

test("so is a steady hang", async () => {
  target.plant(afterProbes(inCase(1, "import time; time.sleep(600)")));
  const hasty = await openJudge({ python: PYTHON, target: target.command, jobs: 2, timeout: 1 });
  onTestFinished(hasty.close);
  const { findings } = await runCampaign(hasty, { ...CAMPAIGN, runs: 2, shrink: false });
  expect(findings).toMatchObject([{ name: "hang-after-other-cases", verdict: "timeout" }]);
});

test("such a crash comes with a script that shows it", async () => {
  target.plant(afterProbes(inCase(1, SEGFAULT)));
  const cwd = folderOf();
  const fuzz = [...FUZZ, "--runs", "2", "--no-shrink", "--json", "--python", PYTHON];
  const { stdout } = await descry([...fuzz, "--target", target.command], { cwd });
  const [{ script }] = JSON.parse(stdout).findings;
  const [program = "", ...args] = split(target.command.replace("{file}", script));
  expect(spawnSync(program, args, { cwd }).signal).toBe("SIGSEGV");
});

test.each(["raise MemoryError", "posix._exit(124)"])(
  "a limit on a long script is only counted: %s",
  async (limit) => {
    target.plant(afterProbes(inCase(1, limit)));
    const { findings, unrepeatedCrashes } = await runCampaign(judge, { ...CAMPAIGN, runs: 4 });
    expect(findings).toEqual([]);
    expect(unrepeatedCrashes).toBeGreaterThan(0);
  },
);

test("a step that was once unsupported is no leak, and hides no other flaky failure", async () => {
  target.plant(WRONG);
  const [wrong, unsupported] = await Promise.all([
    failing(judge, "hasattr(1, 'f')"),
    failing(runtime, "import socket"),
  ]);
  const faults = [unsupported, wrong].map((original, at) => ({
    key: `${at}`,
    original,
    example: unshrunk(original, "flaky"),
    runs: new Set([at + 1]),
  }));
  const context = {
    judge: runtime,
    recipe: recipeFor(runtime, CAMPAIGN),
    shrink: false,
    minimising: () => ({}),
  };
  expect(await findingsOf(faults, context)).toMatchObject([
    { key: "flaky", verdict: "differ" },
    { key: "flaky unjudged", verdict: "unsupported", leak: undefined },
  ]);
});

test("a probe that did not repeat takes no other flaky failure under its name", async () => {
  target.plant(WRONG);
  const original = await failing(judge, "hasattr(1, 'f')");
  const flaky = { original, example: unshrunk(original, "flaky") };
  const faults = [
    { ...flaky, key: "lacks vars", missingFeature: "vars" as const, runs: new Set<number>() },
    { ...flaky, key: "case", runs: new Set([1]) },
  ];
  const context = {
    judge: runtime,
    recipe: recipeFor(runtime, CAMPAIGN),
    shrink: false,
    minimising: () => ({}),
  };
  const findings = await findingsOf(faults, context);
  expect(findings.map(({ missingFeature, count }) => [missingFeature, count])).toEqual([
    [undefined, 1],
    ["vars", 0],
  ]);
});

describe("steering", () => {
  const options = { seed: 1, runs: 6, features: ["slots", "vars", "instance-dict"] } as const;

  test("reports each missing feature once, in every shard, and judges the rest in full", async () => {
    target.plant(LACKS_SLOTS, "del builtins.vars");
    const shards = await Promise.all(
      [1, 2].map((index) => runCampaign(judge, { ...options, shard: { index, count: 2 } })),
    );
    for (const { findings, steeredRound, steps, agreedSteps } of shards) {
      expect(findings.map(({ missingFeature }) => missingFeature).sort()).toEqual(["slots", "vars"]);
      expect(steeredRound).toEqual(["slots", "vars"]);
      expect(agreedSteps).toBe(steps);
    }
    expect(mergeResults(shards).pairings[0]?.findings).toHaveLength(2);
  });

  test("keeps a feature whose checks fail only among others", async () => {
    const isSpoiled = `script.count("_descry_case(") > 10`;
    target.plant(replacing("vars", `1 / 0 if ${isSpoiled} else sound(*args)`));
    const probed = await probeFeatures(judge);
    expect(probed.find(({ name }) => name === "vars")?.support).toBe("supported");
  });
});

test("a campaign that could judge almost nothing has no verdict", async () => {
  // Both builds pass the probes and then go wrong in every step, so nothing has regressed.
  const { command } = planted([
    `if "def show(" in script: script = script.replace("        return True", "        return print('noise') or True", 1)`,
  ]);
  const fuzz = [...FUZZ, "--python", PYTHON];
  const { stdout, exitCode } = await descry([...fuzz, "--target", command, "--baseline", command], {
    cwd: folderOf(),
  });
  expect(stdout).toContain("No verdict, since too little could be judged");
  expect(exitCode).toBe(2);
});

describe.concurrent("the time limit", () => {
  /** Without the limit, each of these campaigns would outlast the test. */
  async function campaignOn(fault: string, timeout: number) {
    const slow = await openJudge({ python: PYTHON, target: planted([fault]).command, timeout, jobs: 2 });
    return runCampaign(slow, { ...CAMPAIGN, seconds: 0.5 }).finally(slow.close);
  }

  test("holds while probes and cases keep hanging", async () => {
    const result = await campaignOn(replacing("__build_class__", HANG), 1);
    expect(describeInconclusive(result)).toContain("too little could be judged");
  });

  test("holds for shrinking", async () => {
    const isCandidate = `"hasattr(" in script and "def show(" not in script and "__prepare__" not in script`;
    const { findings } = await campaignOn(`${WRONG}\nif ${isCandidate}: ${HANG}`, 600);
    expect(findings).toContainEqual(expect.objectContaining({ shrinking: "partial" }));
  });
});

test("the random folder of a script is no part of what the target did", async () => {
  target.plant(replacing("hex", "sys.argv[1].rpartition('/')[0]"));
  const { difference } = await judge.compare(await parseFile(judge, "print(hex(1))"));
  expect(difference?.actual?.output).toBe("<folder>\n");
});
