import type { Oracle } from "../../oracle/oracle.js";
import type { Case } from "../../program/case.js";
import { type Conditions, type Costs, type Driver, NO_COSTS, runOne } from "../../program/driver.js";
import type { Execution, Observation } from "../../program/observation.js";
import type { Form } from "../../program/target.js";
import type { CaseOptions, JudgeIdentity } from "../judge/judge.js";
import type { RuntimeDriver, Traced } from "./runtime-driver.js";

/** Twice the work of any generated case that is not hot. It bounds the runtime where that only models another target. */
export const MODEL_STEPS = 100_000;

/** A person's file may read the clock or toss a coin, so it is repeated more often than a generated case. */
const REPEATS = { generated: [1], file: [1, 2, 3, 4, 5] };

/** Unspecialised CPython is slower, and is given so many times a deadline that was set for the other sides. */
const UNSPECIALISED_SLACK = 5;

export type Build = "target" | "baseline";

/** What each side did with one case. */
export interface Run extends Pick<Traced, "trace" | "settledSteps"> {
  readonly expected: Execution;
  readonly actual: Execution;
  /** What the baseline did, if regressions are being looked for. */
  readonly before?: Execution | undefined;
  /** What the runtime did, whatever the target. */
  readonly modelled: readonly Observation[];
  /** What unspecialised CPython did, if that is recorded. */
  readonly unspecialised?: Execution | undefined;
}

/** Whether the case crashed the target only because of those before it, and did not do so to any baseline. */
export function crashedAmongOthers({ actual, before }: Run): boolean {
  return actual.crashAmongOthers !== undefined && !before?.crashAmongOthers;
}

/** The oracle, the target, any baseline, and the runtime as their model. */
export class Sides {
  constructor(
    readonly identity: JudgeIdentity,
    readonly oracle: Oracle,
    readonly runtime: RuntimeDriver,
    private readonly target: Driver,
    private readonly baseline: Driver | undefined,
  ) {}

  get costs(): Costs {
    return this.target.costs ?? NO_COSTS;
  }

  /**
   * Submits the batch to every side. `known` holds what is already known of each case. This is not `async`, which
   * would keep every syntax tree alive until the answers came.
   */
  run(cases: readonly Case[], options: CaseOptions, known: readonly Known[] = []): Promise<Run>[] {
    const { failOn, alone, together, series, seconds, withdrawal, recorded } = options;
    const conditions = { alone, together, series, seconds, withdrawal };
    const tested = failOn === "baseline" ? this.baseline : this.target;
    if (!tested || (failOn === "regression" && !this.baseline)) throw new Error("The judge has no baseline.");
    const isModel = tested === this.runtime;

    const outside = isModel ? [] : tested.run(cases, conditions);
    const before = failOn === "regression" ? this.baseline?.run(cases, conditions) : undefined;
    const expected = cases.map(
      (testCase, at) => known[at]?.expected ?? this.#runOnOracle(testCase, conditions),
    );
    const modelling = { seconds, python: recorded?.python, mostSteps: isModel ? undefined : MODEL_STEPS };
    return cases.map((testCase, at) => {
      const model = known[at]?.model ?? this.runtime.trace(testCase, modelling);
      return joinRun(expected[at], isModel ? undefined : outside[at], before?.[at], model);
    });
  }

  /** Runs the cases on that build only. */
  execute(build: Build, cases: readonly Case[], conditions: Conditions): Promise<Execution>[] {
    return this[build]?.run(cases, conditions) ?? [];
  }

  /** Runs the case again on CPython, in other processes, which have other hashes and other addresses. */
  repeat(testCase: Case): Promise<Execution[]> {
    const seeds = REPEATS[testCase.origin];
    return Promise.all(
      seeds.map((seed) =>
        this.#runOnOracle(testCase, { alone: true }, (form) => this.oracle.driver(form, seed)),
      ),
    );
  }

  /** A case that CPython has run as a script needs a control too: see `controlled`. */
  runUnspecialised(
    testCase: Case,
    { alone, seconds }: CaseOptions,
  ): Promise<[Execution, Execution | undefined]> {
    const conditions = { alone, seconds: seconds && seconds * UNSPECIALISED_SLACK };
    const isScript = this.#formOf(testCase) === "wrapped";
    return Promise.all([
      this.#runOnOracle(testCase, conditions, (form) => this.oracle.unspecialised(form)),
      isScript ? this.#runOnOracle(testCase, conditions, () => this.oracle.driver("plain")) : undefined,
    ]);
  }

  async close(): Promise<void> {
    await Promise.all([this.oracle, this.target, this.baseline].map((side) => side?.close()));
  }

  #runOnOracle(
    testCase: Case,
    conditions: CaseOptions,
    driverFor = (form: Form) => this.oracle.driver(form),
  ): Promise<Execution> {
    // The runtime has its own few modules, whatever stands beside the file.
    const placed = this.identity.testsRuntime && testCase.path ? { ...testCase, path: undefined } : testCase;
    return runOne(driverFor(this.#formOf(testCase)), placed, conditions);
  }

  /** A generated case does the same in both forms, and the plain one is three times as fast. */
  #formOf({ origin }: Case): Form {
    return origin === "file" ? this.identity.target.form : "plain";
  }
}

interface Known {
  readonly expected?: Execution | undefined;
  readonly model?: Traced;
}

async function joinRun(
  oracle: Execution | Promise<Execution> | undefined,
  target: Promise<Execution> | undefined,
  baseline: Promise<Execution> | undefined,
  { steps, halt, trace, settledSteps }: Traced,
): Promise<Run> {
  const [expected = { steps: [] }, actual = halt ? { steps, halt } : { steps }, before] = await Promise.all([
    oracle,
    target,
    baseline,
  ]);
  return { expected, actual, before, modelled: steps, trace, settledSteps };
}
