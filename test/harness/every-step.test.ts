import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Feature } from "../../generators/features.js";
import { runCampaign } from "../../harness/campaign/run.js";
import { checkFile } from "../../harness/cli/check-file.js";
import { replayForCampaign } from "../../harness/corpus/campaign.js";
import { scratchFolder } from "../oracle/support.js";
import { CAMPAIGN, CRASHING, LACKS_SLOTS } from "./changes.js";
import { add, folderOf, statesIn, updateAll } from "./corpus/support.js";
import { planted, rejecting, replacing, SEGFAULT } from "./planted.js";
import { parseFile, suiteJudge, withoutOptimiser } from "./support.js";

withoutOptimiser();

const target = planted();
const judge = await suiteJudge({ target: target.command, jobs: 2 });

const WRONG_HEX = replacing("hex", "'wrong'");
const WRONG_OCT = replacing("oct", "'wrong'");
const { write } = scratchFolder();
const crashes = write("crashes.log", "");
const CRASH_LOG = `if "ascii" in script: open(${JSON.stringify(crashes)}, "ab", 0).write(b".")`;
const known = { reason: "not yet" };

async function judgeLines(...lines: string[]) {
  const { failures, judgedSteps } = await judge.compareEveryStep(await parseFile(judge, ...lines));
  return {
    judgedSteps,
    failures: failures.map(({ failure }) => [failure.difference.line, failure.difference.parting]),
  };
}

describe("in a file", () => {
  test("the steps behind a difference, rejected syntax and a crash are judged", async () => {
    target.plant(WRONG_HEX, rejecting("@"), replacing("ascii", SEGFAULT));
    expect(await judgeLines("hex(1)", "1", "1 @ 1", "ascii(1)", "2", "hex(2)")).toEqual({
      judgedSteps: 6,
      failures: [
        [1, "value"],
        [3, "syntax"],
        [4, "crash"],
        [6, "value"],
      ],
    });
  });

  test("check says how many earlier steps each difference ran without", async () => {
    target.plant(replacing("hex", "1 / 0"), WRONG_OCT);
    const file = write("case.py", "a = hex(1)\nb = a\n2\noct(1)\n");
    const { differences } = await checkFile(judge, file);
    expect(differences?.map((it) => [it.line, it.stepsTakenOut])).toEqual([
      [1, 0],
      [4, 2],
    ]);
  });

  test("a step that needs a differing one is neither blamed nor counted", async () => {
    target.plant(replacing("hex", "1 / 0"), WRONG_OCT);
    expect(await judgeLines("a = hex(1)", "b = a", "b", "a = 2", "a", "oct(a)")).toEqual({
      judgedSteps: 4,
      failures: [
        [1, "exception"],
        [6, "value"],
      ],
    });
  });
});

test("a generated case's late crash is not met again for each difference before it", async () => {
  target.plant(WRONG_HEX, replacing("ascii", SEGFAULT), CRASH_LOG);
  const file = await parseFile(judge, "hex(1)", "hex(2)", "3", "hex(4)", "5", "ascii(6)", "hex(7)", "8");
  const { failures, judgedSteps } = await judge.compareEveryStep({ ...file, origin: "generated" });
  expect(failures.map(({ step }) => step)).toEqual([0, 1, 3, 5, 6]);
  expect(judgedSteps).toBe(8);
  // Among others and then alone, in the first round and in its own.
  expect(readFileSync(crashes, "utf8")).toBe("....");
});

test("a later round of a generated case runs only as far as the differences that were seen before", async () => {
  const reached = write("reached.log", "");
  target.plant(WRONG_HEX, `if "ascii" in script: open(${JSON.stringify(reached)}, "ab", 0).write(b".")`);
  const file = await parseFile(judge, "hex(1)", "hex(2)", "3", "hex(4)", "hex(5)", "ascii(6)");
  const { failures, judgedSteps } = await judge.compareEveryStep({ ...file, origin: "generated" });
  expect(failures.map(({ step }) => step)).toEqual([0, 1, 3, 4]);
  expect(judgedSteps).toBe(6);
  // In the first round and the last two, of five.
  expect(readFileSync(reached, "utf8")).toBe("...");
});

test("a crash at exit hides no step from a round that ran only part of the case", async () => {
  const dying = replacing("ascii", "atexit.register(posix._exit, 3)");
  target.plant(WRONG_HEX, WRONG_OCT, "import atexit", dying);
  const lines = [
    "ascii(0) is None",
    "l = []",
    "l.append(hex(1)) or l",
    "l",
    "l",
    "oct(1)",
    "7",
    "oct(2)",
    "9",
  ];
  const file = await parseFile(judge, ...lines);
  const { failures, judgedSteps } = await judge.compareEveryStep({ ...file, origin: "generated" });
  expect(failures.map(({ step }) => step)).toEqual([2, 5, 7, 9]);
  expect(judgedSteps).toBe(9);
});

