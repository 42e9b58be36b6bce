import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FEATURE_NAMES } from "../../generators/features.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { planted } from "./planted.js";
import { codeLines, descry } from "./support.js";

const { folder, write } = scratchFolder();
const { command: PLANTED } = planted([
  "builtins.property = type('property', (property,), {'__set__': lambda *args: None})",
]);

const withPython = (args: string[], input?: string) =>
  descry([...args, "--python", PYTHON], { cwd: folder, input });

const SLOTS = "class A:\n    __slots__ = ('x',)\na = A()\na.x = 5\nprint('get') or a.x\na.y = 1\n";

write("slots.py", SLOTS);
write("setter.py", "class A:\n    x = property(None, lambda self, value: print(value))\n1 + 1\nA().x = 1\n");
write("opaque.py", "1\ndef f():\n    return '\\ud83d\\ude00'\nf()\n");
write("broken.py", "1\nclass A\n");
write("failing-python", "#!/bin/sh\necho no licence >&2; exit 3");

describe.concurrent("check", () => {
  test("gives each file a verdict, and status 2 if it cannot judge one", async () => {
    const { stdout, stderr, exitCode } = await withPython(
      ["check", "slots.py", "opaque.py", "broken.py", "absent.py", "-", "--json"],
      ">>> class A: pass\n...\n>>> A().x\n",
    );
    expect(JSON.parse(stdout)).toMatchObject({
      oracle: expect.stringMatching(/^3\.\d+\.\d+$/),
      cases: [
        { file: "slots.py", verdict: "agree" },
        { file: "opaque.py", verdict: "unsupported", reason: expect.stringContaining("surrogates") },
        { file: "broken.py", verdict: "invalid", line: 2 },
        { file: "absent.py", verdict: "invalid", reason: expect.stringContaining("no such file") },
        { file: "-", verdict: "agree" },
      ],
    });
    expect(stderr).toMatch(/^Oracle: CPython 3\.\d+/);
    expect(exitCode).toBe(2);
  });

  test("takes a folder, and a difference wins over a file that cannot be judged", async () => {
    mkdirSync(join(folder, "my cases", "deeper"), { recursive: true });
    write("my cases/empty.py", "");
    write("my cases/notes.txt", "not a case");
    write("my cases/deeper/setter.py", readFileSync(join(folder, "setter.py"), "utf8"));
    const { stdout, exitCode } = await withPython([
      "check",
      "my cases",
      "--target",
      PLANTED,
      "--target-name",
      "planted",
    ]);
    expect(stdout).toMatch(
      /setter\.py:4: differ\n {2}>>> A\(\)\.x = 1\n {2}CPython .*: +prints 1\n {2}planted.*: +raises nothing/,
    );
    expect(stdout).toContain("2 files: 1 differ, 1 invalid");
    expect(exitCode).toBe(1);
  });
});

