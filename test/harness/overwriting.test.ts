import { linkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFile } from "../../harness/new-file.js";
import { checkOutputs } from "../../harness/report/outputs.js";
import { PYTHON } from "../oracle/support.js";
import { filesIn, folderOf } from "./corpus/support.js";
import { result } from "./report/support.js";
import { descry } from "./support.js";

test("generate repeats itself, but writes nothing once a file is edited", async () => {
  const out = folderOf();
  const generate = () => descry(["generate", "--runs", "3", "--seed", "1", "--out", out, "--python", PYTHON]);
  await generate();
  expect((await generate()).exitCode).toBe(0);
  const [first = "", second = ""] = Object.keys(filesIn(out));
  rmSync(join(out, first));
  writeFileSync(join(out, second), "# mine\n", { flag: "a" });
  const before = filesIn(out);
  expect(await generate()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(second) });
  expect(filesIn(out)).toEqual(before);
});

test("a new file is not written through a link", () => {
  const folder = folderOf();
  symlinkSync("elsewhere", join(folder, "case.py"));
  expect(createFile(join(folder, "case.py"), "1\n")).toBe(false);
  expect(filesIn(folder)).toEqual({});
});

test("a report replaces an earlier report, but no result, case or report of the same run", () => {
  const folder = folderOf({ input: "cut short", result: JSON.stringify(result()), "old.html": "<p>" });
  const check = (...outputs: string[]) =>
    checkOutputs(
      outputs.map((name) => join(folder, name)),
      [join(folder, "input")],
    );
  symlinkSync("input", join(folder, "soft"));
  linkSync(join(folder, "input"), join(folder, "hard"));
  for (const name of ["input", "soft", "hard", "result", "1.JSON"])
    expect(() => check(name)).toThrow("looks like a result");
  expect(() => check("case.py")).toThrow("looks like a case");
  expect(() => check("new", "new")).toThrow("two reports");
  expect(() => check("old.html", "new.xml")).not.toThrow();
});
