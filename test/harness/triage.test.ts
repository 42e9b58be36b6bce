import { describe, expect, test } from "vitest";
import type { KnownDifference } from "../../harness/campaign/known.js";
import { Symptoms } from "../../harness/campaign/symptoms.js";
import { Triage } from "../../harness/campaign/triage.js";
import { failing, faultyPython, suiteJudge } from "./support.js";

// Two faults, which give the same exception with the same message in the same operation.
const judge = await suiteJudge({
  jobs: 2,
  target: await faultyPython((source) =>
    source
      .replace(/staticmethod\((len)\)/g, "property(len)")
      .replace(/classmethod\((len)\)/g, "property(len)"),
  ),
});

const STATIC = ["class A:", "    x = staticmethod(len)", "A().x"];
const STATIC_AMONG_OTHERS = [
  "class P: pass",
  "class Q(P):",
  "    n = 1",
  "    z = staticmethod(len)",
  "q = Q()",
  "q.z",
];
const CLASS_BESIDE_STATIC = ["class A:", "    x = staticmethod(abs)", "    y = classmethod(len)", "A().y"];

async function faultsAmong(cases: string[][], known: KnownDifference[] = []) {
  const symptoms = new Symptoms();
  for (const [index, lines] of cases.entries()) {
    const found = await failing(judge, ...lines);
    symptoms.add({ ...found, step: found.failure.difference.step, run: index + 1, isRegression: false });
  }
  const triage = new Triage(judge, { known, shrink: true, signal: new AbortController().signal });
  const faults = await triage.sort(symptoms.list(), []);
  return faults.map(({ runs, known, example }) => ({
    runs: [...runs].sort(),
    file: known?.file,
    source: example.case.source,
    signature: example.failure.difference.signature,
  }));
}

describe("grouping", () => {
  test("one fault in several cases is one finding with a count", async () => {
    expect(await faultsAmong([STATIC_AMONG_OTHERS, STATIC, STATIC_AMONG_OTHERS])).toMatchObject([
      { runs: [1, 2, 3], source: expect.stringContaining("staticmethod") },
    ]);
  });

  test("a common fault does not hide a rare one with its signature, even in a case that has both", async () => {
    const faults = await faultsAmong([STATIC, STATIC, STATIC, STATIC, CLASS_BESIDE_STATIC]);
    expect(faults).toMatchObject([
      { runs: [1, 2, 3, 4], source: expect.stringContaining("staticmethod") },
      { runs: [5], source: expect.not.stringContaining("staticmethod") },
    ]);
    expect(new Set(faults.map(({ signature }) => signature)).size).toBe(1);
  });
});

describe("a known difference", async () => {
  const about = { file: "static.py", reason: "not yet", source: STATIC.join("\n"), isShrunk: false };
  const known = [{ ...(await failing(judge, ...STATIC)), ...about }];

  test("absorbs the failures that shrink to it", async () => {
    expect(await faultsAmong([STATIC_AMONG_OTHERS, STATIC], known)).toMatchObject([
      { runs: [1, 2], file: "static.py" },
    ]);
  });

  test("does not absorb another fault with its signature", async () => {
    const faults = await faultsAmong([STATIC, CLASS_BESIDE_STATIC], known);
    expect(faults.map(({ file }) => file)).toEqual(["static.py", undefined]);
  });
});
