import type { Halt } from "../../program/observation.js";
import type { Script } from "./script.js";

/** A way to have a script run: by a command, or by a server that holds an interpreter. */
export interface ScriptRunner {
  run(script: Script, options: ScriptOptions): Promise<ScriptOutcome>;
  close(): Promise<void>;
}

export interface ScriptOptions {
  /** In a process that has run nothing else. */
  readonly isolated: boolean;
  /** The time that it has to reach its first case. */
  readonly secondsToStart: number;
  /** The time for each case. */
  readonly seconds: number;
}

export interface ScriptOutcome {
  readonly printed: string;
  /** How it ended, if badly. */
  readonly halt?: Halt;
  readonly stderr?: string;
  /** It changed something in the interpreter that its later cases may have seen. */
  readonly isTainted?: boolean;
}
