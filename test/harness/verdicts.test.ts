import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readValidCase } from "../../harness/cli/input.js";
import type { Judge } from "../../harness/judge/judge.js";
import { openJudge } from "../../harness/judge/open.js";
import { MAX_FILE_BYTES } from "../../oracle/limits.js";
import { CPYTHON, outcomes, PYTHON } from "../oracle/support.js";
import { add, filesIn, folderOf, statesIn } from "./corpus/support.js";
import { planted, rejecting, replacing } from "./planted.js";
import { descry, parseFile, suiteJudge, verdictFiles } from "./support.js";

const WRONG_HEX = replacing("hex", "'wrong'");
const faulty = planted([WRONG_HEX]);
const [runtime, itself, other] = await Promise.all([
  // A busy machine must not make the long loop too much for the runtime.
  suiteJudge({ timeout: 60 }),
  suiteJudge({ target: CPYTHON, jobs: 2 }),
  suiteJudge({ target: faulty.command, jobs: 2 }),
]);

const compareFile = async (judge: Judge, file: string) => judge.compare(await readValidCase(judge, file));
const compareLines = async (judge: Judge, ...lines: string[]) =>
  judge.compare(await parseFile(judge, ...lines));

test("each folder of verdicts has a test, here or among those of the peers", () => {
  expect(readdirSync(join(import.meta.dirname, "../verdicts")).sort()).toEqual([
    "agrees-with-itself",
    "differs-on-micropython",
    "differs-on-pypy",
    "no-false-alarm",
  ]);
});

describe.for(verdictFiles("agrees-with-itself"))("$name", ({ name, file }) => {
  test("agrees with CPython as its own target", async () => {
    expect((await compareFile(itself, file)).verdict).toBe("agree");
  });

  test("raises no alarm on the runtime", async () => {
    const { verdict } = await compareFile(runtime, file);
    expect(verdict).toBe(name === "id-after-an-import.py" ? "unsupported" : "agree");
  });
});

test.for(verdictFiles("no-false-alarm"))("$name raises no alarm on the runtime", async ({ name, file }) => {
  const isInScope = ["id-in-hex.py", "set-pop.py", "long-loop.py"].includes(name);
  expect((await compareFile(runtime, file)).verdict).toMatch(isInScope ? /^agree$/ : /^(agree|unsupported)$/);
});

describe("an exit status", () => {
  test.for([
    ["0 if hex(1) == '0x1' else 1", 0, 1],
    ["None if hex(1) == '0x1' else 'failed'", 0, 1],
    ["len(hex(1))", 3, 5],
  ] as const)("of %s is compared", async ([code, ours, theirs]) => {
    expect((await compareLines(other, "import sys", `sys.exit(${code})`)).difference).toMatchObject({
      parting: "exit",
      expected: { error: { exitStatus: ours } },
      actual: { error: { exitStatus: theirs } },
    });
  });

  test("is the one that a shell sees", async () => {
    for (const judge of [runtime, other]) {
      const { verdict, actual } = await compareLines(judge, "raise SystemExit(256 * len(hex(1)) + 7)", "1");
      expect(verdict).toBe("agree");
      expect(actual.steps.map(({ error }) => error?.exitStatus)).toEqual([7]);
    }
  });
});

describe("the end of a file", () => {
  test("by os._exit is an exit status like any other", async () => {
    const lines = ["import os", "os._exit(len(hex(1)))", "1"];
    expect((await compareLines(itself, ...lines)).verdict).toBe("agree");
    expect((await compareLines(other, ...lines)).difference).toMatchObject({
      parting: "exit",
      expected: { error: { exitStatus: 3 } },
      actual: { error: { exitStatus: 5 } },
    });
  });

  test.for([
    ["an exit handler", "import atexit", "atexit.register(print, hex(1))"],
    [
      "an exit handler after SystemExit",
      "import atexit",
      "atexit.register(print, hex(1))",
      "raise SystemExit",
    ],
    [
      "a thread",
      "from threading import *",
      "Thread(target=lambda: main_thread().join() or print(hex(1))).start()",
    ],
  ])("includes what %s prints", async ([, ...lines]) => {
    expect((await compareLines(other, ...lines)).difference).toMatchObject({
      line: lines.length,
      expected: { output: "0x1\n" },
      actual: { output: "wrong\n" },
    });
  });
});

test.for(["True", "False"])("unittest.main(exit=%s) differs if other tests fail", async (exits) => {
  const lines = [
    "import types, unittest",
    "class T(unittest.TestCase):",
    "    def test_a(self): assert hex(1) == '0x1'",
    "    def test_b(self): assert hex(1) != '0x1'",
    `unittest.main(types.SimpleNamespace(T=T), argv=[''], exit=${exits})`,
  ];
  expect((await compareLines(itself, ...lines)).verdict).toBe("agree");
  expect((await compareLines(other, ...lines)).difference).toMatchObject({
    expected: { output: "FAIL: __main__.T.test_b\n" },
    actual: { output: "FAIL: __main__.T.test_a\n" },
  });
});

test("a __future__ import that a target rejects is a difference at its own line", async () => {
  const judge = await openJudge({ python: PYTHON, target: planted([rejecting("__future__")]).command });
  onTestFinished(judge.close);
  const comparison = await compareLines(judge, "'Doc.'", "from __future__ import annotations", "1");
  expect(comparison).toMatchObject({ verdict: "differ", difference: { line: 2, parting: "syntax" } });
});