test("a crash at exit is reported behind a last step that differs", async () => {
  target.plant(WRONG_HEX, "import atexit", replacing("ascii", "atexit.register(posix._exit, 3)"));
  const file = await parseFile(judge, "ascii(0) is None", "hex(1)");
  const { failures, judgedSteps } = await judge.compareEveryStep(file);
  expect(failures.map(({ failure }) => failure.verdict)).toEqual(["differ", "crash"]);
  expect(judgedSteps).toBe(2);
});

describe("a known entry", () => {
  test("fails on a new difference behind the known one, until that is accepted too", async () => {
    const corpus = folderOf();
    target.plant(WRONG_HEX);
    await add(judge, corpus, "hex(1)\noct(1)", known);
    target.plant(WRONG_HEX, WRONG_OCT);
    await updateAll(judge, corpus);
    expect(await statesIn(judge, corpus)).toEqual(["new"]);
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["new"]);
    await updateAll(judge, corpus, "accepted");
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["known"]);
    target.plant(WRONG_HEX);
    expect(await statesIn(judge, corpus)).toEqual(["changed"]);
  });

  test("does not gain a new difference from an update, because a known one has changed", async () => {
    const corpus = folderOf();
    target.plant(WRONG_HEX);
    await add(judge, corpus, "hex(1)\noct(1)", known);
    target.plant(replacing("hex", "'amiss'"), WRONG_OCT);
    await updateAll(judge, corpus);
    expect(await statesIn(judge, corpus)).toEqual(["new"]);
    target.plant(WRONG_OCT);
    expect(await statesIn(judge, corpus)).toEqual(["changed"]);
  });

  test("whose exit status becomes a segfault fails a campaign", async () => {
    const corpus = folderOf();
    target.plant(replacing("ascii", "posix._exit(3)"));
    await add(judge, corpus, "ascii(1)", known);
    expect((await replayForCampaign(judge, corpus)).status).toBe(0);
    target.plant(replacing("ascii", SEGFAULT));
    expect((await replayForCampaign(judge, corpus)).status).toBe(1);
  });
});

describe("a known difference does not absorb", () => {
  /** Accepts `entry` with the old fault, and gives the new findings once the other is there too. */
  async function newFindings(entry: string, old: string, added: string, features: Feature[], runs = 4) {
    const corpus = folderOf();
    target.plant(old);
    await add(judge, corpus, entry, known);
    target.plant(old, added);
    const start = await replayForCampaign(judge, corpus);
    expect(start).toMatchObject({ status: 0, known: [known] });
    const { findings } = await runCampaign(judge, { ...CAMPAIGN, runs, features, known: start.known });
    return findings.filter((finding) => !finding.known);
  }

  test("another wrong answer of the same built-in", async () => {
    const fresh = await newFindings(
      "isinstance(True, int)",
      replacing("isinstance", "sound(*args) and args != (True, int)"),
      replacing("isinstance", "sound(*args) != (type(args[0]).__module__ == '__main__')"),
      ["instance-checks"],
    );
    expect(fresh.map(({ source }) => source)).toContainEqual(expect.stringMatching(/^class .*isinstance/ms));
  });

  test("segfaults, though the target lacks a whole feature", async () => {
    const fresh = await newFindings("class A: __slots__ = ('x',)\nA().y = 1", LACKS_SLOTS, CRASHING, [
      "slots",
      "staticmethods",
    ]);
    expect(fresh.map(({ verdict }) => verdict)).toContain("crash");
  });

  test("a segfault where it knows an exit status", async () => {
    const fresh = await newFindings(
      "hasattr(1, 'real')",
      replacing("hasattr", "posix._exit(3) if args == (1, 'real') else sound(*args)"),
      CRASHING,
      ["staticmethods"],
    );
    expect(fresh.map(({ difference }) => difference.halt?.reason)).toContain("killed by SIGSEGV");
  });

  test("the loss of class keywords in another hook", async () => {
    const dropping = (hook: string) =>
      `script = __import__("re").sub(r"(def ${hook}\\(.*\\*\\*(\\w+)\\):)\\n( +)", r"\\1\\n\\3\\2 = {}\\n\\3", script)`;
    const fresh = await newFindings(
      "class M(type):\n    def __prepare__(name, bases, **keywords):\n        print(keywords)\n        return {}\n" +
        "    def __new__(cls, *args, **keywords): return type.__new__(cls, *args)\nclass A(metaclass=M, flag=1): pass",
      dropping("__prepare__"),
      dropping("__init_subclass__"),
      ["init-subclass", "class-keywords"],
      12,
    );
    expect(fresh.map(({ source }) => source)).toContainEqual(expect.stringContaining("__init_subclass__"));
  });
});
