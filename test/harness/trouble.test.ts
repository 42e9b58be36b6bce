import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "execa";
import { quote, split } from "shlex";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { casesOf, recipeFor } from "../../harness/campaign/plan.js";
import { STRICT } from "../../harness/compare/compare.js";
import { openJudge } from "../../harness/judge/open.js";
import { sharedCounter } from "../../program/flag.js";
import { copyWith, plant } from "../../tools/faults/plant.js";
import { isRunning, PYTHON, scratchFolder, suiteOracle } from "../oracle/support.js";
import { descendantsOf, descry, parseFile } from "./support.js";

const { folder, write } = scratchFolder();
const oracle = await suiteOracle();
const PATIENCE = { timeout: 30_000, interval: 100 };

test.concurrent.for(["SIGINT", "SIGTERM"] as const)(
  "%s gives the report so far and leaves no child",
  async (signal) => {
    // The oracle's requests go through a log, which shows when cases are under way.
    const log = write(`${signal}.log`, "");
    const python = write(`${signal}.sh`, `#!/bin/sh\ntee -a ${quote(log)} | ${quote(PYTHON)} "$@"`);
    const campaign = descry(["fuzz", "--time", "600", "--jobs", "1", "--json", "--python", python], {
      cwd: folder,
    });
    await vi.waitUntil(() => readFileSync(log).length > 0, PATIENCE);
    const started = descendantsOf(campaign.pid ?? 0);
    expect(started.length).toBeGreaterThan(1);
    campaign.kill(signal);
    const { stdout, exitCode } = await campaign;
    expect(JSON.parse(stdout)).toMatchObject({ interrupted: true, findings: [] });
    expect(exitCode).toBe(2);
    await vi.waitUntil(() => !started.some(isRunning), PATIENCE);
  },
);

test("a closed pipe is one line and status 2", async () => {
  const listing = descry(["features"]);
  listing.stdout.destroy();
  expect(await listing).toMatchObject({
    stderr: "descry: cannot write to standard output: broken pipe",
    exitCode: 2,
  });
});

describe.concurrent("a runtime with a fault", async () => {
  const copy = await plant("ne-ignores-eq");
  afterAll(copy.remove);
  const faulty = (args: string[], options: Pick<Options, "stdout"> = {}) =>
    descry(args, { ...options, cwd: folder, cli: copy.cli });
  const fuzz = ["fuzz", "--runs", "20", "--seed", "1", "--features", "comparisons", "--python", PYTHON];

  test("gives a finding in a file, and a command that replays it", async () => {
    const { stdout, exitCode } = await faulty([...fuzz, "--json", "--out", "my findings"]);
    const [finding] = JSON.parse(`${stdout}`).findings;
    expect(exitCode).toBe(1);
    expect(finding).toMatchObject({ known: false, source: readFileSync(join(folder, finding.file), "utf8") });
    expect(finding.explanation).not.toEqual([]);
    const replayed = await faulty(split(finding.replay).slice(1));
    expect(replayed.stdout).toContain(`${finding.file}:${finding.difference.line}: differ`);
  });

  test("shows its findings despite a closed pipe", async () => {
    const campaign = faulty([...fuzz, "--no-shrink", "--out", "piped"]);
    campaign.stdout?.destroy();
    const { stderr, exitCode } = await campaign;
    expect(stderr).toContain("descry: cannot write to standard output: broken pipe");
    expect(stderr).toMatch(/Finding 1: .*__eq__/s);
    expect(exitCode).toBe(1);
  });

  test.runIf(existsSync("/dev/full"))(
    "shows its findings despite a full disk and an unwritable folder",
    async () => {
      const out = join(write("a-file", ""), "findings");
      const { stderr, exitCode } = await faulty([...fuzz, "--no-shrink", "--out", out], {
        stdout: openSync("/dev/full", "w") as 1,
      });
      expect(stderr).toContain(`descry: cannot write findings to ${out}: not a directory`);
      expect(stderr).toContain("descry: cannot write to standard output: no space left on device");
      expect(stderr).toMatch(/Finding 1: .*__eq__/s);
      expect(exitCode).toBe(1);
    },
  );
});

describe("a runtime that", async () => {
  const recipe = recipeFor({ python: oracle.python, strictness: STRICT }, { seed: 1 });
  const [hangs, hoards] = casesOf(recipe, { from: 6, to: 8 }).map(({ make }) =>
    JSON.stringify(make().program),
  );
  const wrapper = `
    import { runProgram as sound } from "./sound.js";
    export function runProgram(program, options) {
      const text = JSON.stringify(program);
      const hoard = [];
      let finished = 0;
      const onStep = (observation) => {
        if (finished === 2) while (text === ${JSON.stringify(hangs)});
        if (finished === 3) while (text === ${JSON.stringify(hoards)}) hoard.push(new Array(2 ** 17).fill(0.5));
        finished++;
        options.onStep?.(observation);
      };
      return sound(program, { ...options, onStep });
    }`;
  const sound = readFileSync(new URL("../../runtime/run.ts", import.meta.url), "utf8");
  const copy = await copyWith(
    new Map(Object.entries({ "runtime/sound.ts": sound, "runtime/run.ts": wrapper })),
  );
  afterAll(copy.remove);
  const { openJudge: openPlanted }: typeof import("../../harness/judge/open.js") =
    await copy.load("harness/judge/open.js");
  const { THREAD_LIMITS }: typeof import("../../harness/judge/pool.js") =
    await copy.load("harness/judge/pool.js");
  // A smaller heap is quicker to fill.
  THREAD_LIMITS.maxOldGenerationSizeMb = 128;

  test.concurrent.for([
    {
      trouble: "hangs",
      timeout: 0.5,
      slice: { from: 4, to: 7 },
      blamed: [7, "timeout", 2, "ran for more than 0.5 s"],
    },
    {
      trouble: "fills its heap",
      timeout: 60,
      slice: { from: 7, to: 10 },
      blamed: [8, "crash", 3, "used more than 128 MB of memory"],
    },
  ])(
    "$trouble is blamed at the right case and step, and no case is lost",
    async ({ timeout, slice, blamed }) => {
      const judge = await openPlanted({ python: PYTHON, timeout });
      const results = await Promise.all(
        [{ from: 0, to: 1 }, slice].map((slice) =>
          judge.runBatch({
            recipe,
            slice,
            recordFiles: [],
            isRecording: false,
            confirmed: sharedCounter(),
          }),
        ),
      ).finally(judge.close);
      const failed = results
        .flatMap(({ failures }) => failures)
        .map(({ run, step, failure }) => [run, failure.verdict, step, failure.difference.halt?.reason]);
      expect({ runs: results.map(({ tally }) => tally.runs), failed }).toEqual({
        runs: [1, 3],
        failed: [blamed],
      });
    },
  );
});

test("what a Target object throws rejects the call, even if it cannot be sent to a thread", async () => {
  const run = () => Promise.reject({ toString: () => "the engine gave up" });
  const target = { name: "mine", version: "1", form: "plain", run, close: async () => {} } as const;
  const judge = await openJudge({ python: PYTHON, target });
  onTestFinished(judge.close);
  await expect(judge.compare(await parseFile(judge, "1 + 1"))).rejects.toThrow("the engine gave up");
});
