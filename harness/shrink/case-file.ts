import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import type { Difference, Parting } from "../compare/comparison.js";
import { describeDifference, type SideNames } from "../compare/describe.js";

/** A shrunk case as a file for a bug report. The lines in `difference` are those of `source`. */
export interface CaseFile {
  readonly source: string;
  readonly difference: Difference;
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

/** The program under a comment that gives both outcomes. `parting` chooses the headline. */
export function caseFileOf(
  program: Program,
  difference: Difference,
  sides: SideNames,
  parting: Parting,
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

/** A case file without the comment at its top. */
export function codeOf(source: string): string {
  return source.replace(/^(#.*\n)+/, "");
}

/** Whether this is the text that descry writes for the program, with nothing edited but comments at its top. */
export function isCaseFile(source: string, program: Program): boolean {
  const isHeaded = Object.values(HEADLINES).some((headline) => source.startsWith(`# ${headline}\n`));
  return isHeaded && codeOf(source) === toCase(program, "file").source;
}

/** Whether the comment at the top says that the sides differ only in an exception's message. */
export function isAboutWording(source: string): boolean {
  return source.startsWith(`# ${HEADLINES.message}\n`);
}
