import type { Case } from "./case.js";
import type { Execution } from "./observation.js";

/**
 * The text that stands for a case: its own (`plain`), or a script in which each step reports on itself
 * (`wrapped`). CPython always runs the form that the target runs.
 */
export type Form = "plain" | "wrapped";

/** An implementation of Python under test. */
export interface Target {
  /** Keys expectations in a corpus, so it is never a path. */
  readonly name: string;
  readonly version: string;
  readonly form: Form;
  /** May be called again before it settles. A crash or a hang is a result, not a rejection. */
  run(testCase: Case): Promise<Execution>;
  close(): Promise<void>;
}

/** The short way to a `Target`, for an interpreter written in JavaScript that can run a script and print. */
export interface Engine {
  readonly name: string;
  readonly version: string;
  /** Where its code was loaded from, for people. */
  readonly location?: string;
  /** Runs `script` with fresh globals, and gives `write` what it prints as soon as it prints it. */
  execute(script: string, write: (text: string) => void): void | Promise<void>;
}
