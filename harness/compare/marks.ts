import { createHash } from "node:crypto";
import { type Execution, type Halt, isRunaway } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import { type CompareOptions, fingerprintText, partings, STRICT } from "./compare.js";

/** What a build did at one step, in brief: nothing if as CPython, else a digest of it, or how it stopped. */
export type Mark = string;

export type Change = "regressed" | "fixed" | "changed";

export const AS_CPYTHON: Mark = "";
const DIGEST_LENGTH = 6;
const STOPPED = "!";

/** A mark for each step that CPython finished, as far as the build got. */
export function marksOf(
  program: Program,
  expected: Execution,
  actual: Execution,
  options: CompareOptions,
): Mark[] {
  const marks = partings(program, expected, actual, options).map((parting, step) => {
    const observation = actual.steps[step];
    if (!parting || !observation) return AS_CPYTHON;
    const text = fingerprintText(observation, options.strictness ?? STRICT);
    return createHash("sha1").update(text).digest("base64url").slice(0, DIGEST_LENGTH);
  });
  const { halt } = actual;
  const unreached = expected.steps.length - actual.steps.length;
  // A step that exits differs by itself, but a `Target` may simply give too few steps.
  if (!halt) return unreached > 0 && !marks.at(-1) ? [...marks, `${STOPPED}ended early`] : marks;
  const cpythonStopsFirst = unreached < 0 || (unreached === 0 && expected.halt !== undefined);
  if (cpythonStopsFirst) return marks;
  return [...marks, halt.kind === "invalid" ? "syntax" : STOPPED + mannerOf(halt)];
}

/** How a side stopped, without paths, messages or limits, which vary from one machine or build to the next. */
export function mannerOf({ kind, reason }: Pick<Halt, "kind" | "reason">): string {
  if (kind === "invalid" || kind === "unsupported") return kind;
  if (isRunaway({ kind, reason })) return "runaway";
  return /^threw (\w*Error\b)?/.exec(reason)?.[0].trim() ?? reason;
}

/** The first step at which two builds differ from each other. There, CPython decides which is better. */
export function firstChange(
  before: readonly Mark[],
  now: readonly Mark[],
): { step: number; change: Change } | undefined {
  const step = now.findIndex((mark, at) => mark !== before[at]);
  const [was, is] = [before[step], now[step]];
  if (is === undefined) return undefined;
  if (was === AS_CPYTHON || is.startsWith(STOPPED)) return { step, change: "regressed" };
  return { step, change: is === AS_CPYTHON ? "fixed" : "changed" };
}