describe.concurrent("the other commands", () => {
  write("my édited slots.py", `\ufeff${SLOTS.trimEnd().replaceAll("\n", "\r\n").replace("    ", "\t")}`);

  test.for(["slots.py", "my édited slots.py"])("run prints each step's observation in %s", async (file) => {
    const { stdout, exitCode } = await withPython(["run", file, "--json"]);
    expect(JSON.parse(stdout).steps.slice(2)).toEqual([
      { line: 4, output: "" },
      { line: 5, output: "get\n", value: "5" },
      { line: 6, output: "", error: { type: "AttributeError", message: expect.stringContaining("'y'") } },
    ]);
    expect(exitCode).toBe(0);
  });

  test("generate writes the cases that fuzz runs", async () => {
    const choice = ["--runs", "7", "--seed", "5", "--without", "slots"];
    await withPython(["generate", ...choice, "--out", "generated"]);
    const { stdout, exitCode } = await withPython(["fuzz", ...choice, "--json"]);
    const sources = readdirSync(join(folder, "generated")).map((name) =>
      readFileSync(join(folder, "generated", name), "utf8"),
    );
    const steps = sources.join("").match(/^(?!except|else|elif|finally|@)\S/gm)?.length;
    expect(JSON.parse(stdout)).toMatchObject({ seed: 5, runs: sources.length, steps, findings: [] });
    expect(sources.join("")).not.toContain("__slots__");
    expect(exitCode).toBe(0);
  });

  test("shrink prints the smallest case alone on standard output", async () => {
    const { stdout, stderr, exitCode } = await withPython(["shrink", "setter.py", "--target", PLANTED]);
    expect(codeLines(stdout).join("\n")).toMatch(/^class \w+:\n.*property/);
    expect(stdout).not.toContain("1 + 1");
    expect(stderr).toMatch(/Shrank 4 lines to \d in \d+ runs/);
    expect(exitCode).toBe(1);
  });

  test("shrink says so when a file agrees", async () => {
    expect(await withPython(["shrink", "slots.py"])).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining("nothing to shrink"),
      exitCode: 0,
    });
  });

  test("explain takes the first differing step, or the step that holds a line", async () => {
    const differing = await withPython(["explain", "setter.py", "--target", PLANTED, "--json"]);
    expect(JSON.parse(differing.stdout)).toMatchObject({ line: 4, difference: { parting: "output" } });
    expect(JSON.parse((await withPython(["explain", "slots.py", "--line", "2", "--json"])).stdout).line).toBe(
      1,
    );
  });

  test("explain cuts endless recursion short", async () => {
    const endless = "class A:\n    def __getattribute__(self, name): print(0) or self.x\nA().y\n";
    const { stdout, exitCode } = await withPython(["explain", "-"], endless);
    expect(stdout).toMatch(
      /call A.__getattribute__.*… and more, left out\n\nprints {2}\[\d+ times: 0]\nraises {2}RecursionError/s,
    );
    expect(exitCode).toBe(0);
  });

  test("explain also cuts short a recursion that passes through no hook's lookup", async () => {
    const endless =
      "class A:\n    def __init_subclass__(cls):\n        class B(cls): pass\nclass C(A): pass\n";
    const { stdout } = await withPython(["explain", "-"], endless);
    expect(stdout.match(/^class \w has the MRO/gm)).toHaveLength(30);
    expect(stdout).toMatch(/… and more, left out\n\nraises {2}RecursionError/);
  });

  test("explain names the limit that a step goes past, inside a function too", async () => {
    const vast = "def f():\n    return [0] * 2**25\nlen(f())\n";
    const { stderr, exitCode } = await withPython(["explain", "-"], vast);
    expect(stderr).toMatch(/:2: unsupported: going past the runtime's limit on the size of a value/);
    expect(stderr).not.toContain("lacks");
    expect(exitCode).toBe(2);
  });

  test("features lists every feature", async () => {
    const { features } = JSON.parse((await descry(["features", "--json"])).stdout);
    expect(features.map(({ name }: { name: string }) => name)).toEqual(FEATURE_NAMES);
  });
});

test.concurrent.for([
  [["fuzz", "--rnus", "5"], "unknown option '--rnus'"],
  [["fuzz", "--runs", "1.5"], "whole number"],
  [["fuzz", "--shard", "0/2"], "I from 1 to N"],
  [["fuzz", "--shard", "1/2"], "needs a seed (--seed)"],
  [["fuzz", "--without", "slot"], "Did you mean slots"],
  [["check", "slots.py", "--python", "no-such-python"], "no-such-python"],
  [["check", "slots.py", "--python", "./failing-python"], "exited with status 3: no licence"],
] as const)("%j gets one line and status 2", async ([args, message]) => {
  const { stdout, stderr, exitCode } = await descry(args, { cwd: folder });
  expect(stderr).toMatch(/^descry: [^\n]+$/);
  expect(stderr).toContain(message);
  expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 2 });
});
