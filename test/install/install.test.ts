import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa, execaSync } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../oracle/support.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NODES = process.env.DESCRY_NODES?.split(delimiter) ?? [];
const INSTALL_TIMEOUT_MS = 600_000;
const FUZZ = ["--no", "descry", "fuzz", "--runs", "100", "--seed", "1", "--json"];

const CLIENT = `
import { assertAgrees, type Comparison, openJudge } from "descry";
import * as model from "descry/object-model";

const judge = await openJudge();
await assertAgrees(judge, "type(type)");
const parsed = await judge.parse("1 + 1");
const comparison: Comparison | undefined = "program" in parsed ? await judge.compare(parsed) : undefined;
// @ts-expect-error: this would pass if the types were missing.
const verdict: number | undefined = comparison?.verdict;
console.log(verdict, Object.keys(model).length > 0);
await judge.close();
`;

const { folder } = scratchFolder();

const SOURCES = {
  async tarball() {
    const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", folder], {
      cwd: ROOT,
      lines: true,
    });
    return join(folder, `${stdout.at(-1)}`);
  },
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

const installations = NODES.flatMap((node) =>
  Object.entries(SOURCES).map(([source, locate]) => ({
    node,
    version: execaSync(node, ["--version"]).stdout,
    source,
    locate,
  })),
);

if (installations.length === 0) test.skip("installing needs DESCRY_NODES");

describe.for(installations)("from $source, on Node $version", ({ node, locate }) => {
  const cwd = scratchFolder().folder;
  const bin = dirname(node);
  // An npm that runs these tests leaves variables that would point the inner one back at the checkout.
  const env = { PATH: bin + delimiter + process.env.PATH, npm_config_local_prefix: undefined };
  const inProject = execa({ cwd, env });

  beforeAll(async () => {
    writeFileSync(join(cwd, "package.json"), '{ "type": "module", "private": true }');
    await inProject("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", await locate()]);
  }, INSTALL_TIMEOUT_MS);

  test("npx descry fuzz runs", async () => {
    const { stdout, stderr } = await inProject("npx", FUZZ);
    expect(JSON.parse(stdout)).toMatchObject({ runs: 100, findings: [] });
    expect(stderr).toContain("(python3)");
  });

  test("with no Python on PATH, the oracle is Pyodide", async () => {
    const bare = join(cwd, "bare");
    mkdirSync(bare);
    for (const name of ["node", "npx"]) symlinkSync(join(bin, name), join(bare, name));
    symlinkSync("/bin/sh", join(bare, "sh"));
    const { stdout, stderr } = await execa("npx", FUZZ, { cwd, env: { ...env, PATH: bare } });
    expect(JSON.parse(stdout)).toMatchObject({ runs: 100, findings: [] });
    expect(stderr).toContain("(Pyodide)");
  });

  test("the library imports, with its types", async () => {
    writeFileSync(join(cwd, "client.ts"), CLIENT);
    const options = ["--strict", "--module", "nodenext", "--target", "es2023"];
    await inProject(join(ROOT, "node_modules/.bin/tsc"), [...options, "client.ts"]);
    expect((await inProject("node", ["client.js"])).stdout).toBe("agree true");
  });
});
