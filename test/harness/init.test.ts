import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { entryFor, withEntry } from "../../harness/init/entry.js";
import { planSettings } from "../../harness/init/plan.js";
import { isOutside } from "../../harness/init/project.js";
import { type WorkflowPlan, workflowFor } from "../../harness/init/workflow.js";
import { readSettingsFile } from "../../harness/settings/file.js";
import { SETTINGS_FILE } from "../../harness/settings/schema.js";
import { CPYTHON, PYTHON, scratchFolder } from "../oracle/support.js";
import { planted } from "./planted.js";
import { descry } from "./support.js";

const { folder, write } = scratchFolder();
const fileOf = (text: string) => readSettingsFile(SETTINGS_FILE, text);

describe("the settings", () => {
  test("a second target joins the first, in the file's own layout", () => {
    const first = '{\r\n\t"target": "a {file}",\r\n\t"timeout": 2.50\r\n}\r\n';
    const file = fileOf(first);
    const added = ',\r\n\t"targets": {\r\n\t\t"b": {\r\n\t\t\t"target": "b {file}"\r\n\t\t}\r\n\t}';
    const text = withEntry(file, entryFor(file, "b {file}", "b", undefined), { target: "b {file}" });
    expect(text).toBe(first.replace("2.50", `2.50${added}`));
  });

  test("a target that is there gains what it lacks, and no value is changed", () => {
    const file = fileOf('{ "targets": { "mine": { "target": "a {file}", "timeout": 5 } } }');
    const entry = entryFor(file, "a {file}", "a", undefined);
    expect(JSON.parse(withEntry(file, entry, { timeout: 5, python: "python3.9" }))).toEqual({
      targets: { mine: { target: "a {file}", timeout: 5, python: "python3.9" } },
    });
    expect(() => withEntry(file, entry, { timeout: 6 })).toThrow(
      'already gives the target "mine" another "timeout"',
    );
  });

  test.for([
    ["A", "A-2"],
    ["../$(my) python", "my-python"],
    ["skulpt", "skulpt-2"],
  ])("a command called %s gets the key %s", ([name = "", key]) => {
    const file = fileOf('{ "targets": { "a": { "target": "a {file}" } } }');
    expect(entryFor(file, "other {file}", name, undefined).key).toBe(key);
  });

  test("a second target takes neither the name nor the baseline of the first", async () => {
    const file = fileOf('{ "target": "a {file}", "targetName": "a", "baseline": "old {file}", "runs": 5 }');
    const { settings, isDefault } = await planSettings(file, { target: CPYTHON, python: PYTHON });
    expect(settings).toEqual({ target: CPYTHON, python: PYTHON, runs: 5 });
    expect(isDefault).toBe(false);
  });

  test.for([
    ["(3, 4, 0)", "3.8"],
    ["(3, 10, 2)", "3.10"],
    ["(4, 0, 0)", "3.15"],
    ["None", undefined],
  ])("a target whose version is %s follows %s", async ([version, follows]) => {
    const { command } = planted([`sys.version_info = ${version}`]);
    expect((await planSettings(fileOf(""), { target: command, python: PYTHON })).follows).toBe(follows);
  });
});

describe("the workflow", () => {
  const TEXT = `it's "$(touch ran)": \`x\` # é\n- {file}`;
  const EXPRESSION = ["$", "{{ secrets.TOKEN }}"].join("");
  const plan: WorkflowPlan = {
    key: "mine",
    settings: {},
    python: "3.10",
    build: undefined,
    baseline: undefined,
    hasLockFile: true,
  };
  const stepsOf = (
    changes: Partial<WorkflowPlan>,
  ): { name?: string; run: string; env: Record<string, string> }[] =>
    parse(workflowFor({ ...plan, ...changes })).jobs.descry.steps;

  test("a user's text reaches descry as it was given", async () => {
    const step = stepsOf({ key: TEXT, baseline: TEXT }).find(({ name }) => name === "Compare with CPython");
    write("npx", '#!/bin/sh\nprintf "%s\\0" "$@"');
    await execa("sh", ["-c", `${step?.run}`], {
      cwd: folder,
      env: { ...step?.env, ORACLE: "python", PATH: `${folder}:${process.env.PATH}` },
    });
    expect(readFileSync(join(folder, "result.json"), "utf8").split("\0")).toEqual([
      ...["--no", "descry", "fuzz", "--target", TEXT, "--python", "python"],
      ...["--baseline", TEXT, "--runs", "2000", "--json", ""],
    ]);
    expect(readdirSync(folder)).not.toContain("ran");
  });

  const expressions = {
    key: EXPRESSION,
    build: `echo '${EXPRESSION}'`,
    baseline: EXPRESSION,
    settings: { out: EXPRESSION },
  };

  test("GitHub finds no expression in a user's text, and the version stays text", () => {
    expect(JSON.stringify(stepsOf(expressions))).not.toContain(EXPRESSION);
    expect(workflowFor(plan)).toContain('python-version: "3.10"');
  });

  test
    .runIf(process.env.DESCRY_ACTIONLINT)
    .for([{}, { python: undefined }, { baseline: TEXT, build: "make" }, expressions])(
    "it passes actionlint with %j",
    async (changes) => {
      const input = workflowFor({ ...plan, ...changes });
      expect(await execa(`${process.env.DESCRY_ACTIONLINT}`, ["-"], { input })).toMatchObject({
        exitCode: 0,
      });
    },
  );
});

test("a checkout lacks descry only if it is installed from a path outside the repository", () => {
  const outside = ["file:../descry/descry-0.1.0.tgz", "link:../descry", "file:/opt/descry.tgz", "../descry"];
  const inside = ["file:descry-0.1.0.tgz", "./..vendor/descry.tgz", "^0.1.0", "github:owner/descry"];
  expect([...outside, ...inside].filter((it) => isOutside(".", it))).toEqual(outside);
  expect(isOutside("..", "file:../descry-0.1.0.tgz")).toBe(false);
});

test("init finds the oracle, writes settings that other commands obey, and keeps a workflow that is there", async () => {
  const cwd = join(folder, "project");
  const workflow = join(cwd, ".github/workflows/descry-mine.yml");
  mkdirSync(join(workflow, ".."), { recursive: true });
  writeFileSync(workflow, "# my own\n");
  writeFileSync(join(cwd, "package.json"), '{ "devDependencies": { "descry": "file:/opt/descry.tgz" } }');

  const { stdout, exitCode } = await descry(["init", "--target", CPYTHON, "--target-name", "mine"], { cwd });
  expect(stdout).toMatch(
    /says that it is Python (3\.\d+)\.\nCompared with CPython \1\.\d+, it supports \d+ of \d+ features\.\n/,
  );
  expect(stdout).toContain(`Wrote ${SETTINGS_FILE}\nLeft .github/workflows/descry-mine.yml as it is`);
  expect(stdout).toContain("gets descry from file:/opt/descry.tgz, which CI will not have");
  expect({ exitCode, workflow: readFileSync(workflow, "utf8") }).toEqual({
    exitCode: 0,
    workflow: "# my own\n",
  });
  const checked = await descry(["check", "-", "--json"], { cwd, input: "1\n" });
  expect(JSON.parse(checked.stdout)).toMatchObject({
    target: { name: "mine" },
    cases: [{ verdict: "agree" }],
  });
});
