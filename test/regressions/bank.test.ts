import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { PEERS } from "../../tools/peers.js";
import { BANK } from "../../tools/regressions/bank.js";
import { type Build, engineBuilds } from "../../tools/regressions/builds.js";
import { inScratchFolder } from "../../tools/scratch.js";

const make = (build: Build) => inScratchFolder((folder) => build(join(folder, "build")));

describe.for(["brython", "skulpt"] as const)("%s", (peer) => {
  test.for(BANK[peer].regressions)("$name still applies to the bundle", async ({ build }) => {
    expect(await make(build)).toMatch(`${peer}:`);
  });
});

test("a patch whose snippet is gone is refused", async () => {
  const stale = { name: "stale", mistake: "", patch: ["noSuchSnippet()", ""], witness: "" } as const;
  const { regressions } = engineBuilds("skulpt", [stale]);
  await expect(Promise.all(regressions.map(({ build }) => make(build)))).rejects.toThrow("found 0");
});

/** Whether the script ends well, and what it prints. A traceback would name the launcher. */
function outcomeOf(build: Build, script: string) {
  return inScratchFolder(async (folder) => {
    const file = join(folder, "witness.py");
    await writeFile(file, script);
    const [executable = "", ...args] = split(await build(join(folder, "build")));
    const { stdout, exitCode, signal } = await execa(executable, args.with(-1, file), { reject: false });
    return { exitCode, signal, stdout: exitCode === 0 ? stdout : undefined };
  });
}

describe.for(["micropython", "pypy"] as const)("%s", (peer) => {
  const { original, regressions } = BANK[peer];
  const ifInstalled = test.skipIf(!process.env[PEERS[peer].variable]);

  ifInstalled.for(regressions)("$name changes what its witness does", async ({ build, witness }) => {
    const script = witness.replace(/^(?!class |del )\S(?!.* [+]?= ).*(?=\n$)/m, "print($&)");
    expect(await outcomeOf(build, "print(1)")).toMatchObject({ exitCode: 0, stdout: "1" });
    expect(await outcomeOf(build, script)).not.toEqual(await outcomeOf(original, script));
  });
});

test.skipIf(!process.env[PEERS.pypy.variable])(
  "a script is still the main module when it is launched",
  async () => {
    const script = "import pickle\nclass A: pass\nprint(pickle.loads(pickle.dumps(A)) is A)\n";
    expect(await outcomeOf(BANK.pypy.unchanged, script)).toMatchObject({ stdout: "True" });
  },
);
