import { presentProgram } from "../../generators/shrink/present.js";
import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { unlessAborted } from "../abort.js";
import type { Difference, Parting } from "../compare/comparison.js";
import { describeDifference, type Sides, sidesOf } from "../compare/describe.js";
import type { Judge } from "../judge/judge.js";
import type { Minimised } from "./minimise.js";

/** A shrunk case as a file for a bug report. The lines in `difference` are those of `source`. */
interface CaseFile {
  readonly source: string;
  readonly difference: Difference;
}

const HEADLINES: Readonly<Record<Parting, string>> = {
  value: "The two sides give different values.",
  exception: "The two sides differ in what they raise.",
  message: "The two sides word an exception differently.",
  output: "The two sides print different things.",
  exit: "One side ends the program early.",
  crash: "One side crashes.",
  timeout: "One side does not finish.",
  unsupported: "The runtime does not support this program.",
  invalid: "CPython rejects this program.",
};

/** Makes the case print its difference when it is run directly, and puts both outcomes in a comment above it. */
export async function writeUp(judge: Judge, minimised: Minimised, signal?: AbortSignal): Promise<CaseFile> {
  const { case: testCase, failure, shrinking } = minimised;
  const fileOf = (program: Program, difference: Difference) => headed(program, difference, sidesOf(judge));
  const program = presentProgram(testCase.program, failure);
  const presented = fileOf(program, failure.difference);
  if (shrinking === "flaky" || failure.verdict === "timeout") return presented;
  const replayed = await unlessAborted(signal, async () => {
    const parsed = await judge.parse(presented.source);
    return "program" in parsed ? judge.compare(parsed) : undefined;
  });
  if (signal?.aborted) return presented;
  const holds = replayed?.verdict === failure.verdict && replayed.difference.step === failure.difference.step;
  if (!holds) return fileOf(testCase.program, failure.difference);
  // A value that is now printed is described as printed, under the headline of the difference as it was found.
  const { source } = fileOf(program, { ...replayed.difference, parting: failure.difference.parting });
  return { source, difference: replayed.difference };
}

function headed(program: Program, difference: Difference, sides: Sides): CaseFile {
  // The outcomes start on line 3, where Python no longer takes a comment for a coding line.
  const header = [HEADLINES[difference.parting], "", ...describeDifference(difference, sides)];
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
