import { existsSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { splitCommand } from "../../oracle/targets/command.js";
import { openTarget, type TargetOptions } from "../../oracle/targets/open.js";
import { engineFolder } from "../../oracle/targets/packages.js";
import { scriptOf } from "../../oracle/wrapped/script.js";
import { wrap } from "../../oracle/wrapped/wrap.js";
import type { Target } from "../../program/target.js";
import { formatVersion } from "../../program/version.js";
import { planted } from "../harness/planted.js";
import { CPYTHON, outcomes, PYTHON, read, scratchFolder, suiteOracle } from "./support.js";

const oracle = await suiteOracle();
const { folder, write } = scratchFolder();

async function open(spec: string, options?: TargetOptions): Promise<Target> {
  const target = await openTarget(spec, options);
  onTestFinished(() => target.close());
  return target;
}

async function run(target: Target, text: string) {
  return target.run(await read(oracle, text, "generated"));
}

describe("a command", () => {
  test("is named after its executable, unless it is given a name", async () => {
    const executable = write("my python", `#!/bin/sh\necho A banner; exec "${PYTHON}" "$@"`);
    const version = formatVersion(oracle.python.version);
    expect(await open(`${quote(executable)} {file}`)).toMatchObject({
      name: "my python",
      version,
      form: "wrapped",
    });
    expect(await open(CPYTHON, { name: "debug" })).toMatchObject({ name: "debug" });
  });

  test("never goes through a shell", async () => {
    const trace = join(folder, "trace");
    await open(`${CPYTHON} ; touch ${quote(trace)} > ${quote(trace)}`);
    expect(existsSync(trace)).toBe(false);
  });

  test("shows the same file name as the oracle", async () => {
    const testCase = await read(oracle, "__file__\n(lambda: 0).__code__.co_filename\n");
    expect(await (await open(CPYTHON)).run(testCase)).toEqual(await oracle.run(testCase, "wrapped"));
  });

  test("cannot be fooled by a case that prints the records of a script", async () => {
    const { marker } = scriptOf([wrap(await read(oracle, "1\n"))]);
    const forgery = `${marker}value:2${marker}\n${marker}end:${marker}\n`;
    const { steps } = await run(await open(CPYTHON), `print(${JSON.stringify(forgery)})\n1\n`);
    expect(steps).toEqual([
      { line: 1, output: `${forgery}\n`, value: "None" },
      { line: 2, output: "", value: "1" },
    ]);
  });

  test.each([
    ["crashes", "os.write(2, b'oops'); os.abort()", { reason: "killed by SIGABRT", stderr: "oops" }],
    ["segfaults", "os.kill(os.getpid(), 11)", { reason: "killed by SIGSEGV" }],
    ["is killed", "os.kill(os.getpid(), 9)", { reason: "killed by SIGKILL" }],
    ["fails", "posix._exit(3)", { reason: "exited with status 3" }],
    ["stops early", "posix._exit(0)", { reason: "stopped before the end of the script" }],
    ["floods", "while True: print('x' * 9999)", { reason: "printed more than 8 MiB" }],
  ])("that %s is blamed at that step, with its script", async (_, step, halt) => {
    const target = await open(CPYTHON);
    const testCase = await read(oracle, `import os, posix\n1\n${step}\n2\n`);
    const [blamed, next] = await Promise.all([target.run(testCase), run(target, "5\n")]);
    expect(blamed.halt).toMatchObject({
      kind: "crash",
      line: 3,
      script: scriptOf([wrap(testCase)]).text,
      ...halt,
    });
    expect(outcomes(next)).toEqual(["5"]);
  });

  test("that writes bytes which are no text has them as that step's output", async () => {
    const text = "import sys\nif True: sys.stdout.flush(); sys.stdout.buffer.write(b'\\xff\\x00')\n1\n";
    const { steps, halt } = await run(await open(CPYTHON), text);
    expect(steps.map(({ output }) => output)).toEqual(["", "\ufffd\0", ""]);
    expect(halt).toBeUndefined();
  });

  test("that cuts a character between two writes has it whole", async () => {
    const halves = "posix.write(1, b'\\xc3'); time.sleep(0.05); posix.write(1, b'\\xa9')";
    const { steps } = await run(await open(CPYTHON), `import posix, time\nif True: ${halves}\n`);
    expect(steps.map(({ output }) => output)).toEqual(["", "é"]);
  });

  test("that leaves a process behind gets none of its output in a later case", async () => {
    const target = await open(CPYTHON);
    const noise = "import os, time\\nfor _ in range(500): time.sleep(0.01); os.write(1, b'x')";
    const start = `subprocess.Popen([sys.executable, '-c', "import time; time.sleep(0.5)\\n${noise}"], start_new_session=True)`;
    await run(target, `import subprocess, sys\nleft = ${start}\n`);
    const { steps } = await run(target, "import time\ntime.sleep(0.2)\n");
    expect(steps.map(({ output }) => output)).toEqual(["", ""]);
  });

  test("that hangs is blamed at that step", async () => {
    const { halt } = await run(await open(CPYTHON, { timeoutSeconds: 0.5 }), "1\nwhile True: pass\n");
    expect(halt).toMatchObject({ kind: "timeout", line: 2 });
  });

  test.runIf(process.platform === "linux")("that fills memory is stopped", async () => {
    const text = "import time\nif True:\n    x = b'x' * 1_100_000_000\n    time.sleep(60)\n";
    const { halt } = await run(await open(CPYTHON, { timeoutSeconds: 50 }), text);
    expect(halt).toMatchObject({ kind: "crash", reason: "used more than 1024 MiB of memory", line: 2 });
  });
});

test.each([
  ["pypy3", /needs \{file\} where the script goes, as in 'pypy3 \{file\}'/],
  ["no-such-python {file}", /no-such-python was not found/],
  ["~/python {file}", /no shell expands ~/],
  ["python3 '{file}", /cannot be split into arguments/],
  ["cat {file}", /cannot run a trivial script: it stopped before the end/],
  [`${quote(PYTHON)} --nonsense {file}`, /cannot run a trivial script: it exited with status 2/],
  ["missing.js", /no such file/],
  [write("empty.mjs", "export default {};"), /neither an Engine .* nor a Target/],
  [write("throws.mjs", "throw new Error('no licence');"), /cannot be loaded: no licence/],
])("the wrong target %# is refused in one line", async (spec, message) => {
  const refusal = await openTarget(spec).catch((error: Error) => error);
  expect(refusal).toMatchObject({ name: "SetupError", message: expect.stringMatching(message) });
  expect(refusal).toMatchObject({ message: expect.not.stringContaining("\n") });
});

test("a target that needed the withheld PYTHONPATH is told so", async () => {
  write("needed.py", "");
  const launcher = "import needed, runpy, sys; runpy.run_path(sys.argv[1], run_name='__main__')";
  const command = `${quote(PYTHON)} -S -c ${quote(launcher)} {file}`;
  vi.stubEnv("PYTHONPATH", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(openTarget(command)).rejects.toThrow(/No module named 'needed'.*env PYTHONPATH=/);
  expect(await open(`env ${quote(`PYTHONPATH=${folder}`)} ${command}`)).toMatchObject({ form: "wrapped" });
});

test("a failed self-test shows the script and the line", async () => {
  const { command } = planted(['script = script.replace("while True:", "while True", 1)']);
  const { details } = await openTarget(command).catch((error) => error);
  expect(details).toEqual(
    expect.arrayContaining([
      "The script:",
      expect.stringMatching(/^> +\d+ {2}while True:$/),
      expect.stringMatching(/^It failed at line \d+: while True:$/),
    ]),
  );
});

test.each([
  [String.raw`C:\py\new\python.exe -S {file}`, [String.raw`C:\py\new\python.exe`, "-S", "{file}"]],
  [String.raw`"C:\Program Files\py.exe" {file}`, [String.raw`C:\Program Files\py.exe`, "{file}"]],
  [
    String.raw`'\\server\my share\py.exe' .\{file}`,
    [String.raw`\\server\my share\py.exe`, String.raw`.\{file}`],
  ],
])("on Windows, %s keeps its backslashes", (command, words) => {
  expect(splitCommand(command, "win32")).toEqual(words);
});

test("elsewhere a backslash escapes", () => {
  expect(splitCommand(String.raw`my\ python {file}`, "linux")).toEqual(["my python", "{file}"]);
});

test("a JavaScript peer that is not installed comes with the command that installs it", () => {
  expect(() => engineFolder("absent-python", undefined)).toThrow("npm install --save-dev absent-python");
});

describe("a module", () => {
  test("may export an Engine, whose host errors are blamed on the step", async () => {
    const path = write(
      "engine.mjs",
      `import { spawnSync } from "node:child_process";
      export default async () => ({
        name: "borrowed",
        version: "1.0",
        execute(script, write) {
          console.log("debugging");
          const { stdout, status } = spawnSync(${JSON.stringify(PYTHON)}, ["-S", "-"], { input: script, encoding: "utf8" });
          write(stdout);
          if (status !== 0) throw new RangeError("out of range");
        },
      });`,
    );
    const target = await open(path);
    expect(target).toMatchObject({ name: "borrowed", version: "1.0", form: "wrapped" });
    const [blamed, next] = await Promise.all([
      run(target, "import posix\nposix._exit(1)\n"),
      run(target, "5\n"),
    ]);
    expect(blamed.halt).toMatchObject({ kind: "crash", reason: "threw RangeError: out of range", line: 2 });
    expect(blamed.halt?.stderr).toContain("engine.mjs");
    expect(outcomes(next)).toEqual(["5"]);
  });

  test("is replaced after a case that changes its built-in types, and only then", async () => {
    const path = write(
      "porous.mjs",
      `import { spawnSync } from "node:child_process";
      let patch = "";
      export default {
        name: "porous",
        version: "1.0",
        execute(script, write) {
          if (script.includes("spoil")) patch = "dir = lambda kind: ()";
          const input = \`host = \${process.pid}\\n\${patch}\\n\${script}\`;
          write(spawnSync(${JSON.stringify(PYTHON)}, ["-S", "-"], { input, encoding: "utf8" }).stdout);
        },
      };`,
    );
    const target = await open(path);
    const hosts = [];
    for (const text of ["host\n", "host or 'spoil'\n", "host\n"])
      hosts.push(...outcomes(await run(target, text)));
    expect(hosts[1]).toBe(hosts[0]);
    expect(hosts[2]).not.toBe(hosts[0]);
  });

  test("may export a Target, which is given programs and may hang", async () => {
    const path = write(
      "target.mjs",
      `export default {
        name: "integers",
        version: "1.0",
        form: "plain",
        async run({ program }) {
          while (program.steps[0].kind === "while");
          return { steps: program.steps.map(({ line, value }) => ({ line, output: "", value: value.digits })) };
        },
        async close() {},
      };`,
    );
    const target = await open(path, { timeoutSeconds: 0.3 });
    expect(target.form).toBe("plain");
    const [hung, next] = await Promise.all([run(target, "while 1: pass\n"), run(target, "5\n6\n")]);
    expect(hung.halt?.kind).toBe("timeout");
    expect(outcomes(next)).toEqual(["5", "6"]);
  });
});

test("an engine that always throws is refused with its error, not a frame of its trace", async () => {
  const engine = 'export default { name: "e", version: "1", execute() { throw new Error("no parser"); } };';
  await expect(openTarget(write("throwing.mjs", engine))).rejects.toThrow(/\(Error: no parser\)$/);
});
