import type { Case } from "./case.js";
import type { Flag } from "./flag.js";
import type { Execution } from "./observation.js";

/** How the cases of a batch are to be run. */
export interface Conditions {
  /** Each in a process that has run no other case. A person's file is always run so. */
  readonly alone?: boolean;
  /** All in one new process, in their order, and with no other case. */
  readonly together?: boolean;
  /** Marks cases that are likely to stop their script. They share one only with those of the same number. */
  readonly series?: number | undefined;
  /** Seconds for each case, in place of the timeout. */
  readonly seconds?: number;
  /** Once this is raised, the case need not be run, and any execution will do. */
  readonly withdrawal?: Flag | undefined;
}

/** What a driver has learnt of its target. Sizes are in characters of source. */
export interface Costs {
  readonly startSeconds: number;
  readonly secondsPerCharacter: number;
  /** How much it would like to have in one script. */
  readonly batchSize?: number;
}

export const NO_COSTS: Costs = { startSeconds: 0, secondsPerCharacter: 0 };

/** Runs batches of cases on one implementation: the runtime, CPython, a JavaScript engine or a command. */
export interface Driver {
  /**
   * Gives an execution for each case. A crash or a hang is a result, not a rejection. Any number of batches may
   * be waiting, and a driver joins or splits them as suits it.
   */
  run(cases: readonly Case[], conditions?: Conditions): Promise<Execution>[];
  /** Absent if a case costs the same in any batch. */
  readonly costs?: Costs;
  close(): Promise<void>;
}

export function runOne(driver: Driver, testCase: Case, conditions?: Conditions): Promise<Execution> {
  return driver.run([testCase], conditions)[0] as Promise<Execution>;
}
