import type { Case } from "../program/case.js";
import { type Driver, runOne } from "../program/driver.js";
import type { Execution, Halt } from "../program/observation.js";
import type { Form } from "../program/target.js";
import { formatBuild, type PythonBuild } from "../program/version.js";
import { Interpreter, startInterpreter } from "./interpreter.js";
import { DEFAULT_TIMEOUT_SECONDS, formatSize, MAX_FILE_BYTES, SETUP_TIMEOUT_SECONDS } from "./limits.js";
import type { Server } from "./processes/server.js";

export interface OracleOptions {
  /** An executable, or `"pyodide"`. By default the Python on PATH, or Pyodide if there is none. */
  readonly python?: string | undefined;
  /** For each case. */
  readonly timeoutSeconds?: number | undefined;
}

export interface Invalid extends Halt {
  readonly kind: "invalid";
}

/** Real CPython in subprocesses. Any number of calls may be waiting. */
export interface Oracle {
  readonly python: PythonBuild;
  /** Such as `CPython 3.11.7 (python3)`. */
  readonly description: string;
  /** Reads a Python file or a pasted session. */
  parse(bytes: Uint8Array): Promise<Case | Invalid>;
  run(testCase: Case, form?: Form): Promise<Execution>;
  /** Each `hashSeed` has processes of its own, and so other hashes and other addresses. */
  driver(form: Form, hashSeed?: number): Driver;
  /** The same CPython, kept from specialising any instruction. Where that changes an answer, it contradicts itself. */
  unspecialised(form: Form): Driver;
  /** Ends the subprocesses at once. Calls that are still waiting reject. */
  close(): Promise<void>;
}

/** Rejects with a `SetupError` if the interpreter does not start, is not CPython or is too old. */
export async function startOracle(options: OracleOptions = {}): Promise<Oracle> {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const { interpreter, python, hasJit } = await startInterpreter(options.python, timeoutSeconds);
  const { executable, isPyodide } = interpreter;
  const bySeed = [interpreter];
  const unspecialised = new Interpreter(executable, timeoutSeconds, { specialises: false });
  let isClosed = false;
  return {
    python,
    description: `CPython ${formatBuild(python)}${hasJit ? " with its JIT" : ""} (${isPyodide ? "Pyodide" : executable})`,
    parse: (bytes) => parse(interpreter.server(true), bytes),
    run: (testCase, form = "plain") => runOne(interpreter[form], testCase),
    driver(form, hashSeed = 0) {
      if (isClosed) throw new Error("the oracle is closed");
      bySeed[hashSeed] ??= new Interpreter(executable, timeoutSeconds, { hashSeed });
      return bySeed[hashSeed][form];
    },
    unspecialised: (form) => unspecialised[form],
    async close() {
      isClosed = true;
      await Promise.all([...bySeed, unspecialised].map((each) => each?.close()));
    },
  };
}

async function parse(server: Server, bytes: Uint8Array): Promise<Case | Invalid> {
  if (bytes.length > MAX_FILE_BYTES) {
    return { kind: "invalid", reason: `the file is larger than ${formatSize(MAX_FILE_BYTES)}` };
  }
  const source = Buffer.from(bytes).toString("latin1");
  const { parts, halt } = await server.ask<Case | Invalid>(
    { action: "parse", source, isolated: false },
    SETUP_TIMEOUT_SECONDS,
  );
  return parts[0] ?? { kind: "invalid", reason: `CPython could not parse the file: it ${halt?.reason}` };
}
