import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { readSettingsFile } from "../../harness/settings/file.js";
import { checkFeatures, requireTarget, resolveSettings } from "../../harness/settings/resolve.js";
import { optionName, SETTING_NAMES, SETTINGS_FILE, type Settings } from "../../harness/settings/schema.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { planted } from "./planted.js";
import { descry, examplesIn } from "./support.js";

const { folder } = scratchFolder();

function read(contents: string | Buffer | object) {
  const file = join(folder, "settings.json");
  writeFileSync(
    file,
    typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return readSettingsFile(file);
}

describe("reading the file", () => {
  const SAVED = '{\n  "runs": 5,\n  "shard": "2/4",\n  "without": ["slots"],\n  "out": "résumé"\n}\n';

  test.for([
    ["plainly", SAVED],
    ["with a byte order mark and CRLF", `\ufeff${SAVED.replaceAll("\n", "\r\n")}`],
    ["with tabs and no last line break", SAVED.replaceAll("  ", "\t").trimEnd()],
    ["with a list as the option spells it", SAVED.replace('["slots"]', '"slots"')],
  ])("it can be saved %s", ([, text = ""]) => {
    const values = { runs: 5, shard: { index: 2, count: 4 }, without: ["slots"], out: "résumé" };
    expect(read(text).shared.values).toEqual(values);
  });

  test("a blank file sets nothing, and noShrink is the option --no-shrink", () => {
    expect(read("\n").shared.values).toEqual({});
    expect(read({ noShrink: true }).shared.values).toEqual({ shrink: false });
  });

  test.for([
    ['{\r\n  "pyhton": "python3"\r\n}', ':2:3: there is no setting "pyhton". Did you mean "python"?'],
    [
      '{"targets": {"a": {"batch-size": 1}}}',
      ':1:20: there is no setting "batch-size". Did you mean "batchSize"?',
    ],
    ['{"__proto__": {}}', 'there is no setting "__proto__"'],
    ['{"runs": 1.5}', ':1:10: "runs" cannot be 1.5. Give a whole number'],
    ['{"runs": "100"}', '"runs" cannot be "100". Leave out the quotes.'],
    ['{"messages": "yes"}', "Give true or false."],
    ['{"python": 3.9}', "such as python3.12"],
    ['{"out": ""}', "Give a path."],
    ['{"delete": true}', "give --delete on the command line"],
    ['{"runs": 1,\n"runs": 2}', ':2:1: "runs" is given twice'],
    [
      '{"targets": {"a": "a {file}"}}',
      ':1:19: the target "a", as in { "target": "mypython {file}" }, must be an object',
    ],
    ['{"targets": {"a": {"targets": {}}}}', "belongs at the top level"],
    ["[]", "must be an object"],
    ['{\n  "runs": 1,\n}', ":2:12: not valid JSON: remove this last comma"],
    ['{\n  "runs": 1\n  "seed": 1\n}', ":3:3: not valid JSON: a comma is missing"],
    ['{"runs": 1', "a closing } is missing"],
    ["{ // why\n}", ":1:3: not valid JSON: JSON has no comments"],
    ["{“runs”: 1}", "straight double quotes"],
    ['{\u00a0"runs": 1}', "invisible character U+00A0"],
    ['{"python": "C:\\Python\\python.exe"}', "write each backslash twice"],
  ])("%j is refused with its place and cause", ([text = "", message]) => {
    expect(() => read(text)).toThrow(message);
  });

  test.for(["utf16le", "latin1"] as const)("%s is named as the cause", (encoding) => {
    expect(() => read(Buffer.from(`\ufeff${SAVED}`, encoding))).toThrow("save it as UTF-8");
  });

  test("a wrong feature gets its place", async () => {
    await expect(checkFeatures(read({ without: ["slot"] }))).rejects.toThrow(/:1:12: .*'slot'.*slots/);
  });
});

describe("resolving", () => {
  const file = read({
    target: "new",
    timeout: 5,
    messages: true,
    without: ["slots", "super"],
    baseline: "old",
    targets: {
      new: { target: "new/python {file}", timeout: 20 },
      old: { target: "old/python {file}", python: "python3.8", baseline: null },
      strict: { privateDetails: true },
      brython: { target: "brython:work" },
      released: { target: "brython" },
      skulpt: { python: "python3.8" },
    },
  });

  test.for<[Settings, Settings]>([
    [{}, { target: "new/python {file}", baseline: "old/python {file}", timeout: 20, python: undefined }],
    [
      { timeout: 1, messages: false, baseline: undefined },
      { timeout: 1, messages: false, baseline: undefined },
    ],
    [
      { target: "old" },
      { target: "old/python {file}", baseline: undefined, timeout: 5, python: "python3.8" },
    ],
    [{ target: "strict" }, { target: "new/python {file}", timeout: 20, privateDetails: true }],
    [{ target: "old/python {file}" }, { target: "old/python {file}", python: "python3.8" }],
    [{ target: "other {file}" }, { target: "other {file}", timeout: 5, messages: true }],
    [
      { target: "brython", baseline: "released" },
      { target: "brython:work", baseline: "brython" },
    ],
    [{ target: "skulpt" }, { target: "skulpt", python: "python3.8" }],
    [{ features: ["slots"] }, { features: ["slots"], without: ["super"] }],
  ])("the options %j give %j", ([options, expected]) => {
    expect({ python: undefined, ...resolveSettings(file, options) }).toMatchObject(expected);
  });

  test("the default command takes nothing from an entry that runs the same one", () => {
    const same = read({
      target: "new {file}",
      targets: { pr: { target: "new {file}", baseline: "old {file}" } },
    });
    expect(resolveSettings(same, {}).baseline).toBeUndefined();
  });

  test("a wrong name gets the nearest right one", () => {
    expect(() => resolveSettings(file, { baseline: "odl" })).toThrow(
      /no target "odl" in .*Did you mean "old"/,
    );
    expect(() => resolveSettings(read({ target: "b", targets: { a: {} } }), {})).toThrow(
      ':1:11: there is no target "b"',
    );
  });

  test("a baseline must name a build of its own", () => {
    expect(() => resolveSettings(file, { baseline: "strict" })).toThrow('baseline "strict" does not say');
    expect(resolveSettings(file, { baseline: "skulpt" }).baseline).toBe("skulpt");
  });

  test("a file that names targets does not fall back on the runtime", () => {
    const withoutDefault = read({ targets: { a: { target: "a {file}" } } });
    const choose = (options: Settings) => () =>
      requireTarget(withoutDefault, resolveSettings(withoutDefault, options));
    expect(choose({})).toThrow(/no default "target".*one of: a$/);
    expect(choose({ target: "runtime" })).not.toThrow();
  });

  test.for([{ a: {} }, { a: { target: "b" }, b: { target: "a" } }])("%j runs nothing", (targets) => {
    expect(() => resolveSettings(read({ targets }), { target: "a" })).toThrow("does not say what to run");
  });
});

test("the reference has a valid example, and every option", () => {
  const [example = ""] = examplesIn("settings.md", "json");
  expect(resolveSettings(read(example), {}).target).toContain("{file}");
  const pages = ["reference", "corpus", "ci", "settings", "export"];
  const text = pages.map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url))).join();
  expect(SETTING_NAMES.filter((name) => !new RegExp(`--(no-)?${optionName(name)}\\b`).test(text))).toEqual(
    [],
  );
});

test("commands obey the file, options win, and a replay is not excused by the file's baseline", async () => {
  const cwd = join(folder, "project");
  mkdirSync(cwd);
  const { command } = planted(["builtins.staticmethod = classmethod"]);
  const settings = {
    ...{ python: PYTHON, target: "mine", baseline: "mine", json: true, noShrink: true },
    ...{ runs: 1, seed: 3, features: ["staticmethods"], out: "found" },
    targets: { mine: { target: command, targetName: "it's mine" } },
  };
  writeFileSync(join(cwd, SETTINGS_FILE), JSON.stringify(settings));

  const result = JSON.parse((await descry(["fuzz", "--no-baseline", "--seed", "4"], { cwd })).stdout);
  expect(result).toMatchObject({ seed: 4, runs: 1, target: { name: "it's mine" } });
  const [{ file, replay }] = result.findings;
  expect(file).toMatch(/^found/);
  const [replayed, excused] = await Promise.all([
    descry(split(replay).slice(1), { cwd }),
    descry(["check", file, "--no-json"], { cwd }),
  ]);
  expect(replayed).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(": differ") });
  expect(excused).toMatchObject({ exitCode: 0, stdout: `${file}: unchanged` });
  expect(excused.stderr).toContain("The baseline is the target itself");
});
