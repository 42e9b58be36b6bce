import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { expect, test } from "vitest";
import { descry, examplesIn } from "../harness/support.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { PACKAGES } from "./support.js";

const { folder, write } = scratchFolder();
symlinkSync(PACKAGES, join(folder, "node_modules"));

/** The guide is written for one CPython, and the test runs on any. */
const forAnyPython = (text: string) =>
  text
    .replace(/CPython 3\.[\d.]+/g, "CPython")
    .replace(/: +/g, ": ")
    .trim();

test("each command in the guide prints what the guide shows", async () => {
  write("settings.py", examplesIn("debugging.md", "python")[0] ?? "");
  const sessions = examplesIn("debugging.md", "console");
  expect(sessions.length).toBeGreaterThan(2);
  for (const session of sessions) {
    const [command = "", ...shown] = session.split("\n");
    const [invocation = "", copiedTo] = command.replace("$ descry ", "").split(" | tee ");
    const { stdout } = await descry([...split(invocation), "--python", PYTHON], { cwd: folder });
    if (copiedTo) write(copiedTo, stdout);
    expect(forAnyPython(stdout), command).toBe(forAnyPython(shown.join("\n")));
  }
});
