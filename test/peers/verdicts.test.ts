import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readValidCase } from "../../harness/cli/input.js";
import { folderOf } from "../harness/corpus/support.js";
import { descry, parseFile, suiteJudge, verdictFiles } from "../harness/support.js";
import { outcomes, PYTHON, pythonOf } from "../oracle/support.js";
import { PACKAGES, PEERS } from "./support.js";

const [micropython, pypy] = ["micropython", "pypy3"].map(
  (name) => PEERS.find((it) => it.name === name)?.spec,
);

describe.runIf(micropython)("on MicroPython", async () => {
  if (!micropython) return;
  const judge = await suiteJudge({ target: micropython, python: pythonOf("3.8") ?? PYTHON, jobs: 2 });

  test.for(verdictFiles("differs-on-micropython"))("$name differs", async ({ name, file }) => {
    const { verdict, difference } = await judge.compare(await readValidCase(judge, file));
    expect(verdict).toBe("differ");
    expect(difference?.parting === "exit").toBe(name === "exit-status.py");
  });

  const LONG = Array.from({ length: 8000 }, (_, at) => (at % 2 === 0 ? `x = ${at}` : "x"));

  test("8,000 short lines agree", async () => {
    const { verdict, actual } = await judge.compare(await parseFile(judge, ...LONG));
    expect([verdict, outcomes(actual).at(-1)]).toEqual(["agree", "7998"]);
  });

  test("a difference after 8,000 short lines is found", async () => {
    const testCase = await parseFile(judge, ...LONG, "class A: __slots__ = ()", "A().x = 1");
    expect((await judge.compare(testCase)).difference).toMatchObject({ line: 8002, parting: "exception" });
  });
});

test.runIf(pypy).for(verdictFiles("differs-on-pypy"))(
  "$name differs on PyPy, and the failing test is named",
  async ({ file }) => {
    const python = pythonOf("3.9") ?? PYTHON;
    const { stdout, exitCode } = await descry(["check", file, "--python", python, "--target", `${pypy}`]);
    expect(stdout).toMatch(/: differ\n +>>> unittest\.main\(\)\n.*status 0\n.*status 1\n/);
    expect(stdout).toContain("FAIL: test_lean_refuses_references");
    expect(exitCode).toBe(1);
  },
);

test.concurrent.for(["brython", "skulpt"])(
  "%s runs from a folder, which is printed, and imports the module beside a file",
  async (engine) => {
    const cwd = folderOf({ "main.py": "import helper\nhelper.word\n", "helper.py": "word = 'beside'\n" });
    const folder = join(PACKAGES, engine);
    const target = ["--target", `${engine}:${folder}`];
    const { stdout, stderr } = await descry(["check", "main.py", "--python", PYTHON, ...target], { cwd });
    expect(stderr.split("\n").find((line) => line.startsWith(`Target: ${engine} `))).toContain(folder);
    expect(stdout).toBe("main.py: agree");
  },
);
