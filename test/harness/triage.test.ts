import { describe, expect, test } from "vitest";
import type { KnownDifference } from "../../harness/campaign/known.js";
import { Triage } from "../../harness/campaign/triage.js";
import { failing, faultyPython, suiteJudge } from "./support.js";

// Three faults. The first two are rare, and give the same exception with the same message in the same operation.
const judge = await suiteJudge({
  jobs: 2,
  target: await faultyPython((source) =>
    source
      .replace(/staticmethod\((len)\)/g, "property(len)")
      .replace(/classmethod\((len)\)/g, "property(len)")
      .replaceAll("__slots__", "__stols__"),
  ),
});

const STATIC = ["class A:", "    x = staticmethod(len)", "A().x"];
const CLASS = ["class B:", "    y = classmethod(len)", "B().y"];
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
  const failures = await Promise.all(
    cases.map(async (lines, index) => ({ ...(await failing(judge, ...lines)), run: index + 1 })),
  );
  const triage = new Triage(judge, { known });
  triage.add(failures);
  return triage.drain();
}

describe("grouping", () => {
  test("one fault in several cases is one finding with a count", async () => {
    expect(await faultsAmong([STATIC_AMONG_OTHERS, STATIC, STATIC_AMONG_OTHERS])).toMatchObject([
      { count: 3, firstRun: 1, needs: ["staticmethods"] },
    ]);
  });

  test("a common fault does not hide a rare one with its signature, even in a case that uses what it needs", async () => {
    const faults = await faultsAmong([...Array.from({ length: 30 }, () => STATIC), CLASS_BESIDE_STATIC]);
    expect(faults).toMatchObject([
      { count: 30, needs: ["staticmethods"] },
      { count: 1, firstRun: 31, needs: ["classmethods"] },
    ]);
    expect(new Set(faults.map(({ example }) => example.failure.difference.signature)).size).toBe(1);
  });

  test("a missing feature is one finding, whatever shapes it takes", async () => {
    const slotted = ["class A:", "    __slots__ = ('x',)"];
    const shapes = [
      [...slotted, "A().y = 1"],
      [...slotted, "A().__dict__"],
      [...slotted, "A.x"],
      [...slotted, "    x = 1"],
    ];
    expect(await faultsAmong([...shapes, CLASS])).toMatchObject([
      { count: 4, missingFeature: "slots" },
      { count: 1, missingFeature: undefined },
    ]);
  });
});

describe("a known difference", async () => {
  const known = [{ ...(await failing(judge, ...STATIC)), file: "static.py", reason: "not yet" }];

  test("absorbs the failures that need what it needs", async () => {
    expect(await faultsAmong([STATIC_AMONG_OTHERS, STATIC], known)).toMatchObject([
      { count: 2, known: { file: "static.py" } },
    ]);
  });

  test("does not absorb another fault with its signature", async () => {
    const faults = await faultsAmong([STATIC, CLASS_BESIDE_STATIC], known);
    expect(faults.map((fault) => fault.known?.file)).toEqual(["static.py", undefined]);
  });
});