describe("the statements of a main block", () => {
  const MAIN = ["n = 1", 'if __name__ == "__main__":', "    1 / 0", "    hex(n)", "    n + 1", "n"];

  test("are steps of their own, on their own lines", async () => {
    const { verdict, expected } = await compareLines(runtime, ...MAIN);
    expect(verdict).toBe("agree");
    expect(expected.steps.map(({ line }) => line)).toEqual([1, 3, 4, 5, 6]);
    expect(outcomes(expected)).toEqual([undefined, "ZeroDivisionError", "'0x1'", "2", "1"]);
  });

  test("differ one by one", async () => {
    expect((await compareLines(other, ...MAIN)).difference).toMatchObject({ line: 4, parting: "value" });
  });

  test("do not run if the file has changed its name", async () => {
    const { verdict, expected } = await compareLines(other, "__name__ = 'module'", ...MAIN);
    expect(verdict).toBe("agree");
    expect(outcomes(expected)).toEqual([undefined, undefined, undefined, "1"]);
  });
});

describe("a file that imports the module beside it", () => {
  const files = { "main.py": "import helper\nhelper.word\n", "helper.py": "word = hex(1)\n" };
  const folder = folderOf(files);

  test("finds it on both sides, and leaves nothing in its folder", async () => {
    expect((await compareFile(other, join(folder, "main.py"))).difference).toMatchObject({
      expected: { value: "'0x1'" },
      actual: { value: "'wrong'" },
    });
    expect(filesIn(folder)).toEqual(files);
  });

  test("has only itself in sys.argv, whatever a launcher left there", async () => {
    const file = join(folderOf({ "main.py": "import sys\nsys.argv\n" }), "main.py");
    expect((await compareFile(other, file)).verdict).toBe("agree");
  });

  test("is no entry for a corpus", async () => {
    const { stderr, exitCode } = await descry(["corpus", "add", "main.py", "--python", PYTHON], {
      cwd: folder,
    });
    expect(stderr).toContain("main.py imports helper from its own folder");
    expect(exitCode).toBe(2);
    expect(filesIn(folder)).toEqual(files);
  });
});

describe("what CPython does not repeat in a fresh process", () => {
  test.for([
    ["time", "time.time()"],
    ["random", "random.SystemRandom().random()"],
    ["copy", "id(copy)"],
  ] as const)("is left out after importing %s, and what stands beside it is not", async ([module, value]) => {
    const testCase = await parseFile(other, `import ${module}`, value, `${value}, hex(1)`);
    const { leftOut, failures } = await other.compareEveryStep(testCase);
    expect(leftOut.map(({ line }) => line)).toContain(2);
    expect(failures.map(({ failure }) => failure.difference.line)).toEqual([3]);
  });
});

test("the random module gives both sides the same numbers, and fresh runs of CPython others", async () => {
  const { verdict, leftOut } = await compareLines(itself, "import random", "random.random()");
  expect([verdict, leftOut]).toEqual(["agree", undefined]);
  const drawn = await compareLines(other, "import random", "[random.random() for _ in hex(1)][-1]");
  expect([drawn.verdict, drawn.leftOut?.map(({ line }) => line)]).toEqual(["agree", [2]]);
});

test("check prints each difference, what it left out and where", async () => {
  const input = "import time\nobject()\nhex(1)\ntime.time()\nhex(2)\n";
  const { stdout, exitCode } = await descry(["check", "-", "--python", PYTHON, "--target", faulty.command], {
    input,
  });
  expect(stdout.match(/^<stdin>.*/gm)).toEqual(["<stdin>:3: differ", "<stdin>:5: differ"]);
  expect(stdout).toContain("line 2: left out an address");
  expect(stdout).toContain("line 4: left out something that varies between runs of CPython");
  expect(exitCode).toBe(1);
});

test("a flat file of the largest size agrees with CPython as its own target", async () => {
  const line = `x = "${"a".repeat(57)}"\n`;
  const testCase = await parseFile(itself, `${line.repeat(MAX_FILE_BYTES / line.length - 1)}len(x)`);
  const { verdict, actual } = await itself.compare(testCase);
  expect(verdict).toBe("agree");
  expect(actual.steps.at(-1)).toMatchObject({ line: MAX_FILE_BYTES / line.length, value: "57" });
});

const FREE_THREADED = process.env.DESCRY_FREE_THREADED;

describe.runIf(FREE_THREADED)("a free-threaded oracle", () => {
  test("has its build in the label of a campaign, which agrees", async () => {
    const fuzz = ["fuzz", "--runs", "20", "--seed", "1", "--json", "--python", `${FREE_THREADED}`];
    const { stdout, exitCode } = await descry(fuzz, { cwd: folderOf() });
    expect(JSON.parse(stdout)).toMatchObject({
      oracle: expect.stringMatching(/^3\.14\.\d+t$/),
      findings: [],
    });
    expect(exitCode).toBe(0);
  });

  test("keeps its known differences and recordings apart from the ordinary build's", async () => {
    const judge = await openJudge({ python: FREE_THREADED, target: faulty.command, targetName: "mine" });
    onTestFinished(judge.close);
    const corpus = folderOf();
    const { entry } = (await add(judge, corpus, "import math\nhex(1)", { reason: "planted" })).result;
    expect(Object.keys(filesIn(corpus))).toContain(`${entry.name}.known.mine@3.14t.json`);
    expect(filesIn(corpus)[`recorded/${entry.name}.jsonl`]).toMatch(/"python":\["3\.14\.\d+t"\]/);
    expect(await statesIn(other, corpus, { recorded: "3.14" })).toEqual(["unrecorded"]);
    expect(await statesIn(judge, corpus, { recorded: "3.14t" })).toEqual(["known"]);
    const ordinary = { ...judge, python: { ...judge.python, freeThreaded: undefined } };
    expect(await statesIn(ordinary, corpus)).toEqual(["new"]);
  });
});
