import type { Execution } from "../../program/observation.js";

/** What the shrinker needs to know about a run in which the two sides parted. */
export interface Failure {
  readonly verdict: string;
  readonly difference: {
    /** The index of the first step that differs. */
    readonly step: number;
    readonly signature: string;
  };
  /** What CPython did. */
  readonly expected: Execution;
  /** What the target did. */
  readonly actual: Execution;
}
