import { expect, test } from "vitest";
import type { CampaignResult } from "../../harness/campaign/result.js";
import { casesOf } from "../../harness/campaign/variants.js";
import { folderOf } from "../harness/corpus/support.js";
import { codeLines, descry } from "../harness/support.js";
import { PYTHON, pythonOf } from "../oracle/support.js";

async function hunt(python: string, ...options: string[]) {
  const args = ["hunt", "--python", python, "--seed", "1", "--json", ...options];
  const { stdout, exitCode } = await descry(args, { cwd: folderOf() });
  return { exitCode, result: JSON.parse(`${stdout}`) as CampaignResult };
}

test("a hunt compares CPython with its unspecialised self, and leaves nothing out", async () => {
  const { result } = await hunt(PYTHON, "--runs", "5", "--no-shrink");
  expect(result).toMatchObject({
    target: { name: "unspecialised" },
    runs: 5,
    steeredRound: [],
    turnedOff: [],
  });
  expect(result.judgedSteps).toBe(result.steps);
});

const OLDEST = pythonOf("3.8");

test.runIf(OLDEST)("it refuses a CPython that has nothing to turn off", async () => {
  const { exitCode, stderr } = await descry(["hunt", "--python", OLDEST, "--runs", "5"], { cwd: folderOf() });
  expect(exitCode).toBe(2);
  expect(stderr).toContain("specialises no attribute or call");
});

const NEWEST = pythonOf("3.15");

test.runIf(NEWEST)(
  "it finds faults, fails, and shrinks each to a few lines",
  { timeout: 300_000 },
  async () => {
    const { result, exitCode } = await hunt(NEWEST ?? "", "--runs", "75");
    const cases = result.findings.flatMap(casesOf);
    expect(exitCode).toBe(1);
    expect(new Set(cases.map(({ difference }) => difference.blame))).toEqual(new Set(["oracle"]));
    expect(Math.max(...cases.map(({ source }) => codeLines(source).length))).toBeLessThanOrEqual(15);
  },
);
