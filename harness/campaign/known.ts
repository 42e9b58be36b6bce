import type { Case } from "../../program/case.js";
import type { Failure } from "../compare/comparison.js";

/** A corpus entry that is expected to fail on this target and oracle, and has just done so. */
export interface KnownDifference {
  readonly file: string;
  readonly reason: string;
  readonly case: Case;
  readonly failure: Failure;
}
