import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import { type CompareOptions, compareExecutions } from "../compare/compare.js";
import { type Comparison, type Failure, isUnjudged, type Variants } from "../compare/comparison.js";
import { AS_CPYTHON, type Change, firstChange, type Mark, marksOf } from "../compare/marks.js";
import type { CaseOptions } from "../judge/judge.js";
import { describeRuleUses } from "./rule-uses.js";
import type { Run, Sides } from "./sides.js";

/** One run of a case on every side, and what is to be made of it. */
export class Round {
  /** The runtime's variants of the first `length` steps. */
  #varied = { length: 0, variants: [] as Execution[] };
  #repeats: Execution[] | undefined;

  constructor(
    private readonly sides: Sides,
    readonly testCase: Case,
    readonly run: Run,
    private readonly options: CaseOptions,
  ) {}

  /** Compares the target with CPython, as if they had agreed before the step `from`. */
  compare(from = 0): Comparison {
    const { expected, actual, trace } = this.run;
    const agreed = expected.steps.slice(0, Math.min(from, actual.steps.length));
    const seen =
      from === 0 ? actual : { ...actual, steps: [...agreed, ...actual.steps.slice(agreed.length)] };
    const comparison = compareExecutions(this.testCase.program, expected, seen, this.#compareOptions());
    if (comparison.verdict === "agree") return comparison;
    const uses = trace[comparison.difference.step];
    return { ...comparison, actual, ...(uses && { rules: describeRuleUses(uses) }) };
  }

  marksOf(build: Execution): Mark[] {
    return marksOf(this.testCase.program, this.run.expected, build, this.#compareOptions());
  }

  /** How far the round can be judged: up to the first difference or, given a baseline, the first change. */
  verdict(before = this.run.before && this.marksOf(this.run.before)): RoundVerdict {
    return before ? this.#againstBaseline(before) : this.#againstCPython();
  }

  /** The verdict, once CPython has shown that it repeats its own answer. What it does not repeat is left out. */
  async confirmedVerdict(): Promise<RoundVerdict> {
    const verdict = this.verdict();
    const hasOtherResult = verdict.failure !== undefined && !verdict.failure.difference.halt;
    const restsOnCPython = hasOtherResult || verdict.change !== undefined;
    if (!restsOnCPython || this.options.recorded) return verdict;
    this.#repeats = [this.run.expected, ...(await this.sides.repeat(this.testCase))];
    return this.verdict();
  }

  #againstCPython(): RoundVerdict {
    const comparison = this.compare(this.options.from);
    const { verdict, difference } = comparison;
    const agreements = new Array<boolean>(difference?.step ?? this.run.expected.steps.length).fill(true);
    if (!difference) return { comparison, agreements };

    const failed = { comparison, agreements, failure: comparison };
    const isTargetsFault = !isUnjudged(verdict) && difference.halt?.side !== "oracle";
    return isTargetsFault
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
    const endsEarly = this.run.actual.steps.length < this.run.expected.steps.length;
    return { agreements, change, takeOut: change || endsEarly ? step : undefined };
  }

  #compareOptions(): CompareOptions {
    const variants = (step: number): Variants => {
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
