import { describe, expect, test, vi } from "vitest";
import { compareExecutions, fingerprintText, partings, STRICT } from "../../harness/compare/compare.js";
import { describeObservation } from "../../harness/compare/describe.js";
import type { Execution } from "../../program/observation.js";
import { runProgram } from "../../runtime/run.js";
import { runVariants } from "../../runtime/variants.js";
import { read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const { python } = oracle;
const FAIR = { messages: false, privateDetails: false };

const OBJECTS = "class A:\n    x = 1\na, b = A(), A()\n";
const WORDS = 's = {"apple", "pear", "fig", "kiwi fruit", "lime"}\n';
const NUMBERS = "s = {9, 100, -3, 17, 8}\n";
const MIXED = 's = {9, -3, 2.5, (1, 2), None, "x"}\n';
const LARGE = "s = set(range(1000, 0, -7))\n";

/** The target is the runtime, or else CPython running `misread` in place of the source. */
async function compare(source: string, strictness = STRICT, misread?: string) {
  const testCase = await read(oracle, source);
  const { program } = testCase;
  const actual = misread ? await oracle.run(await read(oracle, misread)) : runProgram(program, { python });
  const variants = () => [runVariants(program, { python, ...strictness })];
  return compareExecutions(program, await oracle.run(testCase), actual, { strictness, variants });
}

/** In the source, `«one|other»` is what CPython runs and what the target runs in its place. */
function compareMisread(source: string, strictness = FAIR) {
  const side = (group: string) => source.replace(/«(.*?)\|(.*?)»/gs, group);
  return compare(side("$1"), strictness, side("$2"));
}

test.each([
  ["type(«iter(())|iter([])»).__name__", "agree"],
  ["type(«iter(())|()»).__name__", "differ"],
  ['class A: __slots__ = "x"\nprint("int", type(«A.x|1»).__name__)', "differ"],
  ['class A: __slots__ = "x"\nprint("int", type(«A.x|lambda: 1»).__name__)', "agree"],
  ["class A:\n    def __getitem__(self, key): pass\ntype(«iter(A())|A()»)", "differ"],
])("only another internal type may stand for an internal type: %j", async (source, verdict) => {
  expect((await compareMisread(source)).verdict).toBe(verdict);
});

test.each([
  ["del Z", "agree"],
  ["pass", "differ"],
])("a subclass need not refuse new bases once it may have been collected: %s", async (loss, verdict) => {
  const classes = "class A: pass\nclass B(A): pass\nclass C(A): pass\nclass Z(B, C): pass";
  const source = `${classes}\n${loss}\n«pass|if 1: Z = None; __import__("gc").collect()»\nC.__bases__ = (B,)`;
  expect((await compareMisread(source)).verdict).toBe(verdict);
});

describe("the runtime agrees", () => {
  test.each([
    `${OBJECTS}hex(id(a))\nf"{id(a):#018x} {id(a):,} {id(a):X}"\nid(a) - id(b)\nid(a) / 3\nstr(id(a))[-4:]`,
    `${OBJECTS}id(a) < id(b)\nid(a) > id(b)\nlen(repr(a))\nprint(f"{a!r:>60}|")\nhash(a) % 10\n{id(a), id(b)}`,
    'hash("a")\nhash(("a", 1))\nhash(None)\nhash(frozenset({"a", 2**40}))\nhash(slice(1, 2))',
    `${WORDS}", ".join(s)\nfor i, x in enumerate(s): print(i, x)\n{x: len(x) for x in s}\nsorted(s, key=len)`,
    `${WORDS}first, *rest = s\nfirst, rest\ns.pop()\ns\nsorted(s)\nwhile s: print(s.pop())`,
    `${MIXED}list(s)\nprint(*s)\nstr(s)\ntuple(s)[2]\nraise KeyError(s)\nfor x in s: print(x + 1)`,
    `${LARGE}list(s)\n[x == 13 for x in s]\ns.pop()\nsorted(s)\nsum(s)`,
    '"".join(set("hello world"))',
    "class A(int): pass\nint.__subclasses__()\nlen(object.__subclasses__())\nhex(A.__flags__)",
    'import sys\nprint(f"{sys.getsizeof({1: 2}) / 1024:.2f} kB")',
    'def f(n):\n    try: f(n + 1)\n    finally: print("out", n)\nf(0)',
    'def f():\n    print("f")\n    g()\ndef g():\n    print("g", 1)\n    f()\nf()\ng()',
    "n = 0\ndef f():\n    global n\n    n += 1\n    f()\ntry: f()\nexcept RecursionError: pass\nn",
  ])("on %j", async (source) => {
    expect((await compare(source)).difference).toBeUndefined();
  });
});

describe("beside what varies, a target is still held to", () => {
  test.each([
    ["a word", `${OBJECTS}print(id(a), «"x"|"y"»)`],
    ["a number", `${OBJECTS}id(a), «1|2»`],
    ["a number's being one", `${OBJECTS}«id(a)|None»`],
    ["an identity", `${OBJECTS}id(a) == id(«b|a»)`],
    ["a hook that did not run", `${OBJECTS}if a:\n    «print("get")|pass»\n    print(id(a))`],
    ["a hook that ran twice", `${OBJECTS}for _ in «[1]|[1, 2]»: print("get", id(a))`],
    ["raising", `${OBJECTS}«A.__basicsize__|A.nothing»`],
    ["the elements of a set", `${NUMBERS}list(«s|s - {8}») + «[]|[7]»`],
    ["each element coming once", `${NUMBERS}«list(s)|[8, 8, 9, 17, 100]»`],
    ["the order inside an element", "list({«(1, 2)|(2, 1)», (3, 4), (5, 6)})"],
    ["what goes with each element", `${NUMBERS}for x in s: print(x, «x * 2|-x * 2»)`],
    [
      "the order of hooks in a loop over a set",
      `${NUMBERS}for x in s: print(«"get", x, "set"|"set", x, "get"», sep="\\n")`,
    ],
    ["the order of hooks after one", `${NUMBERS}for x in s: pass\nprint(«"a\\nb"|"b\\na"»)`],
    ["a list beside a set", `${NUMBERS}list(s), «[1, 2]|[2, 1]»`],
    ["a sorted set", `${NUMBERS}sorted(s«|, reverse=True»)`],
    ["a string that looks like a set", 'print(«"{a, b}"|"{b, a}"»)'],
    ["a class's own keys", `${OBJECTS}«sorted(vars(A))|["__module__"]»`],
    ["a class's own special names", "class A:\n    def «__len__|__abs__»(self): pass\ndir(A)"],
    [
      "them after a step that the runtime lacks",
      "import json\nclass A:\n    def «__len__|__abs__»(self): pass\ndir(A)",
    ],
    ["a class's own values", "class A:\n    x = «1|2»\nprint(vars(A))"],
    ["the value that goes with each key", "class A:\n    x, y = «1, 2|2, 1»\nprint(vars(A))"],
    ["having no other plain names", `${OBJECTS}dir(a)«| + ["y"]»`],
    ["a key that is asked for", `${OBJECTS}«"__dict__"|"y"» in vars(A)`],
    ["a view being live", `${OBJECTS}keys = «vars(A).keys()|list(vars(A))»\nA.y = 1\n"y" in list(keys)`],
    ["an instance's keys", `${OBJECTS}a.«p|q» = 1\nlist(a.__dict__)`],
    ["its own subclasses", "class A(int): pass\n[c for c in int.__subclasses__() if «True|c is not A»]"],
    ["output before a RecursionError", 'def f(): print("f"), f()\nprint(«"a"|"b"»), f()'],
    ["output after one", 'def f(): print("f"), f()\ntry: f()\nfinally: «print("end")|pass»'],
  ])("%s", async (_, source) => {
    const { expected, difference } = await compareMisread(source);
    expect(difference?.step).toBe(expected.steps.length - 1);
  });
});

describe("a private detail is left out until it is asked for", () => {
  test.each([
    `${OBJECTS}«A.__basicsize__|7»`,
    `${OBJECTS}def size(c): return «getattr(c, "__basic" + "size__")|7»\nprint("size", size(A))`,
    `${OBJECTS}«A.__basicsize__ > object.__basicsize__|A.__basicsize__ <= object.__basicsize__»`,
    `import sys\n«sys.getsizeof(object())|7»`,
    `${OBJECTS}«A.__flags__ & 512|0»`,
    `${OBJECTS}«list(vars(A))|["x", "__qualname__", "__module__"]»`,
    `${OBJECTS}for key in «vars(A)|["__qualname__", "x"]»: print(key, "is there")`,
    `${OBJECTS}«dir(a)|["__class__", "__other__", "x"]»`,
    `${OBJECTS}" ".join(«dir(a)|["__class__", "x"]»)`,
    `${OBJECTS}«len(vars(A))|2»`,
    'class A:\n    x = y = z = 1\n«list(vars(A))|["y", "__qualname__", "x", "z"]»',
    'class A:\n    x, y = 1, 2\nfor item in «vars(A).items()|[("y", 2), ("x", 1)]»: print(*item)',
    'class A:\n    x, y = 1, 2\nprint(«vars(A)|{"y": 2, "__module__": "m", "x": 1}»)',
    'x = 1\nlen(dir()) > 0\n«sorted(globals())|["__name__", "_descry_step", "x"]»',
    "«hash((1, 2))|3»",
    "«iter(())|iter([])»",
    'print("a", type(«iter({})|reversed([])»).__name__, 1)',
    "type(«reversed(())|iter(())»), type(«str.upper|(lambda: 0)»).__qualname__",
    "type(«(1).__add__|len»).__name__",
    "type(«len.__self__|None»).__name__",
    `import copy\n${OBJECTS}«A.__basicsize__|7»`,
    "def main():\n    import json\n    print(«int.__basicsize__|7»)\nmain()",
    "class A:\n    def f(self): return '\\ud83d\\ude00'\n«A.__basicsize__|7»",
    'import copy\nclass A: pass\n«dir(copy.copy(A))|["__doc__"]»',
  ])("%j", async (source) => {
    expect((await compareMisread(source)).difference).toBeUndefined();
    expect((await compareMisread(source, STRICT)).verdict).toBe("differ");
  });
});

test.each([
  "«list(iter((1, 2)))|[1]»",
  "«iter(()), 1|iter([]), 2»",
  "type(«zip()|iter(())»)",
  "«iter(())|iter(1)»",
])("the name of an internal type is all that is left out of %j", async (source) =>
  expect((await compareMisread(source)).verdict).toBe("differ"),
);

test("where raising varies, the target must do as one of the variants does", async () => {
  const source = (instead: string) => `s = {0, 1}\n«1 // s.pop()|${instead}»`;
  expect((await compareMisread(source("1"))).verdict).toBe("agree");
  expect((await compareMisread(source("2"))).verdict).toBe("differ");
  expect((await compareMisread(source("s.nothing"))).verdict).toBe("differ");
});

test("a comparison says what it left out, and at which line", async () => {
  const { leftOut } = await compare(`${OBJECTS}n = id(a)\n1\nn + 1\na\nlist({3, 1, 2})`);
  expect(leftOut).toEqual([
    { step: 4, line: 6, what: "an address" },
    { step: 5, line: 7, what: "an address" },
    { step: 6, line: 8, what: "the order of a set" },
  ]);
});

describe("variants from elsewhere", async () => {
  const { program } = await read(oracle, "a\nb\nc");
  const ran = (...values: string[]): Execution => ({
    steps: values.map((value, index) => ({ line: index + 1, output: "", value })),
  });
  const group = [ran("took 0.25 s"), ran("took 1.5e-05 s")];
  const verdictOf = (expected: string, actual: string) =>
    compareExecutions(program, ran(expected), ran(actual), { variants: [[], group] }).verdict;

  test("apply only if both sides fit them", () => {
    expect(verdictOf("took 0.75 s", "took 12.0 s")).toBe("agree");
    expect(verdictOf("took 0.75 s", "took 12.0 ms")).toBe("differ");
    expect(verdictOf("took 0.75 ms", "took 12.0 s")).toBe("differ");
  });

  test("are asked for only where a text differs", () => {
    const variants = vi.fn((_step: number) => [group]);
    expect(compareExecutions(program, ran("1"), ran("1"), { variants }).variants).toBeUndefined();
    expect(variants).not.toHaveBeenCalled();
    const found = partings(program, ran("took 1 s", "1", "1"), ran("took 2 s", "2", "1", "1"), { variants });
    expect(found).toEqual([undefined, "value", undefined]);
    expect(new Set(variants.mock.calls.flat())).toEqual(new Set([0, 1]));
  });
});

test("a program that makes no arbitrary choice has no variants", async () => {
  const { program } = await read(oracle, `${OBJECTS}a.x, A.__basicsize__`);
  expect(runVariants(program, { python, privateDetails: true })).toEqual([]);
  expect(runVariants(program, { python, privateDetails: false }).length).toBeGreaterThan(1);
});

test("steps that fill the stack do not use up the work that later ones are varied with", async () => {
  const { program } = await read(oracle, `def f():\n    print(1)\n    f()\n${"f()\n".repeat(6)}`);
  const variants = runVariants(program, { python, privateDetails: true, mostSteps: 10_000 });
  const printed = variants.flatMap(({ steps }) => steps[6]?.output ?? []);
  expect(new Set(printed).size).toBeGreaterThan(1);
});

test("a fingerprint ignores how deep a recursion got, and not what it printed", () => {
  const error = { type: "RecursionError", message: "" };
  const print = (output) => fingerprintText({ line: 1, output, error }, FAIR);
  expect(print("get\n".repeat(900))).toBe(print("get\n".repeat(950)));
  expect(print("get\n".repeat(900))).not.toBe(print("set\n".repeat(900)));
});

test("a fingerprint ignores addresses, and nothing that is compared", () => {
  const print = (value: string) => fingerprintText({ line: 1, output: "", value }, FAIR);
  expect(print("(140230001, '0x7f00aa10', 1)")).toBe(print("(93110002, '0x55aa0020', 1)"));
  expect(print("(140230001, 1)")).not.toBe(print("(140230001, 2)"));
});

test.each([
  ["SystemExit", 0],
  ["SystemExit(None)", 0],
  ["SystemExit(3)", 3],
  ["SystemExit(True)", 1],
  ["SystemExit(-1)", 255],
  ["SystemExit(256)", 0],
  ["SystemExit(2 ** 64)", 255],
  ["SystemExit('failed')", 1],
  ["SystemExit(0, 0)", 1],
  ["type('Stop', (SystemExit,), {})(4)", 4],
])("raising %s exits with status %i", async (exception, status) => {
  const { steps } = runProgram((await read(oracle, `raise ${exception}`)).program, { python });
  expect(steps.map((step) => describeObservation(step))).toEqual([
    expect.stringMatching(`^exits with status ${status}\\b`),
  ]);
});
