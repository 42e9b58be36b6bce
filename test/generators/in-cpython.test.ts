import { describe, expect, test } from "vitest";
import { generateBlock } from "../../generators/blocks.js";
import { assign } from "../../program/build.js";
import type { Observation } from "../../program/observation.js";
import { toCase } from "../../program/print.js";
import { EVERY_PYTHON, PYTHON, suiteOracle } from "../oracle/support.js";

describe.each(EVERY_PYTHON)("generated cases on %s", async (python) => {
  const [oracle, other] = await Promise.all([suiteOracle({ python }), suiteOracle({ python })]);
  const { version } = oracle.python;
  const cases = (python === PYTHON ? [0, 1, 2, 3] : [0, 1])
    .flatMap((block) => generateBlock({ seed: 1, block, version }))
    .map((program) => toCase(program, "generated"));
  const executions = await Promise.all(cases.map((one) => oracle.run(one)));
  const steps = executions.flatMap((execution) => execution.steps);

  test("compile and run to their end", () => {
    expect(executions.flatMap(({ halt }) => halt ?? [])).toEqual([]);
  });

  test("raise in some steps, but seldom for want of a name", () => {
    const errors = steps.flatMap(({ error }) => error?.type ?? []);
    expect(errors.length / steps.length).toBeGreaterThan(0.05);
    expect(errors.length / steps.length).toBeLessThanOrEqual(0.3);
    expect(errors.filter((type) => type === "NameError").length / steps.length).toBeLessThan(0.02);
  });

  test("show no address", () => {
    expect(steps.filter((step) => /0x[0-9a-f]{6}/.test(JSON.stringify(step)))).toEqual([]);
  });

  test("show neither their line numbers nor their globals", async () => {
    const spare = assign("spare", 1);
    const moved = await Promise.all(
      cases.map(({ program }) => other.run(toCase({ steps: [spare, ...program.steps] }, "generated"))),
    );
    const outcomes = (all: readonly Observation[]) => all.map(({ line, ...outcome }) => outcome);
    expect(outcomes(moved.flatMap((execution) => execution.steps.slice(1)))).toEqual(outcomes(steps));
  });

  test("give the same results in another process and another order", async () => {
    const again = await Promise.all(cases.toReversed().map((one) => other.run(one)));
    expect(again.toReversed()).toEqual(executions);
  });
});
