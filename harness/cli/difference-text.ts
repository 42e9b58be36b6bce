import type { Difference } from "../compare/comparison.js";
import { describeDifference, type SideNames } from "../compare/describe.js";
import { colour, indent, linesOf } from "./output.js";

/** Both outcomes, then what a side that stopped left behind. */
export function differenceLines(difference: Difference, sides: SideNames): string[] {
  const section = (title: string, text: string | undefined): string[] =>
    text?.trim() ? [title, ...indent(linesOf(text).map(colour.dim))] : [];
  return [
    ...describeDifference(difference, sides),
    ...section("The end of its standard error:", difference.halt?.stderr ?? difference.stderr),
    ...section("The script that it ran:", difference.halt?.script),
  ];
}
