// Fair comparison, cut down to what a few lines of plain Python can check. Where the two differ, this checks less.

import type { Strictness } from "../compare/comparison.js";
import { listsImplicitNames } from "../compare/guesses.js";
import { withGaps } from "../compare/reprs.js";
import type { Aspect } from "../compare/step.js";
import type { Answer } from "./answers.js";

/** `isLoose` says that more is left out than addresses and the wording of default reprs. */
export type ExpectedText = Shape & { readonly isLoose?: true };

type Shape =
  | { readonly kind: "exact"; readonly text: string }
  /** Each gap in it stands for any text on one line. */
  | { readonly kind: "pattern"; readonly text: string }
  /** The same characters, in any order. */
  | { readonly kind: "permutation"; readonly text: string }
  /** It holds each of these. */
  | { readonly kind: "parts"; readonly parts: readonly string[] }
  | { readonly kind: "anything" };

const SET_DISPLAY = /\{[^{}:]*, [^{}:]*\}/;
const QUOTED_NAME = /'\w+'/g;
const IMPLICIT_NAME = /^'(?:__\w+__|_abc_\w+)'$/;
const NUMBER_OR_TRUTH = /(?<!\w)-?(?:0x[\da-f]+|\d+(?:\.\d+)?(?:e[-+]?\d+)?|True|False)(?!\w)/gi;

/** A mark for a gap that none of the texts holds, nor can run into. */
export function gapFor(answers: readonly Answer[]): string {
  const all = JSON.stringify(answers.map(({ observation }) => observation));
  if (!/\.\.|\D\.\d/.test(all)) return "...";
  let gap = "(any)";
  for (let number = 2; all.includes(gap); number++) gap = `(any ${number})`;
  return gap;
}

export function expectedText(
  answer: Answer,
  aspect: Aspect,
  strictness: Strictness,
  gap: string,
): ExpectedText {
  const { observation, variants, lacksEvidence } = answer;
  const blanked: Aspect = (each) => withGaps(aspect(each), strictness, gap);
  const text = blanked(observation);
  const others = variants.flatMap((group) => {
    const texts = new Set(group.map(blanked));
    return texts.size > 1 ? [...texts] : [];
  });
  const samples = [...new Set([text, ...others])];

  if (lacksEvidence && !strictness.privateDetails && listsImplicitNames(text)) {
    return { ...holding(commonNames(samples).filter((name) => !IMPLICIT_NAME.test(name))), isLoose: true };
  }
  const mayBeReordered = samples.length > 1 || (lacksEvidence && SET_DISPLAY.test(text));
  if (!mayBeReordered) return { kind: text.includes(gap) ? "pattern" : "exact", text };
  return { ...commonShape(samples, gap), isLoose: true };
}

function commonShape(samples: readonly string[], gap: string): Shape {
  const [text = ""] = samples;
  if (!text.includes(gap) && isConstant(samples.map((sample) => [...sample].sort().join("")))) {
    return { kind: "permutation", text };
  }

  const lined = samples.map((sample) => sample.split("\n"));
  const [lines = []] = lined;
  if (!isConstant(lined.map(({ length }) => length))) return holding(commonNames(samples));
  const pattern = lines
    .map((_, at) =>
      commonLine(
        lined.map((each) => each[at] ?? ""),
        gap,
      ),
    )
    .join("\n");
  return pattern.replace(/\n$/, "") === gap
    ? holding(commonNames(samples))
    : { kind: "pattern", text: pattern };
}

/** A line whose numbers alone vary keeps the rest. Other words may stand in the same place by chance. */
function commonLine(lines: readonly string[], gap: string): string {
  const [first = ""] = lines;
  if (SET_DISPLAY.test(first) || !isConstant(lines.map((line) => line.replace(NUMBER_OR_TRUTH, "0"))))
    return gap;
  const numbers = lines.map((line) => line.match(NUMBER_OR_TRUTH) ?? []);
  let index = -1;
  return first.replace(NUMBER_OR_TRUTH, (number) => {
    index++;
    return isConstant(numbers.map((each) => each[index])) ? number : gap;
  });
}

function commonNames([first = "", ...others]: readonly string[]): string[] {
  return [...new Set(first.match(QUOTED_NAME))].filter((name) => others.every((text) => text.includes(name)));
}

function holding(parts: readonly string[]): Shape {
  return parts.length > 0 ? { kind: "parts", parts } : { kind: "anything" };
}

function isConstant(items: readonly unknown[]): boolean {
  return new Set(items).size <= 1;
}
