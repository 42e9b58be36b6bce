import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CorpusAdder } from "../../../harness/corpus/add.js";
import { listCorpus } from "../../../harness/corpus/layout.js";
import { deleteFiles, findPrunable } from "../../../harness/corpus/prune.js";
import type { Judge } from "../../../harness/judge/judge.js";
import { formatVersion } from "../../../program/version.js";
import { faultyPython, parse, suiteJudge } from "../support.js";
import { add, filesIn, folderOf, statesIn, updateAll } from "./support.js";

let misread = (source: string) => source;
const target = await faultyPython((source) => misread(source));
const judge = await suiteJudge({ target });
const strict = await suiteJudge({ target, messages: true });
const miscount = (answer: string) => {
  misread = (source) => source.replace("1 + 1", answer);
};
const known = { reason: "cannot add" };

function named(name: string): Judge {
  return { ...judge, target: { ...judge.target, name } };
}

describe("adding", () => {
  test("stores a program once, whatever its name, comments and layout", async () => {
    const corpus = folderOf();
    const first = await add(judge, corpus, "x = 'a'\nx", undefined, "/somewhere/My Slots (2).py");
    const again = await add(judge, corpus, '# a note\r\nx   =   "a"\r\n\r\nx', undefined, "other.py");
    expect(basename(first.result.entry.file)).toMatch(/^my-slots-2-[\da-f]{8}\.py$/);
    expect([first.isNew, again.isNew]).toEqual([true, false]);
    expect(listCorpus(corpus).entries).toHaveLength(1);
  });

  test("finds a program under a name that ends in a date", async () => {
    const corpus = folderOf({ "bug-20240101.py": "1\n" });
    expect((await add(judge, corpus, "1")).isNew).toBe(false);
  });

  test("keeps two programs that have the same name", async () => {
    const corpus = folderOf();
    const adder = new CorpusAdder(judge, corpus);
    for (const source of ["1", "2"])
      await adder.add({ case: await parse(judge, source), origin: "", name: "a/b" });
    expect(listCorpus(corpus).entries.map(({ name }) => name)).toEqual(["a/b", "a/b-2"]);
  });

  test("refuses a name that leads out of the corpus", async () => {
    const addition = { case: await parse(judge, "1"), origin: "", name: "../outside" };
    await expect(new CorpusAdder(judge, folderOf()).add(addition)).rejects.toThrow("an entry's name");
  });

  test("takes a file dropped in by hand for an entry, and never rewrites it", async () => {
    miscount("3");
    const bytes = Buffer.from('# coding: latin-1\r\n"caf\xe9"\r\n1 + 1', "latin1");
    const corpus = folderOf({ "by hand/a.py": bytes, "._a.py": "\0", "notes.txt": "" });
    expect(await statesIn(judge, corpus)).toEqual(["new"]);
    expect((await add(judge, corpus, '"café"\n1 + 1', known)).isNew).toBe(false);
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
    expect(readFileSync(join(corpus, "by hand/a.py"))).toEqual(bytes);
  });

  test("refuses to know a difference that is not there", async () => {
    const corpus = folderOf();
    await expect(add(judge, corpus, "2", known)).rejects.toThrow("agrees on faulty");
    expect(filesIn(corpus)).toEqual({});
  });
});

