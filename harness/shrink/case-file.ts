import { presentProgram } from "../../generators/shrink/present.js";
import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { unlessAborted } from "../abort.js";
import type { Difference, Parting } from "../compare/comparison.js";
import { describeDifference, type Sides, sidesOf } from "../compare/describe.js";
import type { Judge } from "../judge/judge.js";
import { type FailingCase, type Minimised, type MinimiseOptions, minimise, unshrunk } from "./minimise.js";

/** A shrunk case as a file for a bug report. The lines in `difference` are those of `source`. */
export interface CaseFile {
  readonly source: string;
  readonly difference: Difference;
}

export interface WrittenUp {
  readonly example: Minimised;
  readonly file: CaseFile;
}

const HEADLINES: Readonly<Record<Parting, string>> = {
  value: "The two sides give different values.",
  exception: "The two sides differ in what they raise.",
  message: "The two sides word an exception differently.",
  output: "The two sides print different things.",
  exit: "The two sides end the program differently.",
  syntax: "One side rejects the syntax.",
  crash: "One side crashes.",
  timeout: "One side does not finish.",
  unsupported: "The runtime does not support this program.",
  invalid: "CPython rejects this program.",
};

/**
 * Confirms a shrunk case alone, and makes a file of it. If it holds only among other cases, the original is shrunk
 * again, alone throughout. If even that does not fail alone, the example is `flaky`.
 */
export async function writeUp(
  judge: Judge,
  original: FailingCase,
  shrunk: Minimised,
  options: MinimiseOptions = {},
): Promise<WrittenUp> {
  if (shrunk.shrinking === "flaky") return unconfirmed(judge, shrunk);
  const file = await unlessAborted(
    options.signal,
    async () => (await confirm(judge, shrunk, options)) ?? "refuted",
  );
  if (file === undefined) return unconfirmed(judge, { ...shrunk, shrinking: "partial" });
  if (file !== "refuted") return { example: shrunk, file };
  if (shrunk.runs === 0) return unconfirmed(judge, unshrunk(original, "flaky"));
  const alone = { ...options, alone: true };
  // A hang that has become merely slow would do so again.
  const giveUp = options.alone || original.failure.verdict === "timeout";
  return writeUp(
    judge,
    original,
    giveUp ? unshrunk(original, "partial") : await minimise(judge, original, alone),
    alone,
  );
}

export function unconfirmed(judge: Judge, example: Minimised): WrittenUp {
  const { case: testCase, failure } = example;
  return {
    example,
    file: headed(presentProgram(testCase.program, failure), failure.difference, sidesOf(judge)),
  };
}

/** Whether this is the text that descry writes for the program, with nothing edited but comments at its top. */
export function isCaseFile(source: string, program: Program): boolean {
  const isHeaded = Object.values(HEADLINES).some((headline) => source.startsWith(`# ${headline}\n`));
  return isHeaded && source.replace(/^(#.*\n)+/, "") === toCase(program, "file").source;
}

/** Prefers the form that shows its difference when it is run directly. Both outcomes go in a comment above it. */
async function confirm(
  judge: Judge,
  minimised: Minimised,
  { failOn }: MinimiseOptions,
): Promise<CaseFile | undefined> {
  const { case: testCase, failure } = minimised;
  const { origin, path } = testCase;
  for (const program of [presentProgram(testCase.program, failure), testCase.program]) {
    const options = { failOn, alone: true, seconds: judge.options.timeout };
    const { verdict, difference } = await judge.compare({ ...toCase(program, origin), path }, options);
    if (verdict !== failure.verdict || difference.step !== failure.difference.step) continue;
    // A value that is now printed is described as printed, under the headline of the difference as it was found.
    return headed(program, difference, sidesOf(judge), failure.difference.parting);
  }
  return undefined;
}

function headed(
  program: Program,
  difference: Difference,
  sides: Sides,
  parting = difference.parting,
): CaseFile {
  // The outcomes start on line 3, where Python no longer takes a comment for a coding line.
  const header = [HEADLINES[parting], "", ...describeDifference(difference, sides)];
  const comment = header.map((line) => `# ${line}`.trimEnd()).join("\n");
  const printed = toCase(program, "file");
  const line = header.length + (printed.program.steps[difference.step]?.line ?? 1);
  const { expected, actual, halt } = difference;
  return {
    source: `${comment}\n${printed.source}`,
    difference: {
      ...difference,
      line,
      expected: expected && { ...expected, line },
      actual: actual && { ...actual, line },
      halt: halt && { ...halt, line },
    },
  };
}
