import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type CampaignOptions, runCampaign } from "../../../harness/campaign/run.js";
import { replayForCampaign, saveCampaign } from "../../../harness/corpus/campaign.js";
import { listRecords, writeRecord } from "../../../harness/corpus/campaign-records.js";
import type { CaseRecord } from "../../../harness/corpus/case-record.js";
import { PYTHON } from "../../oracle/support.js";
import {
  CAMPAIGN,
  CHANGES,
  changesInCase,
  FUZZ,
  HIDING_PLACES,
  judgeCase,
  LACKS_SLOTS,
  LATER_REGRESSION,
  LATER_STEP,
  otherSeed,
  WRONG,
} from "../changes.js";
import { afterProbes, inCase, LEAK, planted, SEGFAULT } from "../planted.js";
import { descry, suiteJudge, withoutOptimiser } from "../support.js";
import { folderOf, updateAll } from "./support.js";

withoutOptimiser();

const CRASHING_SECOND = afterProbes(inCase(1, SEGFAULT));

const target = planted();
const judge = await suiteJudge({ target: target.command, jobs: 2 });

async function save(corpus: string, options: Partial<CampaignOptions> = {}): Promise<void> {
  const recording = new Map<string, CaseRecord>();
  const result = await runCampaign(judge, { ...CAMPAIGN, ...options, recording });
  await saveCampaign(judge, corpus, result, recording);
}

async function rerun(corpus: string, options: Partial<CampaignOptions> = {}) {
  const { known, records } = await replayForCampaign(judge, corpus);
  return runCampaign(judge, { ...CAMPAIGN, shrink: false, ...options, known, records });
}

/** For each fault, the record of the campaign's case with it. */
const records = new Map<string, string>();

async function changesSince(was: string, ...faults: string[]) {
  if (!records.has(was)) {
    target.plant(was);
    const batch = await judgeCase(judge, { isRecording: true });
    const header = { seed: CAMPAIGN.seed, steeredRound: [], awaiting: [] };
    records.set(was, await writeRecord(folderOf(), judge, header, new Map(batch.records)));
  }
  target.plant(...faults);
  return changesInCase(judge, [records.get(was) ?? ""]);
}

test.for(CHANGES)("a step that $what is judged as against a build", async ({ was, is, change }) => {
  const { kinds, regression } = await changesSince(was, is);
  expect(kinds).toEqual(change ? [change] : []);
  expect(regression !== undefined).toBe(change === "regressed");
});

describe("a regression", () => {
  test.for(HIDING_PLACES)("is not hidden by a step that $what", async ({ was, is }) => {
    expect((await changesSince(was, is, LATER_REGRESSION)).regression).toBe(LATER_STEP);
  });

  test("that takes a whole feature away is not steered round", async () => {
    const corpus = folderOf();
    const features = ["slots", "staticmethods"] as const;
    target.plant(LACKS_SLOTS);
    await save(corpus, { runs: 3, features });
    await updateAll(judge, corpus, "accepted");
    target.plant(LACKS_SLOTS, "del builtins.staticmethod");
    const { steeredRound, findings } = await rerun(corpus, { runs: 3, features });
    expect(steeredRound).toEqual(["slots"]);
    expect(findings).toContainEqual(expect.objectContaining({ regression: true, known: false }));
  });
});

test("a saved campaign is no baseline until its findings are accepted, nor for another seed", async () => {
  const corpus = folderOf();
  target.plant(WRONG);
  await save(corpus);
  const early = await rerun(corpus);
  expect(early.baseline).toBeUndefined();
  expect(early.findings).toContainEqual(expect.objectContaining({ known: false }));

  await updateAll(judge, corpus, "accepted");
  expect(await rerun(corpus)).toMatchObject({ baseline: { runs: 1 }, findings: [] });
  const elsewhere = await rerun(corpus, { seed: otherSeed() });
  expect(elsewhere.baseline).toBeUndefined();
  expect(elsewhere.findings).not.toEqual([]);
});

test("saving a regression does not accept it, though it shrinks to an entry that is known", async () => {
  const corpus = folderOf();
  target.plant(WRONG);
  const recording = new Map<string, CaseRecord>();
  const result = await runCampaign(judge, { ...CAMPAIGN, recording });
  await saveCampaign(judge, corpus, result, undefined);
  await updateAll(judge, corpus, "accepted");

  const findings = result.findings.map((finding) => ({ ...finding, regression: true as const }));
  await saveCampaign(judge, corpus, { ...result, findings }, recording);
  expect((await replayForCampaign(judge, corpus)).records).toEqual([]);
  const flags = ["--corpus", corpus, "--python", PYTHON, "--target", target.command];
  await descry(["corpus", "update", "--known", "accepted", ...flags]);
  expect((await replayForCampaign(judge, corpus)).records).toHaveLength(1);
});

test("a finding that did not repeat is not saved, and still needs accepting", async () => {
  const corpus = folderOf();
  target.plant(WRONG);
  const recording = new Map<string, CaseRecord>();
  const result = await runCampaign(judge, { ...CAMPAIGN, recording, shrink: false });
  const findings = result.findings.map((it) => ({
    ...it,
    shrinking: "flaky",
    variants: [],
  }));
  const saved = await saveCampaign(judge, corpus, { ...result, findings }, recording);
  expect(saved).toEqual([expect.stringContaining("campaigns")]);
  expect((await replayForCampaign(judge, corpus)).records).toEqual([]);
  const flags = ["--corpus", corpus, "--python", PYTHON, "--target", target.command];
  await descry(["corpus", "update", "--known", "accepted", ...flags]);
  expect((await replayForCampaign(judge, corpus)).records).toHaveLength(1);
});

