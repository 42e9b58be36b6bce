import { expect, test } from "vitest";
import { runProgram } from "../../runtime/run.js";
import { outcomes, read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();

const SIZES = `import sys
A = type("A", (), {})
object.__basicsize__, type.__basicsize__, type(sys).__dictoffset__, A.__weakrefoffset__, sys.getsizeof(A())
`;

// The figures are those of CPython 3.14 with and without the GIL.
test("objects have other sizes on a free-threaded build of the same version", async () => {
  const { program } = await read(oracle, SIZES);
  const sizesOn = (build) =>
    outcomes(runProgram(program, { python: { version: [3, 14, 7], wordSize: 8, ...build } })).at(-1);
  expect(sizesOn({})).toBe("(16, 936, 16, -32, 48)");
  expect(sizesOn({ freeThreaded: true })).toBe("(32, 960, 32, -16, 48)");
});
