import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import { type CompareOptions, compareExecutions } from "../compare/compare.js";
import { type Comparison, type Failure, isTargetsFault, type Variants } from "../compare/comparison.js";
import { AS_CPYTHON, type Change, firstChange, type Mark, marksOf } from "../compare/marks.js";
import type { CaseOptions } from "../judge/judge.js";
import { controlled, corrected, isInDoubt, sidesWith, specialises } from "./blame.js";
import { describeRuleUses } from "./rule-uses.js";
import type { Run, Sides } from "./sides.js";

/** One run of a case on every side, and what is to be made of it. */
export class Round {
  /** The runtime's variants of the first `length` steps. */
  #varied = { length: 0, variants: [] as Execution[] };
  #repeats: Execution[] | undefined;
  #unspecialised: Execution | undefined;
  #expected: Execution;
  /** The differences that are blamed on the oracle. The verdict passes over them. */
  readonly contradictions: Failure[] = [];

  constructor(
    private readonly sides: Sides,
    readonly testCase: Case,
    readonly run: Run,
    private readonly options: CaseOptions,
  ) {
    this.#expected = run.expected;
    this.#unspecialised = sides.identity.testsCPython ? run.actual : run.unspecialised;
  }

  /** CPython's answers, with the unspecialised one wherever that has settled a difference. */
  get expected(): Execution {
    return this.#expected;
  }

  /** What unspecialised CPython did, if it has settled anything. */
  get unspecialised(): Execution | undefined {
    return this.#expected === this.run.expected ? undefined : this.#unspecialised;
  }

  /** Compares the target with CPython, as if they had agreed before the step `from`. */
  compare(from = 0): Comparison {
    const { actual, trace } = this.run;
    const { expected } = this;
    const agreed = expected.steps.slice(0, Math.min(from, actual.steps.length));
    const seen =
      from === 0 ? actual : { ...actual, steps: [...agreed, ...actual.steps.slice(agreed.length)] };
    const comparison = compareExecutions(this.testCase.program, expected, seen, this.#compareOptions());
    if (comparison.verdict === "agree") return comparison;
    const uses = trace[comparison.difference.step];
    return { ...comparison, actual, ...(uses && { rules: describeRuleUses(uses) }) };
  }

  marksOf(build: Execution): Mark[] {
    return marksOf(this.testCase.program, this.expected, build, this.#compareOptions());
  }

  /**
   * How far the round can be judged: up to the first difference that is not CPython's own fault or, given a
   * baseline or its `record`, the first change.
   */
  async verdict(record?: readonly Mark[]): Promise<RoundVerdict> {
    for (;;) {
      const verdict = this.#verdictSoFar(record);
      if (!(await this.#overrule(verdict))) return verdict;
    }
  }

  /** The verdict, once CPython has shown that it repeats its own answer. What it does not repeat is left out. */
  async confirmedVerdict(): Promise<RoundVerdict> {
    const verdict = this.#verdictSoFar();
    const hasOtherResult = verdict.failure !== undefined && !verdict.failure.difference.halt;
    const restsOnCPython = hasOtherResult || verdict.change !== undefined;
    if (restsOnCPython && !this.options.recorded)
      this.#repeats = [this.run.expected, ...(await this.sides.repeat(this.testCase))];
    return this.verdict();
  }

  #verdictSoFar(record?: readonly Mark[]): RoundVerdict {
    const before = record ?? (this.run.before && this.marksOf(this.run.before));
    return before ? this.#againstBaseline(before) : this.#againstCPython();
  }

  /** Corrects CPython's answer at the step of the verdict, if unspecialised CPython sides with either build there. */
  async #overrule({ failure, change, takeOut }: RoundVerdict): Promise<boolean> {
    const { actual, before } = this.run;
    const step = failure?.difference.step ?? (change && takeOut);
    if (step === undefined || !(step in actual.steps)) return false;
    this.#unspecialised ??= await this.#askUnspecialised(step);
    if (!this.#unspecialised) return false;

    const answers = { expected: this.#expected, unspecialised: this.#unspecialised };
    const isUpheld = (build: Execution | undefined) =>
      build !== undefined && sidesWith(build, answers, step, this.testCase.program, this.#compareOptions());
    const isTargetUpheld = isUpheld(actual);
    if (!isTargetUpheld && !isUpheld(before)) return false;
    // Beside another build, only regressions are reported.
    if (isTargetUpheld && failure && !before)
      this.contradictions.push({ ...failure, difference: { ...failure.difference, blame: "oracle" } });
    this.#expected = corrected(this.#expected, this.#unspecialised, step);
    return true;
  }

  /** A recording may be of another version, so the CPython at hand cannot speak for it. */
  async #askUnspecialised(step: number): Promise<Execution | undefined> {
    const { sides, testCase, run, options } = this;
    if (options.recorded || !isInDoubt(run, step) || !specialises(sides.identity.python)) return undefined;
    const [unspecialised, control] = await sides.runUnspecialised(testCase, options);
    if (!control) return unspecialised;
    return controlled(
      { expected: run.expected, unspecialised, control },
      testCase.program,
      this.#compareOptions(),
    );
  }

  #againstCPython(): RoundVerdict {
    const comparison = this.compare(this.options.from);
    const { difference } = comparison;
    const agreements = new Array<boolean>(difference?.step ?? this.expected.steps.length).fill(true);
    if (!difference) return { comparison, agreements };

    const failed = { comparison, agreements, failure: comparison };
    return isTargetsFault(comparison)
      ? { ...failed, agreements: [...agreements, false], takeOut: difference.step }
      : failed;
  }

  #againstBaseline(before: readonly Mark[]): RoundVerdict {
    const now = this.marksOf(this.run.actual);
    const { step = now.length - 1, change } = firstChange(before, now) ?? {};
    const agreements = now.slice(0, step + 1).map((mark) => mark === AS_CPYTHON);
    if (change === "regressed") {
      const comparison = this.compare(step);
      const failure = comparison.difference ? comparison : undefined;
      return { agreements, change, takeOut: step, comparison, failure };
    }
    // An old crash or exit hides the steps behind it, just as a change does.
    const endsEarly = this.run.actual.steps.length < this.expected.steps.length;
    return { agreements, change, takeOut: change || endsEarly ? step : undefined };
  }

  #compareOptions(): CompareOptions {
    const variants = (step: number): Variants | undefined => {
      if (this.options.skipsVariants) return undefined;
      if (step >= Math.max(this.run.settledSteps, this.#varied.length)) this.#vary(step);
      return this.#repeats ? [this.#varied.variants, this.#repeats] : [this.#varied.variants];
    };
    return { strictness: this.sides.identity.strictness, variants };
  }

  /** Most rounds end at the first step that is asked about, so the steps after it are varied only if need be. */
  #vary(step: number): void {
    const { steps } = this.testCase.program;
    const length = this.#varied.length === 0 ? step + 1 : steps.length;
    const start = { ...this.testCase, program: { steps: steps.slice(0, length) } };
    this.#varied = { length, variants: this.sides.runtime.variants(start, this.options.recorded?.python) };
  }
}

export interface RoundVerdict {
  /** For each step that was judged, whether the target did as CPython did. */
  readonly agreements: readonly boolean[];
  /** The step to take out, so that those after it can be judged. */
  readonly takeOut?: number | undefined;
  readonly failure?: Failure | undefined;
  readonly change?: Change | undefined;
  /** Against a baseline, only a regression has one. */
  readonly comparison?: Comparison | undefined;
}
