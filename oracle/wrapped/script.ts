import { createHash } from "node:crypto";
import { WATCH_BUILT_INS } from "./built-ins.js";
import { prelude } from "./prelude.js";
import { standIns } from "./stand-ins.js";
import type { WrappedCase, WrappedStep } from "./wrap.js";

/** After a step raises, its block starts again and skips what has run. Blocks keep that from being quadratic. */
const STEPS_PER_BLOCK = 50;

/** Past this, announcing every step could make a script too large for a small Python. */
const MOST_ANNOUNCED_STEPS = 500;

/** Cases as one script, which any Python that can print will run to its end. */
export interface Script {
  readonly text: string;
  /** Sets the script's records apart from what the cases print. */
  readonly marker: string;
  /** What the script prints as each case starts. */
  readonly caseRecord: string;
  /** For each case, the steps that the script announces together. Only in a long case are they more than one. */
  readonly spans: readonly (readonly Span[])[];
  readonly path: string | undefined;
}

export interface Span {
  /** The index of its first step in the case. */
  readonly first: number;
  readonly steps: readonly WrappedStep[];
}

export interface Place {
  readonly case: number;
  readonly step: number;
}

export interface ScriptStyle {
  /** The first steps of the blocks of a long case whose steps must be announced one by one. */
  readonly detailed?: ReadonlySet<number>;
  /** Ends the script after a case that changes the built-ins. */
  readonly watchesBuiltIns?: boolean;
}

export function scriptOf(cases: readonly WrappedCase[], style: ScriptStyle = {}): Script {
  const blocks = cases.map((wrapped) => blocksOf(wrapped, style.detailed));
  const [watcher, watch] = style.watchesBuiltIns ? [WATCH_BUILT_INS, "_descry_watch()\n"] : ["", ""];
  const body = cases
    .map(
      (_, index) =>
        `_descry_number = ${index}\n_descry_case(${index})\n${cases[index - 1]?.cleanup ?? ""}${printBlocks(blocks[index] ?? [])}`,
    )
    .join(watch);
  // A case cannot hold a digest of its own text, so it cannot print the marker.
  const marker = `<${createHash("sha1").update(body).digest("hex").slice(0, 12)}>`;
  const [{ preamble = [], path, cleanup } = {}] = cases;
  const isAlone = cases.length === 1;
  const isFile = cleanup === undefined;
  const opening = preamble.join("") + prelude(marker, isAlone, isFile) + (isFile ? standIns(body, path) : "");
  return {
    text: `${opening}${watcher}${body}_descry_end()\n`,
    marker,
    caseRecord: `${marker}case:`,
    spans: blocks.map((ofCase) => ofCase.flat()),
    path,
  };
}

/** The indexes of the case and the step that a line of the script belongs to. */
export function placeOfLine({ text }: Script, line: number): Place | undefined {
  const cases = text
    .split("\n", line)
    .join("\n")
    .split(/^_descry_case\(/m);
  const step = [...(cases.at(-1) ?? "").matchAll(/^ {2}if _descry_step\((\d+)\):$/gm)].at(-1)?.[1];
  return step === undefined ? undefined : { case: cases.length - 2, step: Number(step) };
}

function blocksOf({ steps }: WrappedCase, detailed: ReadonlySet<number> | undefined): Span[][] {
  const blocks: Span[][] = [];
  for (let first = 0; first < steps.length; first += STEPS_PER_BLOCK) {
    const block = steps.slice(first, first + STEPS_PER_BLOCK);
    const isDetailed = steps.length <= MOST_ANNOUNCED_STEPS || detailed?.has(first);
    blocks.push(
      isDetailed
        ? block.map((step, at) => ({ first: first + at, steps: [step] }))
        : [{ first, steps: block }],
    );
  }
  return blocks;
}

/** One `try` serves a whole block, since compilers spend far longer on a `try` than on an `if`. */
function printBlocks(blocks: readonly (readonly Span[])[]): string {
  let text = "";
  for (const spans of blocks) {
    text += "while True:\n try:\n";
    for (const { first, steps } of spans) {
      text += `  if _descry_step(${first}):\n`;
      for (const step of steps) text += `${step.text}\n`;
    }
    text += "  break\n except _descry_any as _descry_error:\n  _descry_raised(_descry_error)\n";
    text += " except:\n  _descry_stray()\n";
  }
  return text;
}
