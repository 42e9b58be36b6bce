import type { Halt, Observation, RaisedError } from "../../program/observation.js";
import { formatBuild } from "../../program/version.js";
import type { Judge } from "../judge/judge.js";
import type { Difference } from "./comparison.js";

/** What to call the two sides. */
export interface SideNames {
  readonly oracle: string;
  readonly target: string;
}

/** The most characters of one text that a description shows. JSON output holds all of it. */
const MOST_SHOWN = 400;
const FEWEST_REPEATS_COUNTED = 8;

/** The two sides as JSON output names them. */
export interface Header {
  readonly oracle: string;
  readonly target: { readonly name: string; readonly version: string };
}

export function headerOf({ python, target: { name, version } }: Pick<Judge, "python" | "target">): Header {
  return { oracle: formatBuild(python), target: { name, version } };
}

export function sidesIn({ oracle, target }: Header): SideNames {
  return { oracle: `CPython ${oracle}`, target: `${target.name} ${target.version}`.trim() };
}

export function sidesOf(judge: Pick<Judge, "python" | "target">): SideNames {
  return sidesIn(headerOf(judge));
}

export const CONTRADICTION = "CPython contradicts itself";
export const CONTRADICTION_NOTE = "With specialisation off, CPython does as the target does.";

/** One line for each side, on what it made of the differing step, and a third if CPython is to blame. */
export function describeDifference(difference: Difference, sides: SideNames): string[] {
  const { expected, actual, halt, blame } = difference;
  const width = Math.max(sides.oracle.length, sides.target.length) + 1;
  const unobserved = isAtEnd(difference) ? "ends normally" : "did not finish the step";
  const line = (
    side: keyof SideNames,
    own: Observation | undefined,
    other: Observation | undefined,
  ): string => {
    const finished = own ? describeObservation(own, other) : unobserved;
    const outcome = halt?.side === side ? describeHalt(halt) : finished;
    return `${visible(`${sides[side]}:`).padEnd(width)} ${outcome}`;
  };
  const outcomes = [line("oracle", expected, actual), line("target", actual, expected)];
  return blame === "oracle" ? [...outcomes, CONTRADICTION_NOTE] : outcomes;
}

/** The target halted once every step was over. */
function isAtEnd({ signature, halt }: Difference): boolean {
  return halt?.side === "target" && signature.startsWith("end:");
}

/** One line. A long text is cut so as to keep the place where it parts from `other`. */
export function describeObservation(observation: Observation, other?: Observation): string {
  const { output, error } = observation;
  const value = notableValue(observation);
  const parts = [];
  if (output) parts.push(`prints ${excerpt(condensed(output), other && condensed(other.output))}`);
  if (value !== undefined) parts.push(`gives ${excerpt(value, other?.value)}`);
  if (error?.exitStatus !== undefined) parts.push(describeExit(error, other?.error));
  else if (error)
    parts.push(`raises ${excerpt(describeError(error), other?.error && describeError(other.error))}`);
  return parts.join(", then ") || "raises nothing";
}

/** Counts the repeats of a line. Two long loops may differ in nothing else, which no excerpt would show. */
function condensed(output: string): string {
  const lines = output.match(/[^\n]*\n|[^\n]+/g) ?? [];
  return withRepeatsCounted(lines).join("").replace(/\n$/, "");
}

export function withRepeatsCounted(lines: readonly string[]): string[] {
  let start = 0;
  return lines.flatMap((line, at) => {
    if (line === lines[at + 1]) return [];
    const count = at + 1 - start;
    start = at + 1;
    return count < FEWEST_REPEATS_COUNTED ? new Array<string>(count).fill(line) : `[${count} times: ${line}]`;
  });
}

function describeExit(error: RaisedError, other: RaisedError | undefined): string {
  const status = `exits with status ${error.exitStatus}`;
  const isPlain = error.type === "SystemExit" && /^(?:\d*|True|False|None)$/.test(error.message);
  const isAllThatDiffers = isPlain && error.exitStatus !== other?.exitStatus;
  return isAllThatDiffers
    ? status
    : `${status} (${excerpt(describeError(error), other && describeError(other))})`;
}

/** As at the prompt, a `None` that follows printed text is not worth a mention. */
export function notableValue({ output, value }: Observation): string | undefined {
  return output && value === "None" ? undefined : value;
}

export function describeError({ type, message, cause, notes = [] }: RaisedError): string {
  const details = [
    ...(cause ? [`from ${describeError(cause)}`] : []),
    ...notes.map((note) => `note: ${note}`),
  ];
  return (message ? `${type}: ${message}` : type) + details.map((detail) => ` (${detail})`).join("");
}

export function describeHalt({ kind, reason, side }: Halt & { readonly side?: keyof SideNames }): string {
  return `${kind === "invalid" && side === "target" ? "rejects the syntax" : kind}: ${excerpt(reason)}`;
}

/** Escapes control characters, so that text from a case can neither leave its line nor drive a terminal. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function excerpt(text: string, other = ""): string {
  if (text.length <= MOST_SHOWN) return visible(text);
  let common = 0;
  while (common < text.length && text[common] === other[common]) common++;
  const start = Math.max(0, Math.min(common - MOST_SHOWN / 4, text.length - MOST_SHOWN));
  const end = start + MOST_SHOWN;
  return (start > 0 ? "…" : "") + visible(text.slice(start, end)) + (end < text.length ? "…" : "");
}
