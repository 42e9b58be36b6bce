import { presentProgram } from "../../generators/shrink/present.js";
import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { unlessAborted } from "../abort.js";
import type { Comparison, Difference } from "../compare/comparison.js";
import { sidesOf } from "../compare/describe.js";
import type { CaseOptions, Judge } from "../judge/judge.js";
import { type CaseFile, caseFileOf } from "./case-file.js";
import { type FailingCase, type Minimised, type MinimiseOptions, minimise, unshrunk } from "./minimise.js";
import { ranAway } from "./runaways.js";

export interface WrittenUp {
  readonly example: Minimised;
  readonly file: CaseFile;
}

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
  // Shrinking a hang again would only end at another case that is merely slow.
  const givesUp = options.alone || ranAway(original.failure);
  const again = givesUp ? unshrunk(original, "partial") : await minimise(judge, original, alone);
  return writeUp(judge, original, again, alone);
}

/** For a case that cannot be shrunk, since earlier steps differ too. It is `flaky` unless its own step fails alone. */
export async function writeUpAsItIs(
  judge: Judge,
  example: Minimised,
  { signal }: MinimiseOptions,
): Promise<WrittenUp> {
  const { step } = example.failure.difference;
  const holds = await unlessAborted(signal, async () => {
    const again = await judge.screen({ testCase: example.case, alone: true, from: step });
    return again?.difference.step === step;
  });
  return unconfirmed(judge, holds === false ? { ...example, shrinking: "flaky" } : example);
}

export function unconfirmed(judge: Judge, example: Minimised): WrittenUp {
  return { example, file: fileOf(judge, example, presented(example), example.failure.difference) };
}

/**
 * Confirms several cases in two new processes, once in each order, so that no case comes after the same neighbour
 * both times. Gives nothing for one that does not do the same in both.
 */
export async function confirmTogether(
  judge: Judge,
  examples: readonly Minimised[],
  { failOn }: Pick<CaseOptions, "failOn">,
): Promise<(WrittenUp | undefined)[]> {
  const cases = examples.map((example) => toCase(presented(example), "generated"));
  const [forwards, backwards] = await Promise.all([
    judge.compareTogether(cases, { failOn }),
    judge.compareTogether(cases.toReversed(), { failOn }),
  ]);
  return examples.map((example, at) => {
    const [one, other] = [forwards[at], backwards.at(-1 - at)].map(
      (it) => it && differenceIfHeld(example, it),
    );
    const isSteady = one !== undefined && one.signature === other?.signature;
    return isSteady ? { example, file: fileOf(judge, example, presented(example), one) } : undefined;
  });
}

/** Prefers the form that shows its difference when it is run directly. */
async function confirm(
  judge: Judge,
  example: Minimised,
  { failOn }: MinimiseOptions,
): Promise<CaseFile | undefined> {
  const { origin, path } = example.case;
  const { blame } = example.failure.difference;
  const options = { failOn, blame, alone: true, seconds: judge.options.timeout };
  for (const program of [presented(example), example.case.program]) {
    const difference = differenceIfHeld(
      example,
      await judge.compare({ ...toCase(program, origin), path }, options),
    );
    if (difference) return fileOf(judge, example, program, difference);
  }
  return undefined;
}

function presented({ case: { program }, failure }: FailingCase): Program {
  return presentProgram(program, failure);
}

function differenceIfHeld(
  { failure }: FailingCase,
  { verdict, difference }: Comparison,
): Difference | undefined {
  const { step, blame } = failure.difference;
  return verdict === failure.verdict && difference.step === step && difference.blame === blame
    ? difference
    : undefined;
}

/** A value that is now printed is described as printed, under the headline of the difference as it was found. */
function fileOf(judge: Judge, { failure }: FailingCase, program: Program, difference: Difference): CaseFile {
  return caseFileOf(program, difference, sidesOf(judge), failure.difference.parting);
}
