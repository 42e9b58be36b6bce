import { readFileSync } from "node:fs";
import { shrinkProgram } from "../../../generators/shrink/shrink.js";
import { compareExecutions } from "../../../harness/compare/compare.js";
import type { Failure } from "../../../harness/compare/comparison.js";
import type { Oracle } from "../../../oracle/oracle.js";
import { printProgram, toCase } from "../../../program/print.js";
import type { Program } from "../../../program/syntax.js";
import { type Rewriter, rewrite } from "../../../program/walk.js";
import { read } from "../../oracle/support.js";

/** A faulty Python is CPython running a slightly different program. */
type Fault = Rewriter;

/** The hook is there, but Python never finds it. */
export function ignoring(hook: string): Fault {
  return {
    statement: (node) =>
      node.kind === "function" && node.name === hook ? { ...node, name: "ignored" } : node,
    expression(node) {
      if (node.kind === "str" && node.value === hook) return { ...node, value: "ignored" };
      return node.kind === "name" && node.name === hook ? { ...node, name: "ignored" } : node;
    },
  };
}

export const REVERSED_BASES: Fault = {
  statement: (node) => (node.kind === "class" ? { ...node, bases: node.bases.toReversed() } : node),
};

function runner(oracle: Oracle, ...faults: Fault[]) {
  return async (program: Program): Promise<Failure | undefined> => {
    const sound = toCase(program, "generated");
    const faulty = toCase(faults.reduce(rewrite, program), "generated");
    const [expected, actual] = await Promise.all([oracle.run(sound), oracle.run(faulty)]);
    const comparison = compareExecutions(sound.program, expected, actual);
    return comparison.verdict === "agree" ? undefined : comparison;
  };
}

/** A failing program, and the options with which to shrink it. */
export async function failing(oracle: Oracle, source: string, ...faults: Fault[]) {
  const { program } = await read(oracle, source);
  const run = runner(oracle, ...faults);
  const failure = await run(program);
  if (!failure) throw new Error(`The fault does not show in:\n${source}`);
  return { program, failure, run };
}

export async function shrunkText(oracle: Oracle, source: string, ...faults: Fault[]): Promise<string> {
  const { program, ...options } = await failing(oracle, source, ...faults);
  return printProgram((await shrinkProgram(program, options)).program);
}

export function foreignFile(name: string): string {
  return readFileSync(new URL(`../../faults/foreign/${name}.py`, import.meta.url), "utf8");
}

export const lines = (...all: string[]): string => `${all.join("\n")}\n`;
