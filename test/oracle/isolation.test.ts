import { afterEach, describe, expect, test, vi } from "vitest";
import { type Oracle, startOracle } from "../../oracle/oracle.js";
import { HAS_PYODIDE, outcomes, PYTHON, read, scratchFolder, suiteOracle } from "./support.js";

const VANDAL = `import builtins, gc, json, math, os, sys
math.pi = 3
json.dumps = json.loads = os.write = None
sys.setrecursionlimit(200)
sys.modules["fractions"] = 1
os.chdir("/dev")
gc.get_referents(vars(int))[0]["patched"] = 1
builtins.len = builtins.repr = builtins.eval = builtins.str = builtins.type = builtins.BaseException = None
[1]
1 / 0
`;

const WITNESS = `import math, os, sys
math.pi, len("ab"), sys.getrecursionlimit(), "fractions" in sys.modules, os.getcwd(), "patched" in vars(int)
`;

async function expectIsolation(oracle: Oracle): Promise<void> {
  const witnesses = await Promise.all([read(oracle, WITNESS), read(oracle, WITNESS, "generated")]);
  const look = () => Promise.all(witnesses.map((each) => oracle.run(each)));
  const before = await look();
  const vandalism = outcomes(await oracle.run(await read(oracle, VANDAL)));
  expect(vandalism.filter((outcome) => outcome !== undefined)).toEqual([
    "None",
    "None",
    "[1]",
    "ZeroDivisionError",
  ]);
  expect(await look()).toEqual(before);
}

const { folder, write } = scratchFolder();
afterEach(() => void vi.unstubAllEnvs());

describe("a person's file", async () => {
  const oracle = await suiteOracle();
  const run = async (text: string) => oracle.run(await read(oracle, text));

  test("cannot affect the next case", () => expectIsolation(oracle));

  test("does not see what a generated case did to its worker", async () => {
    await oracle.run(await read(oracle, "import math\nmath.corrupted = True\n", "generated"));
    expect(outcomes(await run("import math\nmath.corrupted\n"))).toEqual([undefined, "AttributeError"]);
  });

  test("cannot read the requests, or reach the replies through standard output", async () => {
    const execution = await run("import os\ninput()\nos.write(1, b'{}\\n')\n");
    expect(outcomes(execution)).toEqual([undefined, "EOFError", "3"]);
  });

  test("has a real text file as its output", async () => {
    const { steps } = await run("import sys\nsys.stdout.buffer.write('é'.encode(sys.stdout.encoding))\n");
    expect(steps[1]).toEqual({ line: 2, output: "é", value: "2" });
  });

  test("is reported once if it forks", async () => {
    expect(outcomes(await run("import os\nif os.fork(): os.wait()\n1\n"))).toEqual([
      undefined,
      undefined,
      "1",
    ]);
  });

  test("cannot import the worker's modules", async () => {
    expect(outcomes(await run("import server\n"))).toEqual(["ModuleNotFoundError"]);
  });
});

test("results do not depend on the environment or the working folder", async () => {
  const text = "assert False\nhash('a')\nprint('é')\nimport local\nimport sys\nsys.flags.optimize\n";
  async function observe() {
    const oracle = await startOracle({ python: PYTHON });
    return oracle.run(await read(oracle, text)).finally(() => oracle.close());
  }
  const clean = await observe();
  expect(outcomes(clean)).toEqual([
    "AssertionError",
    expect.any(String),
    "None",
    "ModuleNotFoundError",
    undefined,
    "0",
  ]);
  write("local.py", "");
  write("json.py", "raise SystemExit('the wrong json')");
  const hostile = {
    PYTHONPATH: folder,
    PYTHONHOME: folder,
    PYTHONOPTIMIZE: "2",
    PYTHONHASHSEED: "7",
    PYTHONWARNINGS: "error",
    PYTHONIOENCODING: "utf-16",
    LC_ALL: "tr_TR.ISO-8859-9",
  };
  for (const [name, value] of Object.entries(hostile)) vi.stubEnv(name, value);
  const original = process.cwd();
  process.chdir(folder);
  expect(await observe().finally(() => process.chdir(original))).toEqual(clean);
});

describe("choosing an interpreter", () => {
  const disguised = (name: string, disguise: string) =>
    write(
      name,
      `#!/bin/sh\nexec "${PYTHON}" -c 'import sys; ${disguise}; del sys.argv[0]; exec(open(sys.argv[0]).read())' "$@"`,
    );

  test.each([
    ["missing", () => "no-such-python", /^the oracle no-such-python was not found$/],
    ["failing", () => write("broken", "#!/bin/sh\necho no licence >&2; exit 3"), /status 3: no licence$/],
    ["no Python", () => write("silent", "#!/bin/sh\n"), /did not start as expected: exited with status 0$/],
    ["too old", () => disguised("old", "sys.version_info = (3, 7, 9)"), /is Python 3.7.9, .* 3.8 or later$/],
    ["not CPython", () => disguised("other", 'sys.implementation.name = "pypy"'), /is pypy, not CPython/],
  ])("one that is %s is refused in one line", async (_, python, message) => {
    await expect(startOracle({ python: python() })).rejects.toMatchObject({
      name: "SetupError",
      message: expect.stringMatching(message),
    });
  });

  test.runIf(HAS_PYODIDE)(
    "with no Python on PATH it is Pyodide, which isolates files and survives recursion",
    async () => {
      vi.stubEnv("PATH", folder);
      const oracle = await startOracle();
      try {
        expect(oracle.description).toMatch(/^CPython 3\.\d+\.\d+ \(Pyodide\)$/);
        expect(oracle.python.wordSize).toBe(4);
        await expectIsolation(oracle);
        const recursion = await read(
          oracle,
          "class A:\n    def __getattr__(self, name): return self.y\nA().x\n",
        );
        expect(outcomes(await oracle.run(recursion))).toEqual([undefined, "RecursionError"]);
      } finally {
        await oracle.close();
      }
    },
  );
});
