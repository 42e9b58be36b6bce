import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { assert, asyncProperty } from "fast-check";
import { expect, test } from "vitest";
import { assertAgrees, assertConforms, assertCorpus, cases } from "../../harness/index.js";
import { folderOf, STATIC_CALL } from "./corpus/support.js";
import { examplesIn, faultyPython, suiteJudge } from "./support.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
// The probes spell it otherwise, so a campaign is not steered round the fault.
const judge = await suiteJudge({
  target: await faultyPython((source) =>
    source
      .replaceAll("staticmethod(lambda *", "classmethod(lambda *")
      .replaceAll("@staticmethod", "@classmethod"),
  ),
});
const features = ["staticmethods"] as const;

test("the vitest examples in the docs pass in a project of its own", { timeout: 180_000 }, async () => {
  const cwd = folderOf({
    "package.json": '{ "type": "module" }',
    "conformance.test.ts": examplesIn("library.md", "ts")[0] ?? "",
    "arbitraries.test.ts": examplesIn("library.md", "ts").find((code) => code.includes("operationsOn")) ?? "",
    "descry-corpus/static.py": STATIC_CALL,
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/descry"));
  for (const name of ["vitest", "fast-check"]) {
    symlinkSync(join(ROOT, "node_modules", name), join(cwd, "node_modules", name));
  }
  const vitest = join(ROOT, "node_modules/vitest/vitest.mjs");
  const { stdout } = await execa(process.execPath, [vitest, "run"], { cwd, env: { NO_COLOR: "1" } });
  expect(stdout).toContain("6 passed (6)");
});

test.runIf(process.env.DESCRY_ACTIONLINT)("the workflow in the docs passes actionlint", async () => {
  const [input = ""] = examplesIn("ci.md", "yaml");
  expect(input).toContain("jobs:");
  expect(await execa(`${process.env.DESCRY_ACTIONLINT}`, ["-"], { input })).toMatchObject({ exitCode: 0 });
});

test("a campaign fails with the shrunk case and the seed", async () => {
  const failure = assertConforms(judge, { runs: 10, seed: 1, features });
  await expect(failure).rejects.toThrow(/Finding 1: .*of seed 1.*staticmethod.*faulty 1\.0: /s);
});

test("a corpus fails with the entry, the step and both outcomes", async () => {
  const failure = assertCorpus(judge, folderOf({ "static.py": STATIC_CALL }));
  await expect(failure).rejects.toThrow(
    /static\.py:4: new difference\n +>>> print\(A\.f\(\)\)\n.*prints 0\n.*prints 1/,
  );
});

test("a property fails with its counterexample as Python", async () => {
  const property = asyncProperty(cases({ version: judge.python.version, features }), (it) =>
    assertAgrees(judge, it),
  );
  await expect(assert(property, { seed: 1, endOnFailure: true })).rejects.toMatchObject({
    message: expect.stringMatching(/^class \w+/m),
    cause: { message: expect.stringMatching(/^differ at line \d+\n +>>> /) },
  });
});
