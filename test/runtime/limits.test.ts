import { describe, expect, test } from "vitest";
import { runProgram } from "../../runtime/run.js";
import { outcomes, read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const run = async (source, python = oracle.python) =>
  runProgram((await read(oracle, source)).program, { python });

describe("what the runtime lacks", () => {
  test.each([
    ["syntax", "x = 1\ndef f():\n    return '\\ud83d\\ude00'\n", /surrogates/, 3],
    ["a built-in name", "x = 1\nbytearray()\n", /bytearray/, 2],
    ["a method of a built-in type", "'a'.expandtabs()\n", /str\.expandtabs/, 1],
    ["an object from __future__", "from __future__ import division\ndivision\n", /division/, 2],
    ["a module", "import json\n", /json/, 1],
    ["a member of a module", "import sys\ndef f():\n    return sys.path\nf()\n", /sys\.path/, 3],
    ["the docstring of a built-in", "len.__doc__\n", /len\.__doc__/, 1],
  ])("is unsupported, with its name and line: %s", async (_, source, reason, line) => {
    expect((await run(source)).halt).toEqual({
      kind: "unsupported",
      reason: expect.stringMatching(reason),
      line,
    });
  });

  test("cannot be caught, nor outlived by `finally`", async () => {
    const source = "def f():\n    try: open\n    except BaseException: pass\n    finally: return 1\nf()\n";
    expect((await run(source)).halt).toMatchObject({ kind: "unsupported", line: 2 });
  });

  test("is not confused with what Python lacks", async () => {
    expect(outcomes(await run("'a'.nothing\nnothing\nhasattr('a', 'expandtabs')\n"))).toEqual([
      "AttributeError",
      "NameError",
      "True",
    ]);
  });
});

describe("runaway programs", () => {
  test.each([
    ["a function", "def f(): f()\nf()"],
    ["__getattr__", "class A:\n    def __getattr__(self, name): return self.other\nA().x"],
    ["a callable that makes no frame", "class A: pass\nA.__call__ = A()\nA()()"],
    ["repr", "x = []\nfor _ in range(20000): x = [x]\nrepr(x)"],
    ["comparison", "a = []\nb = []\na.append(a), b.append(b)\na == b"],
    ["a chain of iterators", "x = iter([1])\nfor _ in range(100000): x = map(int, x)\nnext(x)"],
  ])("recursion through %s is a RecursionError", async (_, source) => {
    const execution = await run(`${source}\n1 + 1\n`);
    expect(outcomes(execution).slice(-2)).toEqual(["RecursionError", "2"]);
  });

  test.each([
    ["steps", "while True:\n    try: pass\n    except BaseException: pass"],
    ["size", "'a' * 10 ** 10"],
    ["size", "9 ** 9 ** 9"],
    ["output", "for _ in range(10 ** 4): print('a' * 1000)"],
  ])("the limit on %s ends the case %j", async (limit, source) => {
    const { steps, halt } = await run(`1\n${source}\n`);
    expect(steps).toHaveLength(1);
    expect(halt).toMatchObject({ kind: "unsupported", reason: expect.stringContaining(limit) });
  });
});

test("a caller may lower the limit on steps", async () => {
  const { program } = await read(oracle, "for i in range(1000): pass\n");
  expect(runProgram(program, oracle).halt).toBeUndefined();
  expect(runProgram(program, { python: oracle.python, mostSteps: 100 }).halt?.kind).toBe("unsupported");
});

test("a limit of the host ends a long run, and is not asked about in a short one", async () => {
  const { program } = await read(oracle, "1\nwhile True: pass\n");
  const { steps, halt } = runProgram(program, { python: oracle.python, passedLimit: () => "memory" });
  expect(steps).toHaveLength(1);
  expect(halt).toMatchObject({ kind: "unsupported", reason: expect.stringContaining("memory") });
});

describe("runs", () => {
  test("do not affect each other", async () => {
    await run("import builtins, abc\nbuiltins.len = 1\nabc.ABC.marked = 1\n");
    expect(outcomes(await run("import abc\nlen('a')\nhasattr(abc.ABC, 'marked')\n"))).toEqual([
      undefined,
      "1",
      "False",
    ]);
  });

  test("do not share weak references to built-in types", async () => {
    const count = "import weakref\nweakref.getweakrefcount(int)\n";
    const before = outcomes(await run(count));
    await run("import weakref\nclass Ref(weakref.ref): pass\nkept = Ref(int)\n");
    expect(outcomes(await run(count))).toEqual(before);
  });

  test("each follow their own version, and the newest when theirs is newer still", async () => {
    const sizes = [];
    for (const minor of [8, 11, 99, 8]) {
      const python = { version: [3, minor, 0], wordSize: 8 };
      sizes.push(outcomes(await run("type('A', (), {}).__basicsize__\n", python))[0]);
    }
    expect(sizes).toEqual(["32", "24", "16", "32"]);
  });
});
