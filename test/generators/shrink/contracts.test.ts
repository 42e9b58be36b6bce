import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateBlock } from "../../../generators/blocks.js";
import { programs } from "../../../generators/programs.js";
import { smallerPrograms } from "../../../generators/shrink/passes.js";
import { type Outlook, shrinkProgram } from "../../../generators/shrink/shrink.js";
import { unboundNames } from "../../../generators/shrink/tree/scope.js";
import { weightOf } from "../../../generators/shrink/weight.js";
import { statement, term } from "../../../program/build.js";
import { printProgram, toCase } from "../../../program/print.js";
import type { Expression, Program } from "../../../program/syntax.js";
import { isAtLeast, type Release } from "../../../program/version.js";
import { PYTHON, read, suiteOracle } from "../../oracle/support.js";
import { failing, foreignFile, ignoring, lines, REVERSED_BASES, shrunkText } from "./support.js";

const oracle = await suiteOracle({ timeoutSeconds: 5 });
const { version } = oracle.python;

const AWKWARD = lines(
  "import types",
  "def counter(start, /, step=1, *rest, label: str = '', **options):",
  "    count = start",
  "    def advance():",
  "        nonlocal count",
  "        global total",
  "        total = count = count + step",
  "        yield count",
  "    return advance",
  "def first(items):",
  "    for index, item in enumerate(items):",
  "        if item:",
  "            break",
  "        continue",
  "    try:",
  "        return [*items[1:, ::2], (found := item)]",
  "    except (KeyError, TypeError) as error:",
  "        raise ValueError from error",
  "    except:",
  "        pass",
  "    else:",
  "        del items[0], item",
  "head, *tail = first([counter(1, label='a')])",
  "with types.SimpleNamespace() as scope:",
  "    print(f'{head!r:>{len(tail)}}', {key: 1 < key < 3 or None for key in tail if key})",
);

const NEWER: readonly [Release, string][] = [
  [
    "3.10",
    lines(
      "match (a, 1), {}:",
      "    case [([x, *y] | {-1: x, a.b: 2, **y}) as z, None] if y: print(x)",
      "    case a.B(1 | 2, name=a.b.c) | []: a = 1",
      "    case a if a: pass",
    ),
  ],
  ["3.13", lines("class A[T: (int, str) = int, *Ts = *a, **P = [T]](B[T]): pass", "type X[U] = (U, A)")],
];

async function candidatesOf(source: string): Promise<string[]> {
  return [...smallerPrograms((await read(oracle, source)).program)].map(printProgram);
}

describe("candidates", () => {
  const [generated = { steps: [] }] = generateBlock({ seed: 1, block: 0, version }).sort(
    (a, b) => weightOf(a) - weightOf(b),
  );
  const candidates = [...smallerPrograms(generated)];

  test("are strictly lighter than their source", () => {
    expect(candidates.length).toBeGreaterThan(10);
    expect(Math.max(...candidates.map(weightOf))).toBeLessThan(weightOf(generated));
  });

  test("compile", async () => {
    const newer = NEWER.flatMap(([since, source]) => (isAtLeast(version, since) ? source : []));
    const written = await Promise.all([AWKWARD, ...newer].map(candidatesOf));
    const texts = new Set([...written.flat(), ...candidates.map(printProgram)]);
    const compileAll = "import json, sys\nfor text in json.load(sys.stdin): compile(text, text, 'exec')";
    const { stderr } = await execa(PYTHON, ["-Wignore", "-c", compileAll], {
      input: JSON.stringify([...texts]),
      reject: false,
    });
    expect(stderr).toBe("");
  });

  test("use no name that they removed", async () => {
    const source = lines(
      "class Meta(type): pass",
      "def mark(function): return function",
      "class A(metaclass=Meta):",
      "    @property",
      "    def x(self): return helper(self, 1)",
      "    @x.setter",
      "    def x(self, value): print(value)",
      "def helper(obj, extra): return extra",
      "@mark",
      "class B(A): pass",
      "b = B()",
      "b.x = 1",
      "b.x",
    );
    const smaller = [...smallerPrograms((await read(oracle, source)).program)];
    const executions = await Promise.all(smaller.map((each) => oracle.run(toCase(each, "generated"))));

    // A class statement that raises leaves its name unbound, which no reading of the text could tell.
    const firstErrors = executions.flatMap(
      ({ steps }) => steps.find(({ error }) => error)?.error?.type ?? [],
    );
    expect(smaller.length).toBeGreaterThan(20);
    expect(firstErrors.filter((type) => /NameError|UnboundLocalError/.test(type))).toEqual([]);
  });

  test("remove a definition together with its uses", async () => {
    const source = lines("class D: pass", "d = D()", "class A(D):", "    x = d", "    y = 1", "A.y");
    expect(await candidatesOf(source)).toContain(lines("class A:", "    y = 1", "A.y"));
  });

  test("leave loops and iterators a way to end", async () => {
    const source = lines(
      "class A:",
      "    def __getitem__(self, index):",
      "        raise IndexError",
      "n = 0",
      "while n < 3:",
      "    n += 1",
      "list(A())",
    );
    const texts = await candidatesOf(source);
    const looping = texts.filter((text) => text.includes("while"));
    const iterating = texts.filter((text) => text.includes("def __getitem__") && text.includes("list("));
    expect(Math.min(looping.length, iterating.length)).toBeGreaterThan(0);
    for (const text of looping) expect(text).toMatch(/while[^\n]*\n +n /);
    for (const text of iterating) expect(text).toContain("raise");
  });

  test("change nothing that other cases share", async () => {
    const source = lines(
      "import abc",
      "class A(abc.ABC): pass",
      "A.x = 1",
      "abc.abstractmethod(A).y = print(1).z = 2",
    );
    const changesShared = /(abc|ABC|abstractmethod|print)\.\w+ =/;
    const texts = await candidatesOf(source);
    expect(texts).not.toEqual([]);
    expect(texts.filter((text) => changesShared.test(text))).toEqual([]);
  });

  test("come from a statement with more names than a call can take arguments", () => {
    const wide = { kind: "list", items: Array<Expression>(200_000).fill(term("a")) } as const;
    expect(unboundNames({ steps: [statement(wide)] })).toEqual(new Set(["a"]));
  });

  test("serve fast-check", () => {
    const hasNoSlots = (program: Program) => !printProgram(program).includes("__slots__ =");
    const { counterexample } = fc.check(fc.property(programs({ version }), hasNoSlots), { seed: 1 });
    const [smallest] = counterexample ?? [];
    expect(smallest && printProgram(smallest).split("\n").length).toBeLessThan(6);
    expect(smallest && [...unboundNames(smallest)].filter((name) => name.length === 1)).toEqual([]);
  });
});

