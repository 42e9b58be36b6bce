import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listCorpus } from "../../../harness/corpus/layout.js";
import { plant } from "../../../tools/faults/plant.js";
import { PYTHON } from "../../oracle/support.js";
import { descry } from "../support.js";
import { folderOf } from "./support.js";

const FUZZ = ["fuzz", "--runs", "30", "--seed", "1", "--features", "descriptors,instance-dict", "--json"];
/** It takes seven commands, one after another. */
const timeout = 180_000;

test("a fault is found, saved, known, green, fixed, gone, updated, brought back and red", {
  timeout,
}, async () => {
  const copy = await plant("instance-dict-beats-data-descriptor");
  onTestFinished(copy.remove);
  const cwd = folderOf();
  const commandOf =
    (cli?: string) =>
    (...args: string[]) =>
      descry([...args, "--python", PYTHON, "--jobs", "1"], { cwd, cli });
  const [faulty, fixed] = [commandOf(copy.cli), commandOf()];

  expect(await faulty(...FUZZ, "--save")).toMatchObject({ exitCode: 1 });
  const saved = listCorpus(join(cwd, "descry-corpus")).entries.map(({ file }) => file);
  expect(saved).not.toEqual([]);

  expect(await faulty("corpus", "add", ...saved, "--known", "reads too early")).toMatchObject({
    exitCode: 0,
  });
  const green = await faulty(...FUZZ);
  expect(green.exitCode).toBe(0);
  expect(JSON.parse(green.stdout)).toMatchObject({
    runs: 30,
    findings: [],
    baseline: { accepted: true, runs: 30, regressed: 0 },
  });

  const gone = await fixed("corpus", "check");
  expect(gone.exitCode).toBe(1);
  expect(gone.stdout).toMatch(/is gone \(reads too early\)\n.*descry corpus update/);

  const updated = await fixed("corpus", "update");
  expect(updated.exitCode).toBe(0);
  expect(updated.stdout).toContain("known difference removed");
  expect(await fixed("corpus", "check")).toMatchObject({ exitCode: 0 });

  // The campaign cannot meet the fault, so only the corpus can make this red.
  const red = await faulty("fuzz", "--runs", "1", "--seed", "1", "--features", "staticmethods");
  expect(red.exitCode).toBe(1);
  expect(red.stdout).toMatch(/Corpus: .*new difference/);
});
