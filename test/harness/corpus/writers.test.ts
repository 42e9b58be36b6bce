import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { listCorpus } from "../../../harness/corpus/layout.js";
import { replayCorpus } from "../../../harness/corpus/replay.js";
import { changeCorpus } from "../../../harness/corpus/writer.js";
import { PYTHON } from "../../oracle/support.js";
import { faultyPython, suiteJudge } from "../support.js";
import { folderOf } from "./support.js";

const WRITER = fileURLToPath(new URL("busy-writer.js", import.meta.url));
const judge = await suiteJudge({ target: await faultyPython((source) => `-${source}`) });

function startWriter(corpus: string, name: string, first: number, last: number) {
  const args = [WRITER, corpus, PYTHON, name, `${first}`, `${last}`];
  return execa(process.execPath, args, { reject: false, lines: true });
}

function spinUntil(isDone: () => boolean, mostMilliseconds: number): void {
  const end = performance.now() + mostMilliseconds;
  while (!isDone() && performance.now() < end);
}

test("two writers of the same cases leave one entry each, with what both know", async () => {
  const corpus = folderOf();
  const results = await Promise.all(["one", "two"].map((name) => startWriter(corpus, name, 1, 15)));
  expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  const knownFor = listCorpus(corpus).entries.map((entry) =>
    entry.expectationFiles.map(({ target }) => target),
  );
  expect(knownFor).toEqual(Array(15).fill(["one", "two"]));
});

test("killing writers in the middle of their turns loses and damages nothing", async () => {
  const corpus = folderOf();
  const stored: string[] = [];
  await Promise.all(
    [1, 2, 3, 4].map(async (round) => {
      const writer = startWriter(corpus, "faulty", round * 1000, round * 1000 + 999);
      await once(writer.stdout, "data");
      spinUntil(() => existsSync(join(corpus, ".writers")), 200);
      spinUntil(() => false, Math.random() * 2);
      writer.kill("SIGKILL");
      stored.push(...(await writer).stdout);
    }),
  );

  const known: string[] = [];
  for await (const result of replayCorpus(judge, corpus)) {
    // A kill between the case and its excuse leaves a whole case that is not known yet.
    expect(result.state).toMatch(/^(known|new)$/);
    if (result.state === "known") known.push(result.case.source.trim());
  }
  expect(stored.length).toBeGreaterThanOrEqual(4);
  expect(known).toEqual(expect.arrayContaining(stored));
  await changeCorpus(corpus, () => {});
  expect(readdirSync(corpus)).not.toContain(".writers");
});

test("writers that rewrite one large file take turns, and a kill never tears it", async () => {
  const corpus = folderOf({ tally: "" });
  const tally = join(corpus, "tally");
  const script = `
    import { readFileSync, writeSync } from "node:fs";
    import { changeCorpus } from "#built/harness/corpus/writer.js";
    const [corpus, tally] = process.argv.slice(1);
    for (;;) {
      await changeCorpus(corpus, (write) => write(tally, readFileSync(tally, "utf8") + "x".repeat(9_999) + "\\n"));
      writeSync(1, ".");
    }`;
  const acknowledged = await Promise.all(
    [1, 2, 3, 4].map(async () => {
      const writer = execa(process.execPath, ["--input-type=module", "-e", script, corpus, tally], {
        reject: false,
      });
      await once(writer.stdout, "data");
      setTimeout(() => writer.kill("SIGKILL"), 100 + Math.random() * 100);
      return (await writer).stdout;
    }),
  );
  const turns = readFileSync(tally).length / 10_000;
  expect(Number.isInteger(turns)).toBe(true);
  expect(turns).toBeGreaterThanOrEqual(acknowledged.join("").length);
});
