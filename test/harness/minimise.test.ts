import { expect, test } from "vitest";
import { writeUp } from "../../harness/shrink/confirm.js";
import { minimise } from "../../harness/shrink/minimise.js";
import { codeLines, failing, faultyPython, parse, parseFile, suiteJudge } from "./support.js";

/** The fault shows twice: among other cases, and when that is confirmed alone. */
let coinTosses = 0;

const judge = await suiteJudge({
  target: await faultyPython((source) =>
    source
      .replaceAll("staticmethod", "classmethod")
      .replaceAll("ascii(", "__import__('os').abort() or (")
      .replace(/\bbin\b/, () => (coinTosses++ < 2 ? "oct" : "bin")),
  ),
});

const NOISE = [
  "class Noise:",
  "    def method(self):",
  "        return 1",
  "noise = Noise()",
  "noise.method()",
];
const LONG = [
  ...NOISE,
  "class Tool(Noise):",
  "    size = staticmethod(len)",
  "Tool.size('ab')",
  "noise.other = 2",
];

test("a shrunk file has a header with both outcomes, and shows the difference again", async () => {
  const original = await failing(judge, ...LONG);
  const minimised = await minimise(judge, original);
  const { source, difference } = (await writeUp(judge, original, minimised)).file;
  expect(minimised.shrinking).toBe("complete");
  expect(source).toMatch(/^# CPython 3\.\d+\.\d+: +\w.*\n# faulty 1\.0: +\w/m);
  expect(codeLines(source).length).toBeLessThanOrEqual(3);
  expect((await judge.compare(await parse(judge, source))).difference).toEqual(difference);
});

test("a crash shrinks", async () => {
  const { case: shrunk, failure } = await minimise(judge, await failing(judge, ...NOISE, "ascii(1)"));
  expect(failure.verdict).toBe("crash");
  expect(codeLines(shrunk.source)).toEqual([expect.stringContaining("ascii(")]);
});

test("a difference that does not repeat is flaky, and is not shrunk", async () => {
  const minimised = await minimise(judge, await failing(judge, ...NOISE, "bin(9)"));
  expect(minimised).toMatchObject({ shrinking: "flaky", runs: 0 });
  expect(minimised.case.source).toContain("class Noise");
});

test("a step on which CPython disagrees with itself leaves nothing to shrink", async () => {
  const comparison = await judge.compare(await parseFile(judge, "import os", "os.urandom(16).hex()"));
  expect(comparison).toMatchObject({ verdict: "agree", leftOut: [{ line: 2 }] });
});

test("the budget and a signal each leave a case that still fails", async () => {
  const original = await failing(judge, ...LONG);
  const stop = new AbortController();
  for (const options of [{ budget: 2 }, { signal: stop.signal, onRun: () => stop.abort() }]) {
    const minimised = await minimise(judge, original, options);
    expect(minimised.shrinking).toBe("partial");
    expect((await judge.compare(minimised.case)).verdict).toBe("differ");
  }
});
