import type { TargetIdentity } from "../../oracle/targets/started.js";
import type { Case } from "../../program/case.js";
import type { Conditions, Costs } from "../../program/driver.js";
import type { Execution, Halt } from "../../program/observation.js";
import type { Target } from "../../program/target.js";
import type { PythonBuild } from "../../program/version.js";
import type { Explanation } from "../../runtime/explain/explanation.js";
import type { Blame, Comparison, Failure, Strictness } from "../compare/comparison.js";
import type { Settings } from "../settings/schema.js";
import type { BatchRequest, BatchResult } from "../worker/batch.js";
import type { Victim } from "../worker/culprits.js";
import type { Judgement } from "../worker/every-step.js";
import type { SharedHalt, Stretch } from "../worker/shared-halt.js";

export interface JudgeOptions
  extends Settings<
    "python" | "targetName" | "timeout" | "jobs" | "batchSize" | "messages" | "privateDetails"
  > {
  /** `"COMMAND {file}"`, `"brython"`, `"skulpt"`, a module's path or a `Target`. By default the runtime. */
  readonly target?: string | Target;
  /** An earlier build of the target. Campaigns then fail only on regressions. */
  readonly baseline?: string | Target;
}

/** What a judge compares, and how closely. */
export interface JudgeIdentity {
  readonly python: PythonBuild;
  /** Which oracle this is, for people. */
  readonly oracleDescription: string;
  readonly target: TargetIdentity;
  readonly baseline?: TargetIdentity | undefined;
  readonly testsRuntime: boolean;
  /** The target is the oracle's unspecialised self, so a fault of CPython is what is looked for. */
  readonly testsCPython?: boolean;
  readonly strictness: Strictness;
}

/** An oracle paired with a target. Any number of calls may be in flight. */
export interface Judge extends JudgeIdentity {
  readonly options: JudgeOptions & { readonly jobs: number; readonly timeout: number };
  /** The most threads that run cases. */
  readonly workers: number;
  readonly costs: Costs;
  /** From now on, one more worker may fill the time that the others leave, if the judge has every core. */
  allowExtraWorker(): void;
  /** Reads Python source with the oracle. A `Halt` has the kind `invalid`. */
  parse(source: Uint8Array | string): Promise<Case | Halt>;
  /**
   * Finds the first difference, and confirms it: apart from other cases, and against a fresh CPython. It gives one
   * that is blamed on the oracle only if there is no other.
   */
  compare(testCase: Case, options?: CaseOptions): Promise<Comparison>;
  /** As `compare`, but takes each differing step out and goes on. */
  compareEveryStep(testCase: Case, options?: CaseOptions): Promise<Judgement>;
  /** Finds the target's first fault, if it has one, and confirms nothing. Trials that come at once share a script. */
  screen(trial: Trial): Promise<Failure | undefined>;
  /** Compares the cases one after another in one new process of the target, against a fresh CPython. */
  compareTogether(cases: readonly Case[], options?: CaseOptions): Promise<Comparison[]>;
  /** The few earlier cases that make a later one fail, by what they leave behind in the target's process. */
  findCulprits(victim: Victim): Promise<readonly Case[]>;
  /** Runs the cases in one process, to see whether they crash or hang the target every time. */
  findSharedHalt(stretch: Stretch): Promise<SharedHalt | undefined>;
  /** Makes some of a campaign's cases and judges every step of each. */
  runBatch(request: BatchRequest): Promise<BatchResult>;
  /** Runs the case on the runtime alone, whatever the target. */
  observe(testCase: Case): Promise<Execution>;
  /** Runs the case on CPython alone. A number is a hash seed, and each gives other hashes and other addresses. */
  ask(testCase: Case, manner?: number | "unspecialised"): Promise<Execution>;
  /** Runs the case on the runtime with each arbitrary choice made in other ways. Gives nothing if it makes none. */
  vary(testCase: Case, privateDetails: boolean): Promise<Execution[]>;
  /** How the runtime resolves the step at `line`, if it gets that far. */
  explain(testCase: Case, line: number, mostSteps?: number): Promise<Explanation | undefined>;
  close(): Promise<void>;
}

export interface CaseOptions extends Conditions {
  /**
   * What counts as a failure: by default, that the target differs from CPython. `baseline` asks the same of the
   * baseline. `regression` is a step at which the target has become worse than the baseline.
   */
  readonly failOn?: "target" | "baseline" | "regression" | undefined;
  /** `oracle` asks instead for the last difference that is blamed on the oracle, before any fault of the target. */
  readonly blame?: Blame;
  /** Does not ask the runtime what varies. Only addresses and the like are then left out. */
  readonly skipsVariants?: boolean;
  /** Passes over the differences before this step. */
  readonly from?: number;
  /** What CPython did with this case before. It then runs on the target alone. */
  readonly recorded?: RecordedRuns | undefined;
}

export interface Trial extends CaseOptions {
  readonly testCase: Case;
  /** Runs the case again alone if it hangs or floods, since a shared script does not show at which step. */
  readonly locatesRunaway?: boolean;
  /**
   * Asks the runtime first, and passes a case that it finds endless or unsupported. Cutting a program up often
   * makes it so, and an interpreter would take a whole deadline to find out.
   */
  readonly soundOnly?: boolean;
  /** With `soundOnly`, also passes a case unless its last step raises this on the runtime. Null is no exception. */
  readonly raising?: string | null | undefined;
}

export interface RecordedRuns {
  /** The release that made them, which the runtime then follows. */
  readonly python: PythonBuild;
  readonly runs: readonly OracleRun[];
}

/** What CPython did with a case, less the steps at these indexes. */
export interface OracleRun {
  readonly without: readonly number[];
  readonly execution: Execution;
  /** What it did unspecialised, if it contradicted itself. */
  readonly unspecialised?: Execution | undefined;
}
