import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { EXPORT_FORMATS, type ExportFormat } from "../../harness/export/draft.js";
import { type ExportCaseOptions, exportCase } from "../../harness/export/export-case.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { finding, result } from "./report/support.js";
import { descry, suiteJudge } from "./support.js";

const judge = await suiteJudge();
const { folder, write } = scratchFolder();

/** Runs scripts in one process with a hash seed of its own, and gives what each printed, or null if it failed. */
const RUNNER = `
import contextlib, io, json, sys, types, unittest
def run(source, is_unittest):
    module = types.ModuleType("test_case" if is_unittest else "__main__")
    result, printed = unittest.TestResult(), io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            exec(source.encode(), vars(module))
            if is_unittest:
                unittest.defaultTestLoader.loadTestsFromModule(module).run(result)
    except SystemExit as exit:
        return None if exit.code else printed.getvalue()
    except BaseException:
        return None
    return printed.getvalue() if result.wasSuccessful() and result.testsRun == is_unittest else None
print(json.dumps([run(*each) for each in json.load(sys.stdin)]))`;

/** An edit to the exported text, which stands for an implementation that behaves otherwise. */
type Edit = readonly [from: string, to: string];

interface Example {
  readonly what: string;
  readonly source: string;
  readonly options?: Partial<ExportCaseOptions>;
  readonly right?: readonly Edit[];
  readonly wrong: readonly Edit[];
}

const EXAMPLES: readonly Example[] = [
  {
    what: "the exact type of an exception, and not its message",
    source: 'raise LookupError("one")',
    right: [['("one")', '("other")']],
    wrong: [
      ["raise LookupError", "raise KeyError"],
      ["raise LookupError", "LookupError"],
    ],
  },
  {
    what: "a message, if asked",
    source: 'raise LookupError("one")',
    options: { messages: true },
    wrong: [['("one")', '("other")']],
  },
  {
    what: "a cause, with the messages",
    source: 'raise LookupError("one") from KeyError("two")',
    options: { messages: true },
    wrong: [
      ["from KeyError", "from OSError"],
      ['KeyError("two")', 'KeyError("other")'],
    ],
  },
  {
    what: "notes, with the messages",
    source: 'e = LookupError()\ne.__notes__ = ["one"]\nraise e',
    options: { messages: true },
    wrong: [['["one"]', '["other"]']],
  },
  {
    what: "every step of a main block",
    source: 'def f(): return 1\nif __name__ == "__main__":\n    x = 2\n    f()\n    print(x)',
    wrong: [
      ["return 1", "return 0"],
      ["x = 2", "x = 3"],
    ],
  },
  {
    what: "that a case goes on where CPython does not exit",
    source: "import sys\nx = 0\nif x: sys.exit()\nprint(1)\nsys.exit(3)",
    wrong: [["x = 0", "x = 1"]],
  },
  {
    what: "a case with a name that unittest obeys",
    source: "def load_tests(loader, tests, pattern): return type(tests)()\nx = 1\nprint(x)",
    wrong: [["x = 1", "x = 2"]],
  },
  {
    what: "values, and the step in which a hook prints",
    source: 'class A:\n    def __neg__(self):\n        print("neg")\n        return 1\na = A()\n-a',
    wrong: [
      ["return 1", "return True"],
      ['print("neg")', "pass"],
      ["a = A()", "a = A(); -a; A.__neg__ = lambda self: 1"],
    ],
  },
  {
    what: "the kind of a default repr, and not its wording",
    source: "class A:\n    def f(self): pass\na = A()\nprint(a)",
    right: [["a = A()", 'a = "<A object at 12ab34>"']],
    wrong: [["a = A()", "a = A().f"]],
  },
  {
    what: "that a built-in function is some function or method",
    source: "f = len\nprint(f)",
    right: [["f = len", "f = lambda: 1"]],
    wrong: [["f = len", "f = int"]],
  },
  {
    what: "the items of a set, and not their order",
    source: "x = {1, 2}\nprint(x)",
    right: [["x = {1, 2}", 'x = "{2, 1}"']],
    wrong: [["x = {1, 2}", "x = {1, 3}"]],
  },
  {
    what: "the own names of a class, and not its implicit ones",
    source: "class A:\n    x = 1\nprint(sorted(vars(A)))",
    right: [["x = 1", "x = __private__ = 1"]],
    wrong: [["x = 1", "y = 1"]],
  },
  {
    what: "names as they are at the top of a script",
    source:
      "class A: pass\nA.__x = 1\nf = lambda: 0\nprint(A.__qualname__, A.__module__, f.__qualname__, hasattr(A, '__x'))",
    wrong: [["A.__x = 1", "A._A__x = 1"]],
  },
  {
    what: "a case that rebinds built-ins and the test's own names",
    source:
      "str = type = repr = Exception = None\nraised = error = output = unittest = self = 1\n1 / 0\nraised + error + self",
    wrong: [["self = 1", "self = 2"]],
  },
  {
    what: "print as a value",
    source: "class A:\n    f = print\nA().f(1)",
    wrong: [["f = print", "f = lambda *args: print(*args)"]],
  },
  {
    what: "text of any kind",
    source: String.raw`"""Doc."""${"\n"}x = "\"'''\\ é😀\n\t\0 ... %s {}"${"\n"}print(x, __doc__, object())${"\n"}print("\r")`,
    options: { name: "é\n'\"", comment: ["coding: ascii", "\rraise\n1 / 0 \\"] },
    wrong: [['x = "', 'x = "!']],
  },
];

