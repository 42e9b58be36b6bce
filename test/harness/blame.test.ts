import { describe, expect, onTestFinished, test } from "vitest";
import { findingsOf } from "../../harness/campaign/findings.js";
import { recipeFor } from "../../harness/campaign/plan.js";
import { isNew } from "../../harness/campaign/result.js";
import { Symptoms } from "../../harness/campaign/symptoms.js";
import { Triage } from "../../harness/campaign/triage.js";
import { describeCampaign } from "../../harness/cli/campaign-text.js";
import { checkFile, statusFor } from "../../harness/cli/check-file.js";
import { diagnose } from "../../harness/explain/diagnosis.js";
import { exportCase } from "../../harness/export/export-case.js";
import type { Judge } from "../../harness/judge/judge.js";
import { toHtml } from "../../harness/report/html.js";
import { toJunit } from "../../harness/report/junit.js";
import { toMarkdown } from "../../harness/report/markdown.js";
import { mergeResults, reportStatus } from "../../harness/report/merge.js";
import { startOracle } from "../../oracle/oracle.js";
import { runOne } from "../../program/driver.js";
import type { Target } from "../../program/target.js";
import { isAtLeast, type Version } from "../../program/version.js";
import { EVERY_PYTHON, HAS_PYODIDE, PYTHON, read, scratchFolder, suiteOracle } from "../oracle/support.js";
import { add, folderOf, statesIn } from "./corpus/support.js";
import { planted } from "./planted.js";
import { result } from "./report/support.js";
import { codeLines, parse, suiteJudge, withoutOptimiser } from "./support.js";

withoutOptimiser();

const BORROWED_SLOT = `class A:
    __slots__ = ("x",)
class B:
    __slots__ = ("y",)
    x = A.x
b = B()
b.y = "wrong"
def read():
    try:
        return b.x
    except TypeError:
        return "right"
for _ in range(2000): read()`;

const MODULE_THAT_BECOMES_A_DESCRIPTOR = `import types
class Descriptor(types.ModuleType):
    def __get__(self, obj, owner): return "right"
    def __set__(self, obj, value): pass
class A:
    x = types.ModuleType("x")
a = A()
a.x = "wrong"
def read(): return a.x
for _ in range(20): read()
A.x.__class__ = Descriptor`;

const SUPER_OF_NONE = `class A: pass
def read():
    try:
        super(A, None).x
    except Exception as error:
        return "right" if isinstance(error, AttributeError) else "wrong"
for _ in range(20): read()`;

/** After these lines, `read()` gives "wrong" on this version, and "right" if nothing is specialised. */
function faultOf(version: Version): string {
  if (isAtLeast(version, "3.12")) return SUPER_OF_NONE;
  return isAtLeast(version, "3.11") ? MODULE_THAT_BECOMES_A_DESCRIPTOR : BORROWED_SLOT;
}

test.for(EVERY_PYTHON)("%s can be kept from specialising, in both forms", async (python, { skip }) => {
  const oracle = await startOracle({ python });
  onTestFinished(oracle.close);
  skip(!isAtLeast(oracle.python.version, "3.10"));
  // In 3.11, meeting the recursion limit ends tracing.
  const source = `def endless(): endless()\nendless()\n${faultOf(oracle.python.version)}\nread()\n`;
  const testCase = await read(oracle, source);
  const drivers = [oracle.driver("plain"), oracle.unspecialised("plain"), oracle.unspecialised("wrapped")];
  const runs = await Promise.all(drivers.map((driver) => runOne(driver, testCase)));
  expect(runs.map(({ steps }) => steps.at(-1)?.value)).toEqual(["'wrong'", "'right'", "'right'"]);
});

/** Each step gives another answer while specialisation is off, though CPython is not at fault. */
function telltalesOf(version: Version): string[] {
  const deep = "sys.setrecursionlimit(100_000) or Deep()[30_000]";
  const watching = isAtLeast(version, "3.12")
    ? "any(map(vars(sys)['monitoring'].get_tool, range(6)))"
    : 'getattr(sys, "get" + "trace")() is None';
  return [deep, watching, "sys.setrecursionlimit.__name__", "isinstance(sys.setrecursionlimit, type(len))"];
}

