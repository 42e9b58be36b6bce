import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { quote } from "shlex";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startOracle } from "../../oracle/oracle.js";
import {
  builtModule,
  isRunning,
  ORIGINS,
  outcomes,
  PYTHON,
  read,
  scratchFolder,
  suiteOracle,
} from "./support.js";

const oracle = await suiteOracle();
const hasty = await suiteOracle({ timeoutSeconds: 0.5 });
const { folder, write } = scratchFolder();

describe.each(ORIGINS)("a %s case", (origin) => {
  test.each([
    ["segfaults", "os.kill(os.getpid(), 11)", "killed by SIGSEGV"],
    ["is killed", "os.kill(os.getpid(), 9)", "killed by SIGKILL"],
    ["exits behind Python's back", "os._exit(0)", "exited with status 0"],
    ["floods its output", "for _ in range(9000): print('x' * 1000)", "printed more than 8 MiB"],
    ["asks for too much memory", "x = bytearray(2 ** 31)", "ran out of memory"],
    ["writes among the replies", "os.write(3, b'garbage\\n')", "wrote garbage in place of a reply"],
  ])("that %s is blamed at that step, and its neighbours are not", async (_, step, reason) => {
    const good = await read(oracle, "1\n2\n", "generated");
    const bad = await read(oracle, `import os\n7\n${step}\n8\n`, origin);
    const [before, blamed, ...after] = await Promise.all(
      [good, bad, good, good].map((each) => oracle.run(each)),
    );
    expect(blamed?.halt).toMatchObject({ kind: "crash", reason, line: 3 });
    expect(blamed?.steps.map((each) => each.value)).toEqual([undefined, "7"]);
    expect([before, ...after]).toEqual(Array(3).fill(await oracle.run(good)));
  });

  test("that hangs is blamed at that step even if it ignores signals, and its neighbours are not", async () => {
    const hang = "import signal\nfor n in (2, 14, 15): signal.signal(n, signal.SIG_IGN)\nwhile True: pass\n";
    const [good, bad] = await Promise.all([read(hasty, "1\n", origin), read(hasty, hang, origin)]);
    const [before, hung, after] = await Promise.all([good, bad, good].map((each) => hasty.run(each)));
    expect(hung?.halt).toEqual({ kind: "timeout", reason: "ran for more than 0.5 s", line: 3 });
    expect([before, after]).toEqual(Array(2).fill({ steps: [{ line: 1, output: "", value: "1" }] }));
  });
});

test("a timeout is confirmed alone, so a case is not blamed for what an earlier one left behind", async () => {
  const texts = ["import math\nmath.stuck = True\n", "import math\nwhile hasattr(math, 'stuck'): pass\n1\n"];
  const cases = await Promise.all(texts.map((text) => read(hasty, text, "generated")));
  const [, victim] = await Promise.all(cases.map((each) => hasty.run(each)));
  expect(victim).toEqual({
    steps: [
      { line: 1, output: "" },
      { line: 2, output: "" },
      { line: 3, output: "", value: "1" },
    ],
  });
});

test("a timeout that does not come again is not reported", async () => {
  const flag = JSON.stringify(join(folder, "slow once"));
  const text = `import os, time\nif not os.path.exists(${flag}): open(${flag}, "w").close(); time.sleep(60)\n1\n`;
  expect(outcomes(await hasty.run(await read(hasty, text)))).toEqual([undefined, undefined, "1"]);
});

test("time when descry itself is busy does not count against a case", async () => {
  const log = JSON.stringify(join(folder, "runs"));
  const running = hasty.run(await read(hasty, `open(${log}, "a").write("x")\n`));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
  expect((await running).halt).toBeUndefined();
  expect(readFileSync(JSON.parse(log), "utf8")).toBe("x");
});

test("a crash comes with the end of its own standard error", async () => {
  await oracle.run(await read(oracle, "import os\nos.write(2, b'earlier')\n"));
  const { halt } = await oracle.run(
    await read(oracle, "import os\nos.write(2, b'last words')\nos.abort()\n"),
  );
  expect(halt).toEqual({ kind: "crash", reason: "killed by SIGABRT", line: 3, stderr: "last words" });
});

test("a MemoryError that the case raises is an ordinary error", async () => {
  expect(outcomes(await oracle.run(await read(oracle, "raise MemoryError\n1\n")))).toEqual([
    "MemoryError",
    "1",
  ]);
});

test("a worker that is killed from outside loses no case and blames none", async () => {
  const path = join(folder, "worker");
  // The case holds its worker the first time that it runs, so the kill always finds cases waiting.
  const text = `import os, time
if not os.path.lexists(${JSON.stringify(path)}): os.symlink(str(os.getpid()), ${JSON.stringify(path)}); time.sleep(60)
1
`;
  const [holding, plain] = await Promise.all([
    read(oracle, text, "generated"),
    read(oracle, "2\n", "generated"),
  ]);
  const running = [plain, holding, plain, plain].map((each) => oracle.run(each));
  process.kill(Number(await vi.waitFor(() => readlinkSync(path), { timeout: 30_000 })), "SIGKILL");
  expect((await Promise.all(running)).map(outcomes)).toEqual([
    ["2"],
    [undefined, undefined, "1"],
    ["2"],
    ["2"],
  ]);
});

describe("a python3 that merely exits, as the Store's stub does,", () => {
  const startOn = (platform: NodeJS.Platform) => {
    write("python3", "#!/bin/sh\nexit 1");
    write("python", `#!/bin/sh\nexec ${quote(PYTHON)} "$@"`);
    vi.stubEnv("PATH", folder);
    const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    onTestFinished(() => void [spy.mockRestore(), vi.unstubAllEnvs()]);
    return startOracle();
  };

  test("is passed over on Windows", async () => {
    const found = await startOn("win32");
    await found.close();
    expect(found.description).toMatch(/\(python\)$/);
  });

  test("is an error elsewhere", async () => {
    await expect(startOn("linux")).rejects.toThrow("python3 did not start as expected: exited with status 1");
  });
});

describe("no child is left behind", () => {
  const recordPids = (path: string) => `import os, subprocess
sleeper = subprocess.Popen(["sleep", "60"])
with open(${JSON.stringify(`${path}.part`)}, "w") as file: print(os.getppid(), os.getpid(), sleeper.pid, file=file)
os.rename(file.name, ${JSON.stringify(path)})
while True: pass
`;

  async function waitForPids(path: string): Promise<number[]> {
    await vi.waitUntil(() => existsSync(path), { timeout: 30_000 });
    const pids = readFileSync(path, "utf8").split(" ").map(Number);
    expect(pids.map(isRunning)).toEqual([true, true, true]);
    return pids;
  }

  test("by close, which rejects what is pending", async () => {
    const own = await startOracle({ python: PYTHON });
    const path = join(folder, "closed");
    const pending = own.run(await read(own, recordPids(path))).catch((error: Error) => error.message);
    const pids = await waitForPids(path);
    await own.close();
    expect(await pending).toMatch(/is closed/);
    await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });

  test("when descry is killed outright", async () => {
    const path = join(folder, "killed");
    const module = builtModule("oracle/oracle.js");
    const script = `const oracle = await (await import("${module}")).startOracle({ python: process.argv[1] });
      await oracle.run(await oracle.parse(Buffer.from(process.argv[2])));`;
    const owner = execa(process.execPath, ["--input-type=module", "-e", script, PYTHON, recordPids(path)], {
      reject: false,
    });
    const pids = await waitForPids(path);
    owner.kill("SIGKILL");
    await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});
