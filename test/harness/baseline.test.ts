import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { findingsOf } from "../../harness/campaign/findings.js";
import { recipeFor } from "../../harness/campaign/plan.js";
import { runCampaign } from "../../harness/campaign/run.js";
import { checkFile, statusFor } from "../../harness/cli/check-file.js";
import { sum } from "../../harness/collections.js";
import { firstChange, marksOf } from "../../harness/compare/marks.js";
import type { Judge } from "../../harness/judge/judge.js";
import { unshrunk } from "../../harness/shrink/minimise.js";
import type { Execution } from "../../program/observation.js";
import { PYTHON } from "../oracle/support.js";
import {
  CAMPAIGN,
  CHANGES,
  changesInCase,
  FUZZ,
  HIDING_PLACES,
  LACKS_SLOTS,
  LATER_REGRESSION,
  LATER_STEP,
  WRONG,
} from "./changes.js";
import { folderOf } from "./corpus/support.js";
import { afterProbes, HANG, inCase, LEAK, planted, replacing, SEGFAULT } from "./planted.js";
import { codeLines, descry, parse, suiteJudge, withoutOptimiser } from "./support.js";

withoutOptimiser();

const [before, now] = [planted(), planted()];
const judge = await suiteJudge({ target: now.command, baseline: before.command, jobs: 2 });

async function changesIn(...lines: string[]) {
  const { changes } = await judge.compareEveryStep(await parse(judge, ...lines), {
    failOn: "regression",
  });
  return changes.map(({ line, change }) => [line, change]);
}

describe.for(CHANGES)("a step that $what", ({ was, is, change }) => {
  test(`is ${change ?? "no change"} in one case, and in a campaign`, async () => {
    before.plant(was);
    now.plant(is);
    expect(await changesIn("1", "hasattr(1, 'f')", "2")).toEqual(change ? [[2, change]] : []);

    const { kinds, regression } = await changesInCase(judge);
    expect(kinds).toEqual(change ? [change] : []);
    expect(regression !== undefined).toBe(change === "regressed");
  });
});

test.for([
  { age: "new", was: "", leaks: [true] },
  { age: "old", was: LEAK, leaks: [] },
])("a leak of state that is $age", async ({ was, leaks }) => {
  before.plant(was);
  now.plant(LEAK);
  const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs: 4, shrink: false });
  expect(findings.map(({ leak }) => leak)).toEqual(leaks);
});

const CRASHING_LEAK = LEAK.replace("'leaked'", SEGFAULT);

test("a new crash that needs earlier cases is a regression, with a case that replays", async () => {
  before.plant();
  now.plant(CRASHING_LEAK);
  const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs: 4, shrink: false });
  expect(findings).toMatchObject([{ verdict: "crash", regression: true, leak: true }]);
  expect((await judge.compare(await parse(judge, findings[0]?.source ?? ""))).verdict).toBe("crash");
});

test("it is a regression too if no single case can show it", async () => {
  before.plant();
  now.plant(afterProbes(inCase(1, SEGFAULT)));
  const { findings, baseline } = await runCampaign(judge, { ...CAMPAIGN, runs: 2, shrink: false });
  expect(baseline?.regressed).toBe(1);
  expect(findings).toMatchObject([{ name: "crash-after-other-cases", regression: true, shrinking: "flaky" }]);
});

test("a crash that needs more cases than the campaign's own scripts hold is found too", async () => {
  before.plant();
  now.plant(afterProbes(inCase(24, SEGFAULT)));
  const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs: 25, shrink: false });
  expect(findings).toMatchObject([{ name: "crash-after-other-cases", regression: true, firstRun: 25 }]);
});

test("a late old crash among other cases does not excuse an early new one", async () => {
  before.plant(afterProbes(inCase(9, SEGFAULT)));
  now.plant(afterProbes(inCase(1, SEGFAULT)));
  const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs: 10, shrink: false });
  expect(findings).toMatchObject([{ name: "crash-after-other-cases", regression: true }]);
});

test("a baseline that lasts only a little longer has the same fault", async () => {
  before.plant(afterProbes(inCase(4, SEGFAULT)));
  now.plant(afterProbes(inCase(3, SEGFAULT)));
  expect((await runCampaign(judge, { ...CAMPAIGN, runs: 4, shrink: false })).findings).toEqual([]);
});

test("an old crash that needs earlier cases is only counted", async () => {
  before.plant(CRASHING_LEAK);
  now.plant(CRASHING_LEAK);
  const { findings, unrepeatedCrashes } = await runCampaign(judge, { ...CAMPAIGN, runs: 4 });
  expect(findings).toEqual([]);
  expect(unrepeatedCrashes).toBeGreaterThan(0);
});

test("a fault that strikes every so many calls is a regression, whichever case it strikes", async () => {
  before.plant();
  now.plant(
    `calls = []\n${replacing("hasattr", "sound(*args) != (calls.append(1) or len(calls) % 25 == 0)")}`,
  );
  const { findings } = await runCampaign(judge, { seed: 1, runs: 60, shrink: false });
  expect(findings).not.toEqual([]);
  expect(findings.filter(({ regression }) => !regression)).toEqual([]);
});

test("a seeming regression that does not repeat is no finding beside one that does", async () => {
  before.plant();
  now.plant(WRONG);
  const failing = await parse(judge, "hasattr(1, 'f')");
  const original = { case: failing, failure: await judge.compare(failing), isRegression: true };
  const faultOf = (key, shrinking) => ({
    key,
    original,
    example: unshrunk(original, shrinking),
    runs: new Set([1]),
  });
  const sound = { ...original, case: await parse(judge, "1") };
  const faults = [faultOf("steady", "complete"), { ...faultOf("doubtful", "flaky"), original: sound }];
  const recipe = recipeFor(judge, CAMPAIGN);
  const findings = await findingsOf(faults, {
    judge,
    recipe,
    shrink: false,
    minimising: () => ({ failOn: "regression" }),
  });
  expect(findings.flatMap((it) => [it, ...it.variants]).map(({ key }) => key)).toEqual(["steady"]);
});

