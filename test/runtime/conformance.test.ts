import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compareExecutions } from "../../harness/compare/compare.js";
import { isAtLeast, type Release } from "../../program/version.js";
import { runProgram } from "../../runtime/run.js";
import { MEASURED_TYPES } from "../../runtime/versions/measured.js";
import { EVERY_PYTHON, read, suiteOracle } from "../oracle/support.js";

const folder = new URL("cases/", import.meta.url);
const reports = new URL("reports/", import.meta.url);

/** The reported behaviours that need a library or the collector, and what the runtime says that it lacks. */
const OUT_OF_SCOPE = new Map([
  ["dataclass-slots.py", /the module dataclasses/],
  ["enum-base-named-through-module.py", /the module enum/],
  ["3.12/type-parameter-adds-generic-base.py", /type parameters/],
  ["weak-reference-callback-runs-on-death.py", /collected/],
]);

describe.each(EVERY_PYTHON)("the runtime follows %s", async (python) => {
  const oracle = await suiteOracle({ python });

  async function expectAgreement(source) {
    const testCase = await read(oracle, source);
    const actual = runProgram(testCase.program, oracle);
    const comparison = compareExecutions(testCase.program, await oracle.run(testCase), actual);
    expect(comparison.difference).toBeUndefined();
    return actual.steps;
  }

  // A file whose syntax needs a newer Python is in a folder named for that.
  const namesIn = (place: URL) =>
    readdirSync(place, { recursive: true, encoding: "utf8" }).filter((name) => {
      const since = /^3\.\d+/.exec(name)?.[0] as Release | undefined;
      return name.endsWith(".py") && (!since || isAtLeast(oracle.python.version, since));
    });

  test.each(namesIn(folder))("in %s", (name) => expectAgreement(readFileSync(new URL(name, folder), "utf8")));

  test.each(namesIn(reports))("in the report %s", async (name) => {
    const source = readFileSync(new URL(name, reports), "utf8");
    const lacked = OUT_OF_SCOPE.get(name);
    if (lacked) {
      const { halt } = runProgram((await read(oracle, source)).program, oracle);
      expect(halt).toMatchObject({ kind: "unsupported", reason: expect.stringMatching(lacked) });
    } else await expectAgreement(source);
  });

  test("in the names of built-in types, their order and the sizes", async () => {
    const steps = await expectAgreement(
      Object.keys(MEASURED_TYPES)
        .filter((name) =>
          /^(\w+Error|object|type|property|\w+method|super|int|str|tuple|list|dict|set)$/.test(name),
        )
        .map((name) => `${name}.__mro__, ${name}.__basicsize__, ${name}.__dictoffset__, list(vars(${name}))`)
        .join("\n"),
    );
    expect(steps.filter((step) => step.value).length).toBeGreaterThan(50);
  });
});
