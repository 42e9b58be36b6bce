import type { Case } from "../../program/case.js";
import type { Execution, Halt } from "../../program/observation.js";
import type { Target } from "../../program/target.js";
import type { PythonBuild } from "../../program/version.js";
import type { Explanation } from "../../runtime/explain/explanation.js";
import type { RuleName } from "../../runtime/model/rules.js";
import type { Comparison, Strictness } from "../compare/comparison.js";

/** How often each rule of the object model has decided an operation. */
export type Coverage = Map<RuleName, number>;

export interface JudgeOptions {
  /** The oracle's executable. By default `python3` from PATH, or else Pyodide. */
  readonly python?: string;
  /** `"COMMAND {file}"`, `"brython"`, `"skulpt"`, a module's path or a `Target`. By default the runtime. */
  readonly target?: string | Target;
  readonly targetName?: string;
  /** Seconds for one case on each side. */
  readonly timeout?: number;
  /** The most cores to use. Further processes start only when work is waiting. */
  readonly jobs?: number;
  /** Compare exception messages too. The runtime is always held to them. */
  readonly messages?: boolean;
  /** Compare CPython's private details too. The runtime is always held to them. */
  readonly privateDetails?: boolean;
}

/** An oracle paired with a target. Any number of calls may be in flight. */
export interface Judge {
  readonly options: JudgeOptions & { readonly jobs: number; readonly timeout: number };
  readonly python: PythonBuild;
  /** Which oracle this is, for people. */
  readonly oracleDescription: string;
  readonly target: Pick<Target, "name" | "version" | "form">;
  readonly testsRuntime: boolean;
  readonly strictness: Strictness;
  /** Reads Python source with the oracle. A `Halt` has the kind `invalid`. */
  parse(source: Uint8Array | string): Promise<Case | Halt>;
  compare(testCase: Case, options?: CaseOptions): Promise<Comparison>;
  /**
   * As `compare`, but asks the runtime first, and gives nothing if that finds the case endless or unsupported.
   * Cutting a program up often makes it so, and an interpreter would take a whole timeout to find out.
   */
  compareIfSound(testCase: Case): Promise<Comparison | undefined>;
  /** Runs the case on the runtime alone, whatever the target. */
  observe(testCase: Case): Promise<Execution>;
  /** How the runtime resolves the step at `line`, if it gets that far. */
  explain(testCase: Case, line: number): Promise<Explanation | undefined>;
  close(): Promise<void>;
}

export interface CaseOptions {
  /** What CPython did with this case before. It then runs on the target alone. */
  readonly recorded?: Execution;
  /** The release that `recorded` came from, which the runtime then follows. */
  readonly python?: PythonBuild;
  /** Gains a count for each rule of the object model that the case reaches. */
  readonly coverage?: Coverage;
}