describe("a search", () => {
  const start = () => failing(oracle, foreignFile("ledger"), ignoring("__delete__"));

  test("runs no text twice with one outlook, and ends at a program that still fails", async () => {
    const { program, failure, run } = await start();
    const texts: string[] = [];
    const recorded = (candidate: Program, outlook: Outlook) => {
      texts.push(`${outlook.raising} ${printProgram(candidate)}`);
      return run(candidate);
    };
    const shrunk = await shrinkProgram(program, { failure, run: recorded });
    expect(shrunk).toMatchObject({ complete: true, runs: texts.length });
    expect(new Set(texts).size).toBe(texts.length);
    expect(await run(shrunk.program)).toEqual(shrunk.failure);
  });

  test.each([undefined, 10])("ends alike for any lookahead, with the budget %s", async (budget) => {
    const { program, ...options } = await start();
    const [one, ...wider] = await Promise.all(
      [1, 3, 20].map((width) => shrinkProgram(program, { ...options, budget, lookahead: () => width })),
    );
    expect(wider).toEqual([one, one]);
  });

  test("uses no verdict that it has withdrawn", async () => {
    const { program, failure, run } = await start();
    let withdrawals = 0;
    const forgetful = async (candidate: Program) => {
      const before = withdrawals;
      const verdict = await run(candidate);
      return withdrawals === before ? verdict : undefined;
    };
    const options = { failure, run: forgetful, lookahead: () => 8, withdraw: () => void withdrawals++ };
    expect(await shrinkProgram(program, options)).toEqual(await shrinkProgram(program, { failure, run }));
    expect(withdrawals).toBeGreaterThan(0);
  });

  test("gives the best so far when its budget runs out", async () => {
    const { program, ...options } = await start();
    const shrunk = await shrinkProgram(program, { ...options, budget: 10 });
    expect(shrunk).toMatchObject({ complete: false, runs: 10 });
    expect(weightOf(shrunk.program)).toBeLessThan(weightOf(program));
    expect(await options.run(shrunk.program)).toEqual(shrunk.failure);
  });

  test("gives the best so far on abort, without waiting for the run under way", async () => {
    const { program, failure, run } = await start();
    const controller = new AbortController();
    let calls = 0;
    const stalling = (candidate: Program) => {
      if (++calls < 5) return run(candidate);
      setTimeout(() => controller.abort());
      return new Promise<never>(() => {});
    };
    const shrunk = await shrinkProgram(program, { failure, run: stalling, signal: controller.signal });
    expect(shrunk).toMatchObject({ complete: false, runs: 5 });
    expect(weightOf(shrunk.program)).toBeLessThan(weightOf(program));
  });

  test("passes on an error from a run, which is no verdict", async () => {
    const { program, failure } = await start();
    const run = () => Promise.reject(new Error("the oracle is gone"));
    await expect(shrinkProgram(program, { failure, run })).rejects.toThrow("the oracle is gone");
  });

  test("does not slide to a second fault whose value the step never showed", async () => {
    const source = lines(
      "class Left: x = 1",
      "class Right: x = 2",
      "class A(Left, Right): pass",
      "class B:",
      "    def __getattr__(self, name): raise KeyError",
      "(A.x, B().missing)",
    );
    const text = await shrunkText(oracle, source, ignoring("__getattr__"), REVERSED_BASES);
    expect(text).toContain("__getattr__");
  });

  test("does not slide to a second fault that a removal uncovers", async () => {
    const source = lines(
      "class Left: x = 1",
      "class Right: x = 2",
      "class Descriptor:",
      "    def __get__(self, obj, owner): return 3",
      "    def __delete__(self, obj): pass",
      "class A(Left, Right): x = Descriptor()",
      "a = A()",
      "a.__dict__['x'] = 4",
      "a.x",
    );
    expect(await shrunkText(oracle, source, ignoring("__delete__"), REVERSED_BASES)).toContain("__delete__");
  });
});
