import { availableParallelism } from "node:os";
import { describe, expect, test } from "vitest";
import { slicesOf } from "../../harness/campaign/plan.js";
import type { CampaignResult } from "../../harness/campaign/result.js";
import { runCampaign } from "../../harness/campaign/run.js";
import { addScores } from "../../harness/campaign/score.js";
import { casesOf } from "../../harness/campaign/variants.js";
import { faultyPython, suiteJudge } from "./support.js";

describe("the runtime", async () => {
  const [judge, oneThread] = await Promise.all([suiteJudge({ jobs: 4 }), suiteJudge({ jobs: 1 })]);
  const whole = await runCampaign(judge, { seed: 1, runs: 100 });

  test("agrees with CPython on generated cases", () => {
    expect(whole.findings.map(({ source }) => source)).toEqual([]);
    expect(whole.runs).toBe(100);
  });

  test("reports the rules that it reached and the steps that raised", () => {
    expect(Object.values(whole.rules).filter(Boolean).length).toBeGreaterThan(20);
    expect(whole.raisedSteps).toBeGreaterThan(0);
    expect(whole.raisedSteps).toBeLessThan(whole.steps);
  });

  test("scores a rule once in a step, and scores in full", () => {
    const scores = Object.values(whole.score);
    expect(Object.keys(whole.score)).toEqual(Object.keys(whole.rules));
    expect(scores.filter(({ judged, agreed }) => judged !== agreed || judged > whole.judgedSteps)).toEqual(
      [],
    );
    expect(whole.score["mro.single-base"]?.judged).toBeGreaterThan(0);
    expect(whole.score["class-get.value"]?.judged).toBeLessThan(whole.rules["class-get.value"] ?? 0);
    expect(whole.overallScore).toBe(1);
  });

  test("counts the same on one thread as on two", async () => {
    const alone = await runCampaign(oneThread, { seed: 1, runs: 100 });
    expect({ ...alone, seconds: 0 }).toEqual({ ...whole, seconds: 0 });
  });

  test("gains a worker in a long campaign that has every core, and counts the same with it", async () => {
    const pairs = Math.ceil(availableParallelism() / 2);
    const everyCore = await suiteJudge({ jobs: 2 * pairs });
    const workersAfter = async (each, extent) => {
      const stop = new AbortController();
      const onProgress = ({ runs }) => runs > 0 && stop.abort();
      await runCampaign(each, { seed: 1, signal: stop.signal, onProgress, ...extent });
      return each.workers;
    };
    expect(await workersAfter(everyCore, { runs: 100_000, shard: { index: 1, count: 8 } })).toBe(pairs);
    expect(await workersAfter(everyCore, { runs: 100_000, seconds: 10 })).toBe(pairs);
    expect(await workersAfter(everyCore, { runs: 100_000 })).toBe(pairs + 1);
    expect(await workersAfter(oneThread, { runs: 100_000 })).toBe(1);
    const again = await runCampaign(everyCore, { seed: 1, runs: 100 });
    expect({ ...again, seconds: 0 }).toEqual({ ...whole, seconds: 0 });
  });

  test("stops when time is up", async () => {
    expect((await runCampaign(judge, { seed: 1, seconds: 0.01 })).runs).toBeGreaterThan(0);
  });
});

describe("a faulty target", async () => {
  const open = async (jobs: number) =>
    suiteJudge({
      jobs,
      target: await faultyPython((source) => source.replaceAll("__delete__", "__erase__")),
    });
  const [alone, together] = await Promise.all([open(1), open(2)]);
  const options = { seed: 3, runs: 16, features: ["descriptors"] } as const;
  const whole = await runCampaign(alone, options);
  const failures = ({ findings }: CampaignResult) => findings.reduce((sum, { count }) => sum + count, 0);

  test("is found out, and the campaign goes on", () => {
    expect(whole.runs).toBe(16);
    expect(failures(whole)).toBeGreaterThan(1);
    for (const { source } of whole.findings.flatMap(casesOf)) expect(source).toContain("__delete__");
    expect(Object.values(whole.score).some(({ judged, agreed }) => agreed < judged)).toBe(true);
    // Most rules were not reached, with so many features off.
    expect(whole.turnedOff).toContain("slots");
    expect(whole.overallScore).toBeLessThan(0.5);
    expect(whole.features.descriptors?.failures).toBe(failures(whole));
  });

  test("is not given a feature that would go uncompared", async () => {
    await expect(runCampaign(alone, { ...options, features: ["layout-sizes"] })).rejects.toThrow(
      "--private-details",
    );
  });

  test("gives the same result with any number of jobs", async () => {
    expect({ ...(await runCampaign(together, options)), seconds: 0 }).toEqual({ ...whole, seconds: 0 });
  });

  test("gives the same cases and failures in shards", async () => {
    const shards = await Promise.all(
      [1, 2].map((index) => runCampaign(together, { ...options, shrink: false, shard: { index, count: 2 } })),
    );
    const total = (measure: (result: CampaignResult) => number) =>
      shards.map(measure).reduce((a, b) => a + b);
    expect([total(({ steps }) => steps), total(({ agreedSteps }) => agreedSteps)]).toEqual([
      whole.steps,
      whole.agreedSteps,
    ]);
    expect(addScores(shards.map(({ score }) => score))).toEqual(whole.score);
  });
});

test.each([
  [1, 3],
  [50, 1],
  [101, 2],
  [1234, 7],
])("%i cases in %i shards are each taken once", (runs, count) => {
  const taken = Array.from({ length: count }, (_, at) => [...slicesOf(runs, { index: at + 1, count })])
    .flat()
    .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, offset) => from + offset));
  expect(taken).toEqual(Array.from({ length: runs }, (_, run) => run));
});
