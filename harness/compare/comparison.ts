import type { Execution, Halt, Observation } from "../../program/observation.js";

export type Verdict = "agree" | "differ" | Halt["kind"];

/** What came of running one case on both sides. Plain JSON. */
export type Comparison = Agreement | Failure;

interface Executions {
  /** What CPython did. */
  readonly expected: Execution;
  /** What the target did. */
  readonly actual: Execution;
  /** The other runs that were consulted, if any text differed. */
  readonly variants?: Variants;
  /** Where texts differed and were let pass. */
  readonly leftOut?: readonly LeftOut[];
}

/** Groups of runs of one program, each by one implementation. What differs within a group is not compared. */
export type Variants = readonly (readonly Execution[])[];

export interface LeftOut {
  /** The step's index, from 0. */
  readonly step: number;
  readonly line: number;
  /** A few words for a message, such as "an address". */
  readonly what: string;
}

export interface Agreement extends Executions {
  readonly verdict: "agree";
  readonly difference?: undefined;
}

export interface Failure extends Executions {
  readonly verdict: Exclude<Verdict, "agree">;
  readonly difference: Difference;
  /** The rules of the object model that decide the differing step, if the runtime gets that far. */
  readonly rules?: readonly string[];
}

/** The first step at which the two sides part. */
export interface Difference {
  /** The step's index, from 0. */
  readonly step: number;
  readonly line: number;
  readonly parting: Parting;
  readonly blame: Blame;
  /** The kind of operation and the way the sides part, as readable text without names or numbers. */
  readonly signature: string;
  /** CPython's observation of the step, if it finished the step. */
  readonly expected?: Observation;
  /** The target's observation of the step, if it finished the step. */
  readonly actual?: Observation;
  /** The end of the target's standard error, if it exited here with a failing status. */
  readonly stderr?: string;
  readonly halt?: Halt & { readonly side: "oracle" | "target" };
}

/** `oracle` means that CPython contradicts itself: unspecialised, it does as the target does. */
export type Blame = "oracle" | "target";

/** `output` covers hook calls, since generated hooks print. `exit` is one side ending the case early, or with another status. */
export type Parting = "value" | "exception" | "message" | "output" | "exit" | "syntax" | Halt["kind"];

/** What is compared beyond values, exception types and printed output. */
export interface Strictness {
  /** Exception messages, causes and notes. */
  readonly messages: boolean;
  /** Sizes, offsets, the exact keys of a class dictionary and the wording of default reprs. */
  readonly privateDetails: boolean;
}

/** Whether the target did wrong, rather than CPython, or than that the step could not be judged. */
export function isTargetsFault({ verdict, difference: { blame, halt } }: Failure): boolean {
  return blame === "target" && !isUnjudged(verdict) && halt?.side !== "oracle";
}

/** Whether the verdict says that descry could not judge the case, rather than that the sides part. */
export function isUnjudged(verdict: Verdict): boolean {
  return verdict === "unsupported" || verdict === "invalid";
}