test("the records of shards merge by copying their files together", async () => {
  const merged = folderOf();
  const options = { runs: 2, features: ["slots", "staticmethods"] } as const;
  target.plant(LACKS_SLOTS);
  for (const index of [1, 2]) {
    const corpus = folderOf();
    await save(corpus, { ...options, shard: { index, count: 2 } });
    cpSync(corpus, merged, { recursive: true });
  }
  await updateAll(judge, merged, "accepted");
  expect(await rerun(merged, options)).toMatchObject({
    baseline: { runs: 2, regressed: 0 },
    findings: [],
  });
});

test("the commands for starting green accept a campaign, and reports show its baseline", async () => {
  const cwd = folderOf();
  const run = (...args: string[]) =>
    descry([...args, "--python", PYTHON, "--target", target.command], { cwd });
  target.plant(WRONG);
  expect(await run(...FUZZ, "--save")).toMatchObject({ exitCode: 1 });
  expect(await run("corpus", "update", "--known", "not triaged")).toMatchObject({ exitCode: 0 });
  expect(await run(...FUZZ)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("No regressions"),
  });

  target.plant(WRONG, LATER_REGRESSION);
  const { stdout, exitCode } = await run(...FUZZ, "--no-shrink", "--json");
  expect(exitCode).toBe(1);
  writeFileSync(join(cwd, "result.json"), stdout);
  const { judgedSteps, steps } = JSON.parse(stdout);
  const report = await descry(["report", "result.json", "--markdown", "a.md", "--html", "a.html"], { cwd });
  expect(report).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`${judgedSteps} of ${steps} steps judged`),
  });
  const pages = ["a.md", "a.html"].map((name) => readFileSync(join(cwd, name), "utf8"));
  for (const text of [report.stdout, ...pages])
    expect(text).toMatch(/Since the accepted campaign of .*: 1 case regressed/);
  for (const page of pages) expect(page).toMatch(new RegExp(`judged.*\\b${judgedSteps}\\b`, "is"));
});

test("a step that is right and wrong by turns is no new leak, though it is right alone", async () => {
  const corpus = folderOf();
  target.plant(WRONG);
  await save(corpus, { runs: 4 });
  await updateAll(judge, corpus, "accepted");
  // It is wrong after any other case, and every other time when a script repeats it.
  const isRepeated =
    "len({case.partition('while True')[2].rpartition('_descry_stray')[0] for case in script.split('_descry_case(')[1:]}) == 1";
  const byTurns = `len(shows) > 1 and (len(shows) % 2 == 0 or not ${isRepeated})`;
  target.plant(WRONG, LEAK.replace("len(shows) > 1", byTurns));
  const { findings, baseline } = await rerun(corpus, { runs: 4 });
  expect(findings).toEqual([]);
  expect(baseline?.unrepeated).toBeGreaterThan(0);
});

test("a crash among other cases can be accepted, and once fixed it has to stay so", async () => {
  const corpus = folderOf();
  const flags = ["--corpus", corpus, "--python", PYTHON, "--target", target.command];
  const accept = async (...faults: string[]) => {
    target.plant(WRONG, ...faults);
    await save(corpus, { runs: 2 });
    await descry(["corpus", "update", "--known", "accepted", ...flags]);
  };
  const findingsWithCrash = async () => {
    target.plant(WRONG, CRASHING_SECOND);
    return (await rerun(corpus, { runs: 2 })).findings;
  };
  await accept(CRASHING_SECOND);
  expect(await findingsWithCrash()).toEqual([]);
  await accept();
  expect(await findingsWithCrash()).toMatchObject([{ name: "crash-after-other-cases", regression: true }]);
});

test("such a crash is no regression among cases that the record did not run together", async () => {
  const corpus = folderOf();
  target.plant(WRONG, afterProbes(inCase(2, SEGFAULT)));
  await save(corpus, { runs: 2 });
  await updateAll(judge, corpus, "accepted");
  const { findings, together } = await rerun(corpus, { runs: 3, recording: new Map() });
  expect(together?.passed).toBe(false);
  expect(findings.filter(({ leak }) => leak)).toEqual([]);
});

test("a target whose only fault is such a crash gets a record to accept", async () => {
  const corpus = folderOf();
  target.plant(CRASHING_SECOND);
  await save(corpus, { runs: 2, shrink: false });
  expect(listRecords(corpus, judge)).toMatchObject([{ needsReason: true }]);
});

test("a lack stays known when an earlier entry shows the same fault", async () => {
  const corpus = folderOf({ "a.py": "class B:\n    __y = 1\nprint(B._B__y)\n" });
  const options = { runs: 1, features: ["private-names"], shrink: true } as const;
  target.plant(String.raw`import re; script = re.sub(r"\b__([a-z]+)\b", r"unmangled_\1", script)`);
  await save(corpus, options);
  await updateAll(judge, corpus, "accepted");
  const { findings } = await rerun(corpus, { ...options, seed: CAMPAIGN.seed + 1 });
  expect(findings.find(({ missingFeature }) => missingFeature === "private-names")?.known).toBe(true);
});

test.for([
  { age: "new", was: [WRONG], leaks: [true] },
  { age: "old", was: [WRONG, LEAK], leaks: [] },
])("a leak of state that is $age", async ({ was, leaks }) => {
  const corpus = folderOf();
  target.plant(...was);
  await save(corpus, { runs: 4 });
  await updateAll(judge, corpus, "accepted");
  target.plant(WRONG, LEAK);
  const { findings } = await rerun(corpus, { runs: 4 });
  expect(findings.map(({ leak }) => leak)).toEqual(leaks);
});