describe("a known difference", () => {
  test("is changed by another outcome, and gone with the fault, until an update", async () => {
    const corpus = folderOf();
    miscount("3");
    await add(judge, corpus, "1 + 1", known);
    for (const [answer, before, after] of [
      ["4", "changed", "known"],
      ["2", "gone", "agrees"],
      ["3", "new", "new"],
    ] as const) {
      miscount(answer);
      expect(await statesIn(judge, corpus)).toEqual([before]);
      await updateAll(judge, corpus);
      expect(await statesIn(judge, corpus)).toEqual([after]);
    }
    await updateAll(judge, corpus, "accepted");
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
  });

  test("survives a new address, and a comment added above it", async () => {
    const corpus = folderOf();
    miscount("object()");
    const { result } = await add(judge, corpus, "1 + 1", known);
    writeFileSync(result.entry.file, "# why this matters\n1 + 1\n");
    miscount("[object() for _ in range(9)][-1]");
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
  });

  test("survives a new id() in its step, and so does its recording", async () => {
    const corpus = folderOf();
    misread = (source) => source.replace("1 + 1", "None").replace("id(int)", "1");
    const { result } = await add(judge, corpus, "id(int), 1 + 1", known);
    const { recordingsFile } = result.entry;
    writeFileSync(recordingsFile, readFileSync(recordingsFile, "utf8").replace(/\(\d+, 2\)/, "(7, 2)"));
    const before = filesIn(corpus);
    misread = (source) => source.replace("1 + 1", "None").replace("id(int)", "2");
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
    await updateAll(judge, corpus);
    expect(filesIn(corpus)).toEqual(before);
  });

  test("can be a crash", async () => {
    const corpus = folderOf();
    miscount("__import__('os').abort()");
    expect((await add(judge, corpus, "1 + 1", known)).result.comparison.verdict).toBe("crash");
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
    miscount("3");
    expect(await statesIn(judge, corpus)).toEqual(["changed"]);
  });

  test.each(["other", "../a b/*.known.x@1"])("holds for the target named %s alone", async (name) => {
    const corpus = folderOf();
    miscount("3");
    await add(named(name), corpus, "1 + 1", known);
    expect(await statesIn(named(name), corpus)).toEqual(["known"]);
    expect(await statesIn(judge, corpus)).toEqual(["new"]);
  });

  test("holds for one minor version, and can be narrowed to patch releases", async () => {
    const [major, minor, patch] = judge.python.version;
    const on = (...version: [number, number]): Judge => ({
      ...judge,
      python: { ...judge.python, version: [major, ...version] },
    });
    const corpus = folderOf();
    miscount("3");
    await add(judge, corpus, "1 + 1", known);
    expect(await statesIn(on(minor, patch + 2), corpus)).toEqual(["known"]);
    expect(await statesIn(on(minor + 1, patch), corpus)).toEqual(["new"]);

    const releases = [`${formatVersion(judge.python.version)}-${major}.${minor}.${patch + 1}`];
    await add(judge, corpus, "1 + 1", { ...known, releases });
    expect(await statesIn(on(minor, patch + 1), corpus)).toEqual(["known"]);
    expect(await statesIn(on(minor, patch + 2), corpus)).toEqual(["new"]);
  });

  test("in a message is not gone for a run that ignores messages", async () => {
    const corpus = folderOf();
    miscount("3");
    await add(strict, corpus, "raise ValueError(1 + 1)", known);
    await updateAll(judge, corpus);
    expect(await statesIn(judge, corpus)).toEqual(["agrees"]);
    expect(await statesIn(strict, corpus)).toEqual(["known"]);
  });
});

describe("recordings", () => {
  test("stand in for CPython", async () => {
    const corpus = folderOf();
    const { entry } = (await add(judge, corpus, "x = 20\nx * 2")).result;
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["agrees"]);
    writeFileSync(entry.recordingsFile, readFileSync(entry.recordingsFile, "utf8").replace('"40"', '"41"'));
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["new"]);
    expect(await statesIn(judge, corpus)).toEqual(["agrees"]);
  });

  test("are missing for another version, another form or an edited case, but not for CRLF", async () => {
    const corpus = folderOf();
    const { entry } = (await add(judge, corpus, "1")).result;
    const wrapped: Judge = { ...judge, target: { ...judge.target, form: "wrapped" } };
    expect(await statesIn(judge, corpus, { recorded: "3.99" })).toEqual(["unrecorded"]);
    expect(await statesIn(wrapped, corpus, { recorded: true })).toEqual(["unrecorded"]);
    writeFileSync(entry.file, "1\r\n");
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["agrees"]);
    appendFileSync(entry.file, "2\n");
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["unrecorded"]);
  });

  test("are left alone by an update that sees only new addresses", async () => {
    const corpus = folderOf();
    await add(judge, corpus, "import os\n'<A at 0x%x>' % (os.getpid() << 24)");
    const before = filesIn(corpus);
    await updateAll(judge, corpus);
    expect(filesIn(corpus)).toEqual(before);
  });
});

test("a damaged entry does not stop the others", async () => {
  const corpus = folderOf({
    "a.py": "class (:",
    "b.py": "1",
    "b.known.faulty@3.8.json": "<<<<<<< HEAD",
    "c.py": "1",
    "recorded/c.jsonl": "{}",
    "d.py": "1",
  });
  expect(await statesIn(judge, corpus)).toEqual(["damaged", "damaged", "damaged", "agrees"]);
});

test("pruning finds copies and beginnings, but keeps a known difference that no other entry has", async () => {
  miscount("3");
  const corpus = folderOf({
    "a.py": "x = 1\nx\n",
    "a-copy.py": "x  =  1  # the same\nx\n",
    "start.py": "x = 1\n",
    "similar.py": "x = 12\n",
    "known.py": "1 + 1\n",
    "longer.py": "1 + 1\n2\n",
  });
  await add(judge, corpus, "1 + 1", known);
  await deleteFiles(corpus, await findPrunable(judge, listCorpus(corpus)));
  const left = listCorpus(corpus);
  expect(left.entries.map(({ name }) => name)).toEqual(["a", "known", "longer", "similar"]);
});
