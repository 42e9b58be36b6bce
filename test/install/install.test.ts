import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa, execaSync } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../oracle/support.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NODES = process.env.DESCRY_NODES?.split(delimiter) ?? [];
const NPM = process.env.DESCRY_NPM;
const OLDER_BRYTHON = "3.14.3";
const QUIETLY = ["--no-audit", "--no-fund", "--prefer-offline"];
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

/** Each Node with the npm that comes with it, and the last with `DESCRY_NPM` too. */
const toolchains = [
  ...NODES.map((node) => ({ node, npm: join(dirname(node), "npm") })),
  ...NODES.slice(-1).flatMap((node) => (NPM ? [{ node, npm: NPM }] : [])),
];

const installations = toolchains.flatMap(({ node, npm }) =>
  Object.entries(SOURCES).map(([source, locate]) => ({
    node,
    npm,
    nodeVersion: execaSync(node, ["--version"]).stdout,
    npmVersion: execaSync(node, [npm, "--version"]).stdout,
    source,
    locate,
  })),
);

if (installations.length === 0) test.skip("installing needs DESCRY_NODES");

describe.for(installations)("from $source, on Node $nodeVersion with npm $npmVersion", (installation) => {
  const { node, npm, source, locate } = installation;
  const cwd = scratchFolder().folder;
  const PATH = [dirname(npm), dirname(node), process.env.PATH].join(delimiter);
  // An npm that runs these tests leaves variables that would point the inner one back at the checkout.
  const env = { PATH, npm_config_local_prefix: undefined };
  const inProject = execa({ cwd, env });

  beforeAll(async () => {
    writeFileSync(join(cwd, "package.json"), '{ "type": "module", "private": true }');
    // npm 12 fetches nothing from git unless the project allows it. An option would not last until `npm ci`.
    if (source === "git") writeFileSync(join(cwd, ".npmrc"), "allow-git=root\n");
    await inProject("npm", ["install", "--save-dev", "--save-exact", ...QUIETLY, `brython@${OLDER_BRYTHON}`]);
    await inProject("npm", ["install", "--save-dev", ...QUIETLY, await locate()]);
    await inProject("npm", ["ci", ...QUIETLY]);
  }, INSTALL_TIMEOUT_MS);

  test("the project's own, older Brython is the target", async () => {
    const args = ["--no", "descry", "check", "-", "--target", "brython", "--json"];
    const { stdout } = await inProject("npx", args, { input: "1 + 1\n" });
    expect(JSON.parse(stdout).target).toMatchObject({ name: "brython", version: OLDER_BRYTHON });
  });

  test("npx descry fuzz runs", async () => {
    const { stdout, stderr } = await inProject("npx", FUZZ);
    expect(JSON.parse(stdout)).toMatchObject({ runs: 100, findings: [] });
    expect(stderr).toContain("(python3)");
  });

  test("with no Python on PATH, the oracle is Pyodide", async () => {
    const bare = join(cwd, "bare");
    mkdirSync(bare);
    symlinkSync(node, join(bare, "node"));
    symlinkSync(join(dirname(npm), "npx"), join(bare, "npx"));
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
