import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { openTarget, startTarget } from "../../oracle/targets/open.js";
import { outcomes, read, suiteOracle } from "../oracle/support.js";
import { PEERS } from "./support.js";

const oracle = await suiteOracle();

describe.each(PEERS)("$name", async ({ spec }) => {
  const target = await openTarget(spec);
  afterAll(() => target.close());

  test("says its version", () => {
    expect(target.version).toMatch(/^\d+\.\d+\.\d+/);
  });

  test("is observed as CPython is", async () => {
    const text =
      'x = [1, "a"]\nprint("é\\n", end="!")\nx\nraise ValueError("a\\nb")\nraise SystemExit(1)\n2\n';
    const testCase = await read(oracle, text, "generated");
    expect(await target.run(testCase)).toEqual(await oracle.run(testCase, "wrapped"));
  });

  test("starts each case with fresh globals", async () => {
    await target.run(await read(oracle, "left = 1\n", "generated"));
    expect(outcomes(await target.run(await read(oracle, "left\n", "generated")))).toEqual(["NameError"]);
  });

  test("does not let one file affect the next", async () => {
    await target.run(await read(oracle, "import math\nmath.patched = 1\n"));
    const execution = await target.run(await read(oracle, "import math\nhasattr(math, 'patched')\n"));
    expect(outcomes(execution)).toEqual([undefined, "False"]);
  });
});

test("a case that changes Brython's built-ins affects none after it in its batch", async () => {
  const { driver } = await startTarget("brython", { timeoutSeconds: 10, processes: 1 });
  onTestFinished(() => driver.close());
  const [name, change] = [
    "type(None).__name__\n",
    "class A: pass\nNone.__class__ = A\ntype(None).__name__\n",
  ];
  const cases = await Promise.all([name, change, name, name].map((text) => read(oracle, text, "generated")));
  const names = (await Promise.all(driver.run(cases))).map((execution) => outcomes(execution).at(-1));
  expect(names).toEqual(["'NoneType'", "'A'", "'NoneType'", "'NoneType'"]);
});
