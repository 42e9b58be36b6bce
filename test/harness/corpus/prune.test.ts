import { readdirSync, readFileSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CorpusAdder } from "../../../harness/corpus/add.js";
import { listCorpus } from "../../../harness/corpus/layout.js";
import { deleteFiles, findPrunable } from "../../../harness/corpus/prune.js";
import type { Judge } from "../../../harness/judge/judge.js";
import { faultyPython, parse, suiteJudge } from "../support.js";
import { add, filesIn, folderOf, statesIn, updateAll } from "./support.js";

const judge = await suiteJudge();
const miscounting = await suiteJudge({
  target: await faultyPython((source) => (source.includes("spoil") ? source.replace("1 + 1", "3") : source)),
});
const SPOILT = "1 + 1\n'spoil'\n";

/** Prunes, and returns the names of the entries that are left. */
async function prune(corpus: string): Promise<string[]> {
  await deleteFiles(corpus, await findPrunable(judge, listCorpus(corpus)));
  return listCorpus(corpus).entries.map(({ name }) => name);
}

async function addAs(by: Judge, corpus: string, name: string, source: string): Promise<string> {
  const addition = { case: await parse(by, source), origin: "case.py", name };
  return (await new CorpusAdder(by, corpus).add(addition)).result.entry.name;
}

describe("links", () => {
  test.each(["a", "z"])("the link %s.py goes, and the file that it points to stays", async (name) => {
    const corpus = folderOf({ "real.py": "1\n" });
    symlinkSync("real.py", join(corpus, `${name}.py`));
    expect(await prune(corpus)).toEqual(["real"]);
  });

  test("a link to a file elsewhere does not replace the corpus's own copy", async () => {
    const corpus = folderOf({ "start.py": "1\n" });
    symlinkSync(join(folderOf({ "longer.py": "1\n2\n" }), "longer.py"), join(corpus, "longer.py"));
    expect(await prune(corpus)).toEqual(["longer", "start"]);
  });

  test("a link that is kept still leads to its case, through other links too", async () => {
    const corpus = folderOf({ "copy.py": SPOILT, "real.py": SPOILT });
    symlinkSync("real.py", join(corpus, "middle.py"));
    symlinkSync("middle.py", join(corpus, "known.py"));
    await add(miscounting, corpus, SPOILT, { reason: "cannot add" }, join(corpus, "known.py"));
    expect(await prune(corpus)).toContain("known");
    expect(readFileSync(join(corpus, "known.py"), "utf8")).toBe(SPOILT);
  });

  test("recordings behind a linked folder are left for whoever else uses them", async () => {
    const other = folderOf({ "a.py": "1\n", "b.py": "1\n" });
    await updateAll(judge, other);
    const corpus = folderOf({ "a.py": "1\n", "b.py": "1\n" });
    symlinkSync(join(other, "recorded"), join(corpus, "recorded"));
    expect(await prune(corpus)).toEqual(["a"]);
    expect(await statesIn(judge, other, { recorded: true })).toEqual(["agrees", "agrees"]);
  });
});

test("of the files without a case, only those that descry wrote go", async () => {
  const foreign = {
    "recorded/notes.jsonl": '{"note": "mine"}\n',
    "recorded/empty.jsonl": "",
    "recorded/copy.py": "1\n",
    "campaigns/runtime.jsonl": '{"seed": 1}\n',
    "plan.known.mine@3.8.json": "{}",
    ".writers/notes.txt": "mine",
  };
  const corpus = folderOf({ ...foreign, "a.py": "1\n" });
  utimesSync(join(corpus, ".writers/notes.txt"), 0, 0);
  const { result } = await add(miscounting, corpus, SPOILT, { reason: "cannot add" });
  rmSync(result.entry.file);
  await prune(corpus);
  const { "corpus.json": _format, ".gitattributes": _attributes, ...left } = filesIn(corpus);
  expect(left).toEqual({ ...foreign, "a.py": "1\n" });
});