test.for(EVERY_PYTHON)("%s gives no second answer to a step that could tell", async (python, { skip }) => {
  const oracle = await startOracle({ python });
  onTestFinished(oracle.close);
  const { version } = oracle.python;
  skip(!isAtLeast(version, "3.11"));
  const start = `import sys
sys.setrecursionlimit(900)
class Deep:
    def __getitem__(self, n): return self[n - 1] if n else 0
${faultOf(version)}
read()`;
  for (const telltale of telltalesOf(version)) {
    const testCase = await read(oracle, `${start}\n${telltale}\n`);
    for (const form of ["plain", "wrapped"] as const) {
      const { steps, halt } = await runOne(oracle.unspecialised(form), testCase);
      expect(steps.at(-1)?.value, `${form}: ${telltale}`).toBe("'right'");
      expect(halt?.kind).toBe("unsupported");
    }
  }
});

test.runIf(HAS_PYODIDE)("with no fork, giving up on one case spoils none behind it", async () => {
  const oracle = await startOracle({ python: "pyodide" });
  onTestFinished(oracle.close);
  const sources = ["import sys\nsys.monitoring.get_tool(4)\n", "1 + 1\n"];
  const cases = await Promise.all(sources.map((source) => read(oracle, source)));
  expect(await Promise.all(oracle.unspecialised("plain").run(cases))).toEqual([
    expect.objectContaining({ halt: expect.objectContaining({ kind: "unsupported" }) }),
    { steps: [expect.objectContaining({ value: "2" })] },
  ]);
});

const oracle = await suiteOracle();
const FAULT = faultOf(oracle.python.version);

/** Unspecialised CPython, in which one name is read as another. */
function misreading(name: string, other: string): Target {
  return {
    name: "mine",
    version: "1.0",
    form: "plain",
    run: (it) => runOne(oracle.unspecialised("plain"), { ...it, source: it.source.replaceAll(name, other) }),
    async close() {},
  };
}

const { write } = scratchFolder();

async function check(judge: Judge, ...lines: string[]) {
  const checked = await checkFile(judge, write("case.py", [FAULT, ...lines, ""].join("\n")));
  const differences = checked.differences?.map(({ source, blame }) => [source, blame]);
  return { ...checked, differences, status: statusFor(checked) };
}

