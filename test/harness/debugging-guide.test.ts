import { readFileSync } from "node:fs";
import { split } from "shlex";
import { expect, test } from "vitest";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { descry } from "./support.js";

const { folder, write } = scratchFolder();
const guide = readFileSync(new URL("../../docs/debugging.md", import.meta.url), "utf8");
const blocks = (language: string) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, text = ""]) => text);

/** The guide is written for one CPython, and the test runs on any. */
const forAnyPython = (text: string) =>
  text
    .replace(/CPython 3\.[\d.]+/g, "CPython")
    .replace(/: +/g, ": ")
    .trim();

test("each command in the guide prints what the guide shows", async () => {
  write("settings.py", blocks("python")[0] ?? "");
  const sessions = blocks("console");
  expect(sessions.length).toBeGreaterThan(2);
  for (const session of sessions) {
    const [command = "", ...shown] = session.split("\n");
    const [invocation = "", copiedTo] = command.replace("$ descry ", "").split(" | tee ");
    const { stdout } = await descry([...split(invocation), "--python", PYTHON], { cwd: folder });
    if (copiedTo) write(copiedTo, stdout);
    expect(forAnyPython(stdout), command).toBe(forAnyPython(shown.join("\n")));
  }
});
