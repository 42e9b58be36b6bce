import type { Case } from "../../program/case.js";
import type { Execution, Halt } from "../../program/observation.js";
import type { PythonBuild } from "../../program/version.js";
import type { Comparison, Strictness } from "../compare/comparison.js";

export interface JudgeOptions {
  /** The oracle's executable. By default `python3` from PATH, or else Pyodide. */
  readonly python?: string;
  /** `"COMMAND {file}"`, `"brython"`, `"skulpt"` or the path of a module. By default descry's runtime. */
  readonly target?: string;
  readonly targetName?: string;
  /** Seconds for one case on each side. */
  readonly timeout?: number;
  /** The most cases to run at once. Further processes start only when work is waiting. */
  readonly jobs?: number;
  /** Compare exception messages too. The runtime is always held to them. */
  readonly messages?: boolean;
  /** Compare CPython's private details too. The runtime is always held to them. */
  readonly privateDetails?: boolean;
}

/** An oracle paired with a target. Any number of calls may be in flight. */
export interface Judge {
  readonly python: PythonBuild;
  /** Which oracle this is, for people. */
  readonly oracleDescription: string;
  readonly target: { readonly name: string; readonly version: string; readonly form: "plain" | "wrapped" };
  readonly strictness: Strictness;
  /** Reads Python source with the oracle. A `Halt` has the kind `invalid`. */
  parse(source: Uint8Array | string): Promise<Case | Halt>;
  /** Runs the case on both sides, or on the target alone if CPython's execution is `recorded`. */
  compare(testCase: Case, options?: { readonly recorded?: Execution }): Promise<Comparison>;
  close(): Promise<void>;
}