describe("an entry stays", () => {
  test("if the longer one is unsupported", async () => {
    const corpus = folderOf({ "short.py": "x = 1\n", "long.py": "x = 1\nimport zlib\n" });
    expect(await statesIn(judge, corpus)).toEqual(["unjudged", "agrees"]);
    expect(await prune(corpus)).toEqual(["long", "short"]);
  });

  test("if the longer one is known to fail in the steps that they share", async () => {
    const corpus = folderOf({ "short.py": "1 + 1\n", "long.py": SPOILT });
    await add(miscounting, corpus, SPOILT, { reason: "cannot add" });
    expect(await prune(corpus)).toEqual(["long", "short"]);
  });

  test("until the longer one has all its recordings", async () => {
    const corpus = folderOf({ "short.py": "1\n", "long.py": "1\n2\n" });
    await updateAll(judge, corpus);
    const other: Judge = { ...judge, python: { ...judge.python, version: [3, 99, 0] } };
    await add(other, corpus, "1");
    expect(await prune(corpus)).toEqual(["long", "short"]);
    await updateAll(other, corpus);
    expect(await prune(corpus)).toEqual(["long"]);
    expect(readdirSync(join(corpus, "recorded"))).toEqual(["long.jsonl"]);
  });

  test("rather than a copy without recordings", async () => {
    const corpus = folderOf({ "a.py": "1\n", "b.py": "1\n" });
    await add(judge, corpus, "1", undefined, join(corpus, "b.py"));
    expect(await prune(corpus)).toEqual(["b"]);
  });

  test("if it holds only comments", async () => {
    expect(await prune(folderOf({ "a.py": "1\n", "notes.py": "# to try\n" }))).toEqual(["a", "notes"]);
  });
});

describe("names", () => {
  test("A.PY is an entry, with files of its own", async () => {
    const corpus = folderOf({ "A.PY": SPOILT });
    await updateAll(miscounting, corpus, "cannot add");
    expect(filesIn(corpus)).toMatchObject({ "A.PY": SPOILT, "recorded/A.jsonl": expect.any(String) });
    expect(await statesIn(miscounting, corpus, { recorded: true })).toEqual(["known"]);
  });

  test("A.PY and A.py share no file", async ({ skip }) => {
    const corpus = folderOf({ "A.PY": SPOILT, "A.py": "1\n" });
    if (readdirSync(corpus).length === 1) skip("this disk ignores case");
    await updateAll(miscounting, corpus, "cannot add");
    expect(await statesIn(miscounting, corpus, { recorded: true })).toEqual(["agrees", "known"]);
  });

  test.each([
    ["Slots.py", "slots"],
    ["slots.PY", "slots"],
    ["Peers/a.py", "peers/A"],
    ["e\u0301.py", "\u00c9"],
  ])("beside %s, a new entry is not called %s", async (file, name) => {
    expect(await addAs(judge, folderOf({ [file]: "1\n" }), name, "2")).toBe(`${name}-2`);
  });

  test("a link whose file is missing keeps its name", async () => {
    const corpus = folderOf();
    symlinkSync("missing", join(corpus, "a.py"));
    expect(await addAs(judge, corpus, "a", "1")).toBe("a-2");
  });

  test("targets whose names differ only in case cannot both have a known difference", async () => {
    const corpus = folderOf();
    const known = { reason: "cannot add" };
    await add(miscounting, corpus, SPOILT, known);
    const shouting = { ...miscounting, target: { ...miscounting.target, name: "FAULTY" } };
    await expect(add(shouting, corpus, SPOILT, known)).rejects.toThrow("a disk that ignores case");
  });

  test("recordings whose name differs from their case's only in case are not orphans", async () => {
    const recorded = folderOf({ "slots.py": "1\n" });
    await updateAll(judge, recorded);
    const recordings = readFileSync(join(recorded, "recorded/slots.jsonl"), "utf8");
    const corpus = folderOf({ "Slots.py": "1\n", "recorded/slots.jsonl": recordings });
    await prune(corpus);
    expect(filesIn(corpus)["recorded/slots.jsonl"]).toBe(recordings);
  });
});
