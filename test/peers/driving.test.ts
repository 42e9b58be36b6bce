import { afterAll, describe, expect, test } from "vitest";
import { openTarget } from "../../oracle/targets/open.js";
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
