import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type ReplayOptions, replayCorpus } from "../../../harness/corpus/replay.js";
import type { Judge } from "../../../harness/judge/judge.js";
import { pythonOf } from "../../oracle/support.js";
import { planted, rejecting, replacing, SEGFAULT } from "../planted.js";
import { suiteJudge } from "../support.js";
import { filesIn, folderOf, updateAll } from "./support.js";

// descry 0.1.0 wrote this corpus, in format 1, against CPython 3.11 and a target with these faults.
const RELEASED = join(import.meta.dirname, "released");
const FAULTS = [
  replacing("hex", "'wrong'"),
  replacing("oct", "'amiss'"),
  replacing("ascii", SEGFAULT),
  rejecting("@"),
];
const AGREEING = ["agrees", "agrees-exit", "agrees-main-block"];
const KNOWN = ["crash", "exit", "main-block", "syntax", "twice", "value"].map((name) => `known-${name}`);

const statesWith = (known: string) =>
  Object.fromEntries([...AGREEING.map((it) => [it, "agrees"]), ...KNOWN.map((it) => [it, known])]);

async function statesByName(judge: Judge, directory: string, options?: ReplayOptions) {
  const states: Record<string, string> = {};
  for await (const { entry, state } of replayCorpus(judge, directory, options)) states[entry.name] = state;
  return states;
}

function copy(): string {
  const folder = folderOf();
  cpSync(RELEASED, folder, { recursive: true });
  return folder;
}

const python = pythonOf("3.11");
const target = planted(FAULTS, python);
const [runtime, judge] = await Promise.all([
  suiteJudge(python ? { python } : {}),
  suiteJudge({ ...(python && { python }), target: target.command, targetName: "mypython", jobs: 2 }),
]);

test("its recordings serve in both forms, and reading changes nothing", async () => {
  const corpus = copy();
  expect(await statesByName(judge, corpus, { recorded: "3.11" })).toEqual(statesWith("known"));
  expect(await statesByName(runtime, corpus, { recorded: "3.11" })).toEqual(statesWith("agrees"));
  expect(filesIn(corpus)).toEqual(filesIn(RELEASED));
});

describe.runIf(python)("against CPython 3.11", () => {
  test("it has the states that it was stored with", async () => {
    const corpus = copy();
    expect(await statesByName(judge, corpus)).toEqual(statesWith("known"));
    expect(filesIn(corpus)).toEqual(filesIn(RELEASED));
  });

  test("it survives an update, which stores a second difference only when asked", async () => {
    const corpus = copy();
    const twice = () => JSON.parse(filesIn(corpus)["known-twice.known.mypython@3.11.json"] ?? "");
    await updateAll(judge, corpus);
    expect(twice().later).toBeUndefined();
    expect(await statesByName(judge, corpus, { recorded: true })).toEqual(statesWith("known"));
    expect(await statesByName(runtime, corpus, { recorded: true })).toEqual(statesWith("agrees"));

    await updateAll(judge, corpus, "all of it");
    expect(twice()).toMatchObject({ reason: "planted", later: [{ step: 2 }] });
    expect(await statesByName(judge, corpus, { recorded: true })).toEqual(statesWith("known"));
    expect(Object.keys(filesIn(corpus))).toEqual(Object.keys(filesIn(RELEASED)));
  });

  test("its known differences still notice a change", async () => {
    target.plant(replacing("hex", "'other'"), replacing("ascii", "posix._exit(3)"));
    expect(await statesByName(judge, copy(), { recorded: true })).toEqual({
      ...statesWith("changed"),
      "known-exit": "known",
      "known-syntax": "gone",
    });
  });
});
