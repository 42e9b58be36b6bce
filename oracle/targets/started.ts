import type { Driver } from "../../program/driver.js";
import type { Form } from "../../program/target.js";

/** What is known of an implementation under test. */
export interface TargetIdentity {
  /** Keys expectations in a corpus, so it is never a path. */
  readonly name: string;
  readonly version: string;
  readonly form: Form;
  /** Where an engine was loaded from. */
  readonly location?: string | undefined;
}

export interface StartedTarget {
  readonly identity: TargetIdentity;
  readonly driver: Driver;
}