describe.each(EXPORT_FORMATS)("the format %s", async (format: ExportFormat) => {
  const tests = await Promise.all(
    EXAMPLES.map(({ source, options }) => exportCase(judge, source, { format, ...options })),
  );
  const scripts = EXAMPLES.flatMap(({ right = [], wrong }, example) =>
    [["", ""] as const, ...right, ...wrong].map(([from, to]) => {
      const { source = "", expectedOutput } = tests[example] ?? {};
      return { example, expectedOutput, isEdited: source.includes(from), source: source.replace(from, to) };
    }),
  );
  const input = JSON.stringify(scripts.map(({ source }) => [source, format === "unittest"]));
  const printed: (string | null)[] = JSON.parse((await execa(PYTHON, ["-c", RUNNER], { input })).stdout);

  test.for(EXAMPLES)("checks $what", (subject) => {
    const [example, { right = [], wrong }] = [EXAMPLES.indexOf(subject), subject];
    const outcomes = scripts.flatMap(({ example: its, isEdited, expectedOutput = "" }, at) =>
      its === example ? isEdited && (printed[at] === expectedOutput ? "passes" : "fails") : [],
    );
    expect(outcomes).toEqual(["passes", ...right.map(() => "passes"), ...wrong.map(() => "fails")]);
  });
});

test("the command exports files and findings under names of their own, and replaces nothing", async () => {
  const out = join(folder, "out");
  mkdirSync(out);
  writeFileSync(join(out, "test_types.py.exp"), "mine");
  write("Types.py", "print(1)\n");
  write("sibling.py", "x = 1\n");
  write("needs-sibling.py", "from sibling import x\n");
  write(
    "result.json",
    JSON.stringify(result({ findings: [finding({ name: "../types", variants: [finding()] })] })),
  );
  const paths = ["Types.py", "needs-sibling.py", "missing.py", "result.json"];
  const run = () =>
    descry(["export", ...paths, "--format", "exp", "--out", "out", "--python", PYTHON], { cwd: folder });

  const first = await run();
  expect(first.exitCode).toBe(2);
  expect(first.stdout).toContain("test_types.py holds something else");
  expect(first.stderr).toMatch(
    /cannot export needs-sibling.py: .*ModuleNotFoundError.*\n.*cannot export missing.py/,
  );
  const names = ["test_fault.py", "test_types_2.py", "test_types_3.py"];
  expect(readdirSync(out).filter((name) => name.endsWith(".py"))).toEqual(names);
  expect(readFileSync(join(out, "test_types.py.exp"), "utf8")).toBe("mine");
  expect(readFileSync(join(out, "test_fault.py"), "utf8")).toContain(`# ${finding().title}\n`);

  expect((await run()).stdout).toContain("Wrote 0 tests to out; 3 already there");
  expect(existsSync(join(out, "test_fault_2.py"))).toBe(false);
});
