import type { Execution } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import type { Comparison, Difference, LeftOut, Parting, Strictness, Variants } from "./comparison.js";
import { signatureOf } from "./signature.js";
import { isIdentical, judgeStep, type StepJudgement } from "./step.js";

export { fingerprintText } from "./fingerprint.js";

export const STRICT: Strictness = { messages: true, privateDetails: true };

export interface CompareOptions {
  /** By default everything is compared. */
  readonly strictness?: Strictness;
  /** Show what varies, and so is left out. A function is asked only about a step whose text differs. */
  readonly variants?: Variants | ((step: number) => Variants | undefined);
}

const SAME: StepJudgement = { leftOut: [] };

/** Compares what a target did with what CPython did. Only the first step at which they part counts. */
export function compareExecutions(
  program: Program,
  expected: Execution,
  actual: Execution,
  options: CompareOptions = {},
): Comparison {
  const steps = new StepComparer(program, expected, actual, options);
  const leftOut: LeftOut[] = [];
  const lineOf = (step: number) => program.steps[step]?.line ?? program.steps.at(-1)?.line ?? 1;
  const evidence = () => ({
    expected,
    actual,
    ...(steps.variants && { variants: steps.variants }),
    ...(leftOut.length > 0 && { leftOut }),
  });
  const fail = (step: number, parting: Parting, halt?: Difference["halt"]): Comparison => {
    const unsigned = {
      step,
      line: halt?.line ?? lineOf(step),
      parting,
      blame: "target" as const,
      expected: expected.steps[step],
      actual: actual.steps[step],
      halt,
      ...(actual.stderr && step === actual.steps.length - 1 && { stderr: actual.stderr }),
    };
    const difference = { ...unsigned, signature: signatureOf(program, unsigned) };
    return { verdict: parting === "syntax" ? "differ" : (halt?.kind ?? "differ"), ...evidence(), difference };
  };

  const { count } = steps;
  for (let step = 0; step < count; step++) {
    const judgement = steps.judge(step);
    if (judgement.parting) return fail(step, judgement.parting);
    for (const what of judgement.leftOut)
      leftOut.push({ step, line: expected.steps[step]?.line ?? lineOf(step), what });
  }

  // A step that is too large for both sides shows nothing about either.
  const isBeyondBoth =
    expected.halt?.reason === "ran out of memory" &&
    actual.halt?.kind === "unsupported" &&
    actual.steps.length === count;
  if (expected.halt && expected.steps.length === count && !isBeyondBoth) {
    return fail(count, expected.halt.kind, { ...expected.halt, side: "oracle" });
  }
  if (actual.halt && actual.steps.length === count) {
    // CPython has accepted the case, so a target that does not is wrong.
    const parting = actual.halt.kind === "invalid" ? "syntax" : actual.halt.kind;
    return fail(count, parting, { ...actual.halt, side: "target" });
  }
  if (expected.steps.length !== actual.steps.length) return fail(count, "exit");
  return { verdict: "agree", ...evidence() };
}

/** How the sides differ, if they do, in each step that both finished. */
export function partings(
  program: Program,
  expected: Execution,
  actual: Execution,
  options: CompareOptions = {},
): (Parting | undefined)[] {
  const steps = new StepComparer(program, expected, actual, options);
  return Array.from({ length: steps.count }, (_, step) => steps.judge(step).parting);
}

/** How the sides differ, if they do, in one step that both finished. */
export function partingAt(
  step: number,
  program: Program,
  expected: Execution,
  actual: Execution,
  options: CompareOptions,
): Parting | undefined {
  return new StepComparer(program, expected, actual, options).judge(step).parting;
}

/** The comparison, if they agree without the help of variants. That takes no program. */
export function agreement(
  expected: Execution,
  actual: Execution,
  strictness = STRICT,
): Comparison | undefined {
  const comparison = compareExecutions({ steps: [] }, expected, actual, { strictness, variants: [] });
  return comparison.verdict === "agree" ? comparison : undefined;
}

class StepComparer {
  /** How many steps both sides finished. */
  readonly count: number;
  /** Set once a step has needed them. */
  variants: Variants | undefined;

  constructor(
    private readonly program: Program,
    private readonly expected: Execution,
    private readonly actual: Execution,
    private readonly options: CompareOptions,
  ) {
    this.count = Math.min(expected.steps.length, actual.steps.length);
  }

  judge(step: number): StepJudgement {
    const [ours, theirs] = [this.expected.steps[step], this.actual.steps[step]];
    if (!ours || !theirs || isIdentical(ours, theirs)) return SAME;
    const { strictness = STRICT, variants: given } = this.options;
    const variants = () => {
      this.variants = typeof given === "function" ? given(step) : given;
      return this.variants;
    };
    return judgeStep({ step, program: this.program, strictness, variants }, ours, theirs);
  }
}
