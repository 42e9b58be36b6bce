import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { startOracle } from "../../oracle/oracle.js";
import { isAtLeast } from "../../program/version.js";
import { EVERY_PYTHON, ORIGINS, outcomes, PYTHON, read, suiteOracle } from "./support.js";

const WAYS = ORIGINS.flatMap((origin) => (["plain", "wrapped"] as const).map((form) => ({ origin, form })));

describe.each(EVERY_PYTHON)("%s", async (python) => {
  const oracle = await suiteOracle({ python });

  describe.each(WAYS)("a $origin case in the $form form", ({ origin, form }) => {
    const run = async (text: string) => oracle.run(await read(oracle, text, origin), form);

    test("gives output, values and errors by step, and goes on after an error", async () => {
      expect(await run('x = 1\n\nprint("é", end="")\n{}["k"]\n(x,\n 2)\n')).toEqual({
        steps: [
          { line: 1, output: "" },
          { line: 3, output: "é", value: "None" },
          { line: 4, output: "", error: { type: "KeyError", message: "'k'" } },
          { line: 5, output: "", value: "(1, 2)" },
        ],
      });
    });

    test("ends at SystemExit", async () => {
      const execution = await run("1\nraise SystemExit(3)\n2\n");
      expect(outcomes(execution)).toEqual(["1", "SystemExit"]);
      expect(execution.halt).toBeUndefined();
    });

    test("splits steps that share a line", async () => {
      expect(outcomes(await run("1; 1 / 0; (3,\n4); 5\n"))).toEqual([
        "1",
        "ZeroDivisionError",
        "(3, 4)",
        "5",
      ]);
      expect(outcomes(await run("(1,\n2); 3\n"))).toEqual(["(1, 2)", "3"]);
    });

    test("starts as a script does, and takes only the first string as the docstring", async () => {
      const execution = await run('"first"\n"second"\n__doc__, __name__\n');
      expect(outcomes(execution)).toEqual(["'first'", "'second'", "('first', '__main__')"]);
      expect(outcomes(await run("__doc__\n"))).toEqual(["None"]);
    });

    test("applies __future__ flags to later steps", async () => {
      const execution = await run(
        "from __future__ import annotations\ndef f(x: no): pass\nf.__annotations__\n",
      );
      expect(outcomes(execution).at(-1)).toBe("{'x': 'no'}");
    });

    test("reads an error's type, cause and notes without calling hooks", async () => {
      const { steps } = await run(`
class Meta(type):
    def __getattribute__(cls, name): print("hook", name); return type.__getattribute__(cls, name)
class Odd(Exception, metaclass=Meta):
    def __getattribute__(self, name): print("hook", name); return object.__getattribute__(self, name)
error = Odd("two\\nlines")
error.__notes__ = ["a", "b"]
raise error from KeyError(1)
`);
      expect(steps.at(-1)).toEqual({
        line: 8,
        output: "",
        error: {
          type: "Odd",
          message: "two\nlines",
          cause: { type: "KeyError", message: "1" },
          notes: ["a", "b"],
        },
      });
    });

    test("gives a step whatever its repr or str prints or raises", async () => {
      const { steps } = await run(`
class Odd(Exception):
    def __repr__(self): print("repr"); raise KeyError(1)
    def __str__(self): print("str"); raise KeyError(2)
Odd()
raise Odd()
`);
      expect(steps.slice(1)).toEqual([
        { line: 5, output: "repr\n", error: { type: "KeyError", message: "1" } },
        { line: 6, output: "str\n", error: { type: "Odd", message: "<exception str() failed>" } },
      ]);
    });

    test("is observed even when it rebinds the built-in names", async () => {
      const execution = await run("print = repr = str = type = BaseException = Exception = 0\n[1]\n1 / 0\n");
      expect(outcomes(execution)).toEqual([undefined, "[1]", "ZeroDivisionError"]);
    });

    test("survives runaway recursion, and shows no warning", async () => {
      const execution = await run("def f(): f()\nf()\nimport warnings\nwarnings.warn('w')\n1 is 1\n");
      expect(outcomes(execution)).toEqual([undefined, "RecursionError", undefined, "None", "True"]);
      expect(execution.steps.map((step) => step.output).join("")).toBe("");
    });

    test("keeps its garbage unless it is run as a command, and leaves none for the next case", async () => {
      const text =
        "class A: pass\nfor _ in range(500): type('B', (A,), {})\nlen(A.__subclasses__()) == 500\n";
      expect(outcomes(await run(text)).at(-1)).toBe(form === "plain" ? "True" : "False");
      const leftovers = "[each for each in object.__subclasses__() if each.__module__ == '__main__']\n";
      expect(outcomes(await run(leftovers))).toEqual(["[]"]);
    });
  });

  test("a step that comes again on another line has that line's numbers", async () => {
    const text =
      "class\tA:\n    def f(self): pass\nA.f.__code__.co_firstlineno, vars(A).get('__firstlineno__')\n";
    const storesLine = isAtLeast(oracle.python.version, "3.13");
    for (const line of [1, 7, 400, 1]) {
      const execution = await oracle.run(await read(oracle, "\n".repeat(line - 1) + text, "generated"));
      expect(outcomes(execution).at(-1)).toBe(`(${line + 1}, ${storesLine ? line : "None"})`);
    }
  });

  test("a step that comes again has not been warmed up by the last case", async () => {
    // From 3.12 the second run of this expression raises TypeError.
    const testCase = await read(
      oracle,
      "class A: pass\ndef f(): return super(A, None).x\nf()\n",
      "generated",
    );
    const executions = await Promise.all(Array.from({ length: 20 }, () => oracle.run(testCase)));
    expect(new Set(executions.map((execution) => outcomes(execution).at(-1)))).toEqual(
      new Set(["AttributeError"]),
    );
  });

  test("a file recurses as deep as it does from a shell", async () => {
    const text = `import sys
def deepest(depth):
    try: return deepest(depth + 1)
    except RecursionError: return depth
${"print(deepest(2), sys.getrecursionlimit())\n".repeat(12)}sys.setrecursionlimit(50)
print(deepest(2), sys.getrecursionlimit())
`;
    const { steps } = await oracle.run(await read(oracle, text));
    const { stdout } = await execa(python, ["-S", "-c", text], { stripFinalNewline: false });
    expect(steps.map(({ output }) => output).join("")).toBe(stdout);
  });

  test("a case that does not compile is invalid, and none of it runs", async () => {
    const testCase = await read(oracle, "1\npass\n", "generated");
    expect(await oracle.run({ ...testCase, source: "1\nreturn\n" })).toEqual({
      steps: [],
      halt: { kind: "invalid", reason: "SyntaxError: 'return' outside function", line: 2 },
    });
  });
});

test("steps give their own values after more have come again than the oracle keeps", async () => {
  const oracle = await startOracle({ python: PYTHON });
  onTestFinished(() => oracle.close());
  // A worker that died would be replaced, and the values would still be right.
  const processId = await read(oracle, "__import__('os').getpid()\n", "generated");
  const worker = outcomes(await oracle.run(processId));
  const batches = Array.from({ length: 60 }, (_, batch) =>
    Array.from({ length: 450 }, (_, step) => `${batch * 450 + step}`),
  );
  // The last ones again, of which some have had to make room.
  for (const numbers of [...batches, ...batches.slice(-20)]) {
    const testCase = await read(oracle, `${numbers.join("\n")}\n`, "generated");
    await oracle.run(testCase);
    expect(outcomes(await oracle.run(testCase))).toEqual(numbers);
  }
  expect(outcomes(await oracle.run(processId))).toEqual(worker);
});