test("a campaign counts fixes, and has no finding for them or for an old fault", async () => {
  before.plant(WRONG, LATER_REGRESSION);
  now.plant(LATER_REGRESSION);
  expect(await runCampaign(judge, CAMPAIGN)).toMatchObject({
    baseline: { runs: 1, regressed: 0, fixed: 1, changed: 0 },
    findings: [],
  });
});

test("the steps behind an old difference are compared with the baseline, but not scored", async () => {
  const scoredWith = async (...faults: string[]) => {
    before.plant(...faults);
    now.plant(...faults);
    const { score, judgedSteps } = await runCampaign(judge, CAMPAIGN);
    return { judgedSteps, scored: sum(Object.values(score), ({ judged }) => judged) };
  };
  const [sound, faulty] = [await scoredWith(), await scoredWith(WRONG)];
  expect(faulty.judgedSteps).toBe(sound.judgedSteps);
  expect(faulty.scored).toBeLessThan(sound.scored);
});

test("a target that gives too few steps, and no halt, has regressed", async () => {
  const testCase = await parse(judge, "1", "2");
  const whole = await judge.observe(testCase);
  const [was, is] = [whole, { steps: whole.steps.slice(0, 1) }];
  const marks = (build: Execution) => marksOf(testCase.program, whole, build, {});
  expect(firstChange(marks(was), marks(is))).toEqual({ step: 1, change: "regressed" });
});

test("a check that meets too many fixes to reach the end of its file does not pass", async () => {
  const cwd = folderOf({ "long.py": "1\n" });
  const cutShort = "too many differences" as const;
  const tired: Judge = {
    ...judge,
    compareEveryStep: async (...args) => ({ ...(await judge.compareEveryStep(...args)), cutShort }),
  };
  before.plant();
  now.plant();
  expect(statusFor(await checkFile(judge, `${cwd}/long.py`))).toBe(0);
  expect(statusFor(await checkFile(tired, `${cwd}/long.py`))).toBe(2);
});

describe("a regression", () => {
  test.for(HIDING_PLACES)("is not hidden by a step that $what", async ({ was, is, change }) => {
    before.plant(was);
    now.plant(is, LATER_REGRESSION);
    expect(await changesIn("hasattr(1, 'f')", "getattr(1, 'f', 'default')")).toEqual([
      ...(change ? [[1, change]] : []),
      [2, "regressed"],
    ]);
    expect((await changesInCase(judge)).regression).toBe(LATER_STEP);
  });

  test("that takes a whole feature away is not steered round, and a lack that both share is", async () => {
    before.plant(LACKS_SLOTS);
    now.plant(LACKS_SLOTS, "del builtins.staticmethod");
    const features = ["slots", "staticmethods"] as const;
    const { steeredRound, findings } = await runCampaign(judge, {
      ...CAMPAIGN,
      runs: 3,
      features,
      shrink: false,
    });
    expect(steeredRound).toContain("slots");
    expect(steeredRound).not.toContain("staticmethods");
    expect(findings).toContainEqual(expect.objectContaining({ regression: true, known: false }));
  });
});

describe.concurrent("the command line", () => {
  const OLD = replacing("hex", "'wrong'");
  const baseline = planted([OLD, replacing("oct", "'wrong'")]).command;
  const improved = planted([OLD]).command;
  const regressed = planted([OLD, LATER_REGRESSION, replacing("ascii", HANG)]).command;
  const cwd = folderOf({
    "case.py": "hex(1)\noct(1)\nclass A: pass\ngetattr(A(), 'f', 'default')\n",
    "hang.py": "ascii(1)\n",
  });
  const run = (target: string, ...args: string[]) =>
    descry([...args, "--python", PYTHON, "--target", target, "--baseline", baseline], { cwd });

  test("check passes old faults and fixes", async () => {
    expect(await run(improved, "check", "case.py")).toMatchObject({
      stdout: "case.py: fixed\n  line 2: fixed",
      exitCode: 0,
    });
  });

  test("check fails on a regression or a new hang, and shows only those", async () => {
    const { stdout, exitCode } = await run(regressed, "check", "case.py", "hang.py", "--timeout", "0.5");
    expect(stdout.match(/^\w+\.py.*/gm)).toEqual(["case.py:4: regressed", "hang.py:1: regressed"]);
    expect(exitCode).toBe(1);
  });

  test("shrink keeps the regression, and not the old fault", async () => {
    const { stdout, exitCode } = await run(regressed, "shrink", "case.py");
    expect(codeLines(stdout)).toEqual([expect.stringContaining("getattr(")]);
    expect(exitCode).toBe(1);
  });

  test("fuzz shrinks a regression, and gives a command that replays it against the baseline", async () => {
    const { stdout, exitCode } = await run(regressed, ...FUZZ, "--json");
    const { findings, baseline: summary } = JSON.parse(stdout);
    expect(exitCode).toBe(1);
    expect(summary).toMatchObject({ runs: 1, regressed: 1, fixed: 0, changed: 0 });
    expect(findings[0]).toMatchObject({ regression: true, shrinking: "complete" });
    expect(codeLines(findings[0].source).length).toBeLessThan(5);
    expect(split(findings[0].replay)).toEqual(expect.arrayContaining(["check", "--baseline", baseline]));
  });
});