describe.skipIf(!isAtLeast(oracle.python.version, "3.10"))("where CPython contradicts itself", async () => {
  const judge = await suiteJudge({ python: PYTHON, target: misreading("hex(", "oct(") });

  async function findings(includeAvoided: boolean, ...lines: string[]) {
    const { failures } = await judge.compareEveryStep(await parse(judge, FAULT, ...lines));
    const symptoms = new Symptoms();
    for (const failure of failures) symptoms.add({ ...failure, run: 1, isRegression: false });
    const triage = new Triage(judge, { known: [], shrink: true, signal: new AbortController().signal });
    const recipe = recipeFor(judge, { seed: 1, includeAvoided });
    const minimising = triage.minimising.bind(triage);
    return findingsOf(await triage.sort(symptoms.list(), []), { judge, recipe, shrink: true, minimising });
  }

  test("a file passes, and every step is judged", async () => {
    const checked = await check(judge, "read()", "1");
    expect(checked).toMatchObject({ verdict: "differ", status: 0, differences: [["read()", "oracle"]] });
    expect(checked.judgedSteps).toBe(checked.steps);
  });

  test("a wrong answer in the same step is the target's", async () => {
    expect(await check(judge, "read(), hex(1)")).toMatchObject({
      status: 1,
      difference: { blame: "target" },
    });
  });

  test("so is one in a later step that needs it", async () => {
    expect(await check(judge, "one = print(read()) or 1", "hex(one)")).toMatchObject({
      status: 1,
      source: "hex(one)",
      differences: [
        ["one = print(read()) or 1", "oracle"],
        ["hex(one)", "target"],
      ],
    });
  });

  test("a build that was right, and is now wrong in a third way, has regressed", async () => {
    const builds = await suiteJudge({ target: misreading("hex(", "oct("), baseline: misreading("\0", "") });
    expect(await check(builds, "read(), hex(1)")).toMatchObject({ change: "regressed", status: 1 });
    expect(await check(builds, "read()")).toMatchObject({ change: "unchanged", status: 0 });
  });

  test("the title gives the specialised answer as the wrong one", async () => {
    const testCase = await parse(judge, FAULT, 'assert read() == "right"');
    const { difference } = await judge.compare(testCase);
    expect(difference && diagnose(testCase.program, difference).title).toContain("it raises AssertionError");
  });

  test("a build that was right, and now shares CPython's fault, has regressed", async () => {
    const specialising: Target = { ...misreading("", ""), run: (it) => oracle.run(it) };
    const builds = await suiteJudge({ target: specialising, baseline: misreading("\0", "") });
    expect(await check(builds, "read()")).toMatchObject({ change: "regressed", status: 1 });
  });

  test("a wrong answer that the unspecialised run shares for another reason is the target's", async () => {
    const { command } = planted(["import gc; gc.disable(); sys.settrace = id; sys.gettrace = lambda: id"]);
    const faulty = await suiteJudge({ target: command });
    const cycles = "class C: __del__ = lambda self: seen.add(1)\nfor _ in range(9000): c = C(); c.c = c";
    const tracing =
      "sys.settrace(lambda frame, *_: seen.add(frame.f_code.co_name == '<lambda>'))\n(lambda: 0)()";
    for (const lines of [`${cycles}\nseen`, `${tracing}\nTrue in seen`, "sys.gettrace() is None"]) {
      const checked = await checkFile(faulty, write("own.py", `import sys\nseen = set()\n${lines}\n`));
      expect(checked.difference?.blame, lines).toBe("target");
    }
  });

  test("the spelling of a name does not change the blame", async () => {
    expect(await check(judge, "gettrace = monitoring = read", "gettrace()")).toMatchObject({
      status: 0,
      differences: [["gettrace()", "oracle"]],
    });
  });

  test("an exported test does not demand the wrong answer", async () => {
    const { source, looseLines } = await exportCase(judge, `${FAULT}\nread().upper()\n`, {
      format: "assert",
    });
    expect(source).not.toContain("WRONG");
    expect(looseLines).toHaveLength(1);
  });

  test("a corpus entry passes, by its recording too", async () => {
    const corpus = folderOf();
    await add(judge, corpus, `${FAULT}\nread()`);
    expect(await statesIn(judge, corpus)).toEqual(["excused"]);
    expect(await statesIn(judge, corpus, { recorded: true })).toEqual(["excused"]);
    await add(judge, corpus, `${FAULT}\nread()`, { reason: "reported" });
    expect(await statesIn(judge, corpus)).toEqual(["known"]);
  });

  test("findings keep their blame as they shrink, and only the target's fail", async () => {
    const [ours, theirs, ...others] = await findings(false, "[read()]", "[read(), hex(1)]");
    expect(others).toEqual([]);
    expect(ours).toMatchObject({ excused: undefined, difference: { blame: "target" } });
    expect(codeLines(ours?.source ?? "")).toEqual([expect.stringContaining("hex(")]);
    expect(theirs).toMatchObject({ excused: true, shrinking: "complete", difference: { blame: "oracle" } });
    expect(theirs?.title).toMatch(/^CPython contradicts itself: once specialised, it /);

    const campaign = result({ findings: theirs ? [theirs] : [] });
    const report = mergeResults([campaign]);
    expect(reportStatus(report)).toBe(0);
    expect(toJunit(report)).toContain('<skipped message="CPython contradicts itself">');
    for (const text of [describeCampaign(campaign), toMarkdown(report), toHtml(report)])
      expect(text).toContain("1 where CPython contradicts itself");
  });

  test("it fails a file whose target is unspecialised CPython, and such a hunt has every feature", async () => {
    const hunting = await suiteJudge({ target: "unspecialised" });
    expect(await check(hunting, "read()")).toMatchObject({ status: 1, differences: [["read()", "oracle"]] });
    expect(recipeFor(hunting, { seed: 1 }).features).toEqual(
      expect.arrayContaining(["pickle", "layout-sizes"]),
    );
  });

  test("it fails a campaign that includes what is avoided", async () => {
    expect((await findings(true, "read()")).map(isNew)).toEqual([true]);
  });
});
