import type { Difference } from "../compare/comparison.js";
import { describeDifference, type SideNames, visible } from "../compare/describe.js";
import type { Diagnosis } from "../explain/diagnosis.js";
import { colour, indent, linesOf } from "./output.js";

/** Both outcomes and the diagnosis, then what a side that stopped left behind, which can be long. */
export function differenceLines(difference: Difference, sides: SideNames, diagnosis?: Diagnosis): string[] {
  const section = (title: string, text: string | undefined): string[] =>
    text?.trim() ? [title, ...indent(linesOf(text).map(colour.dim))] : [];
  return [
    ...describeDifference(difference, sides),
    ...(diagnosis ? diagnosisLines(diagnosis) : []),
    ...section("The end of its standard error:", difference.halt?.stderr ?? difference.stderr),
    // Once a step has run, the wrapper is in the clear, and it is long.
    ...section("The script that it ran:", difference.step === 0 ? difference.halt?.script : undefined),
  ];
}

/** The rule that was broken, and where it is stated. */
export function whyLines({ explanation }: Pick<Diagnosis, "explanation">): string[] {
  return explanation.map((line, index) => `${index === 0 ? "Why:" : "    "} ${visible(line)}`);
}

/** The title and the "Why" of a difference that is not part of a campaign. */
export function diagnosisLines(diagnosis: Diagnosis): string[] {
  return [colour.bold(`${visible(diagnosis.title)}.`), ...whyLines(diagnosis)];
}
