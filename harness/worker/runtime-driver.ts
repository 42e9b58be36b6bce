import { crc32 } from "node:zlib";
import type { Case } from "../../program/case.js";
import type { Conditions, Driver } from "../../program/driver.js";
import type { Execution } from "../../program/observation.js";
import type { PythonBuild } from "../../program/version.js";
import type { Explanation } from "../../runtime/explain/explanation.js";
import { Choices } from "../../runtime/model/choices.js";
import { runProgram } from "../../runtime/run.js";
import { isSettled, runVariants } from "../../runtime/variants.js";
import type { Fatality, Heartbeat } from "./heartbeat.js";
import { type RuleUse, ruleUse } from "./rule-uses.js";
import { runtimeBudget } from "./runtime-budget.js";
import { MODEL_STEPS } from "./sides.js";

/** More than any generated step uses. A long loop must not fill the heap with them. */
const MOST_RULES_PER_STEP = 100_000;

/** For each step that was begun, the rules that decided it. */
type Trace = readonly (readonly RuleUse[])[];

export interface Traced extends Execution {
  readonly trace: Trace;
  /** How many steps finished before the first arbitrary choice. They have no variants. */
  readonly settledSteps: number;
}

interface RuntimeConditions extends Conditions {
  /** The CPython to follow, if not the oracle. */
  readonly python?: PythonBuild | undefined;
  readonly mostSteps?: number | undefined;
}

/** descry's own runtime, inside the worker. It is a target like any other, and the model for all of them. */
export class RuntimeDriver implements Driver {
  /** What has taken workers down so far. */
  fatalities: readonly Fatality[] = [];

  constructor(
    private readonly python: PythonBuild,
    private readonly privateDetails: boolean,
    private readonly timeoutSeconds: number,
    private readonly heartbeat: Heartbeat,
  ) {}

  run(cases: readonly Case[], conditions: RuntimeConditions = {}): Promise<Traced>[] {
    return cases.map((testCase) => Promise.resolve(this.trace(testCase, conditions)));
  }

  trace({ program, source }: Case, conditions: RuntimeConditions = {}): Traced {
    const { python = this.python, mostSteps } = conditions;
    // A limit on steps ends a run the same way on any machine, so it needs no shorter deadline.
    const seconds = (mostSteps === undefined ? conditions.seconds : undefined) ?? this.timeoutSeconds;
    const digest = crc32(source);
    const fatality = this.#confirmedFatality(digest);
    let rules: RuleUse[] = [];
    const trace = [rules];
    let settledSteps = 0;
    const { steps, halt } = this.heartbeat.during(digest, seconds, () =>
      runProgram(fatality ? { steps: program.steps.slice(0, fatality.step) } : program, {
        python,
        mostSteps,
        choices: new Choices(!this.privateDetails),
        passedLimit: runtimeBudget(seconds),
        onRule: (rule, type) => rules.length < MOST_RULES_PER_STEP && rules.push(ruleUse(rule, type.isHeap)),
        onStep: () => {
          this.heartbeat.finishStep();
          if (isSettled()) settledSteps++;
          rules = [];
          trace.push(rules);
        },
      }),
    );
    return {
      steps,
      halt: fatality ? { ...fatality.halt, line: program.steps[fatality.step]?.line } : halt,
      trace,
      settledSteps,
    };
  }

  variants(
    { program, source, origin }: Case,
    python = this.python,
    privateDetails = this.privateDetails,
  ): Execution[] {
    const options = { python, privateDetails, mostSteps: origin === "generated" ? MODEL_STEPS : undefined };
    return this.#unlessFatal(`vary ${source}`, () => runVariants(program, options)) ?? [];
  }

  async explain(
    { program, source }: Case,
    line: number,
    mostSteps?: number,
  ): Promise<Explanation | undefined> {
    const { explainStep } = await import("../../runtime/explain/explain.js");
    return this.#unlessFatal(`explain ${source}`, () =>
      explainStep(program, {
        python: this.python,
        line,
        mostSteps,
        passedLimit: runtimeBudget(this.timeoutSeconds),
      }),
    );
  }

  async close(): Promise<void> {}

  #unlessFatal<Result>(purpose: string, work: () => Result): Result | undefined {
    const digest = crc32(purpose);
    return this.#confirmedFatality(digest)
      ? undefined
      : this.heartbeat.during(digest, this.timeoutSeconds, work);
  }

  /** As with a process, only the second time counts, which is in a new worker. */
  #confirmedFatality(digest: number): Fatality | undefined {
    return this.fatalities.filter((fatality) => fatality.digest === digest)[1];
  }
}
