import { execa } from "execa";
import { expect, test } from "vitest";
import { presentProgram } from "../../../generators/shrink/present.js";
import { printProgram } from "../../../program/print.js";
import type { Program } from "../../../program/syntax.js";
import { rewrite } from "../../../program/walk.js";
import { PYTHON, suiteOracle } from "../../oracle/support.js";
import { failing, ignoring, lines, REVERSED_BASES } from "./support.js";

const oracle = await suiteOracle();

async function outputOf(program: Program): Promise<string> {
  return (await execa(PYTHON, ["-"], { input: printProgram(program), reject: false })).stdout;
}

const twoBases = (left: string, right: string) => [
  `class A: x = ${left}`,
  `class B: x = ${right}`,
  "class C(A, B): pass",
];

test.each([
  ["a value", lines(...twoBases("1", "2"), "C.x", "C.later"), REVERSED_BASES, "print(C.x)\n"],
  ["values that print alike", lines(...twoBases("1", "'1'"), "C.x"), REVERSED_BASES, "print(repr(C.x))\n"],
  [
    "a step that prints already",
    lines(...twoBases("1", "2"), "print(C.x)"),
    REVERSED_BASES,
    "pass\nprint(C.x)\n",
  ],
  [
    "a step after one that raises",
    lines(...twoBases("1", "2"), "del C.x", "C.x"),
    REVERSED_BASES,
    lines("try:", "    del C.x", "except AttributeError:", "    pass", "print(C.x)"),
  ],
  [
    "a statement that raises on one side",
    lines("class A: __slots__ = ()", "A().x = 1"),
    ignoring("__slots__"),
    lines("A().x = 1", 'print("done")'),
  ],
])("a script shows the difference in %s", async (_, source, fault, ending) => {
  const { program, failure } = await failing(oracle, source, fault);
  const script = presentProgram(program, failure);
  expect(printProgram(script).slice(-ending.length)).toBe(ending);
  expect(await outputOf(script)).not.toBe(await outputOf(rewrite(script, fault)));
});
