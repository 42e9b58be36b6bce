import type { Case } from "../program/case.js";
import type { Execution, Halt, Observation } from "../program/observation.js";
import type { Form } from "../program/target.js";
import type { PythonBuild } from "../program/version.js";
import type { Request } from "./children/protocol.js";
import type { Supervisor } from "./children/supervisor.js";
import { findInterpreter, startInterpreter } from "./interpreter.js";
import { DEFAULT_TIMEOUT_SECONDS, formatSize, MAX_FILE_BYTES, SETUP_TIMEOUT_SECONDS } from "./limits.js";
import { runWrapped } from "./wrapped/run.js";
import { preambleLength } from "./wrapped/script.js";

export interface OracleOptions {
  /** An executable, or `"pyodide"`. By default the Python on PATH, or Pyodide if there is none. */
  readonly python?: string | undefined;
  /** For each case. */
  readonly timeoutSeconds?: number | undefined;
}

export interface Invalid extends Halt {
  readonly kind: "invalid";
}

/** Real CPython in a subprocess. It does one thing at a time, and any number of calls may be waiting. */
export interface Oracle {
  readonly python: PythonBuild;
  /** Such as `CPython 3.11.7 (python3)`. */
  readonly description: string;
  /** Reads a Python file or a `>>>` transcript. */
  parse(bytes: Uint8Array): Promise<Case | Invalid>;
  run(testCase: Case, form?: Form): Promise<Execution>;
  /** Ends the subprocess at once. Calls that are still waiting reject. */
  close(): Promise<void>;
}

/** Rejects with a `SetupError` if the interpreter does not start, is not CPython or is too old. */
export async function startOracle(options: OracleOptions = {}): Promise<Oracle> {
  const { python: executable, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const { python, description, serverFor, close } = await (executable === undefined
    ? findInterpreter()
    : startInterpreter(executable));
  return {
    python,
    description,
    parse: (bytes) => parse(serverFor("file"), bytes),
    run: (testCase, form = "plain") =>
      (form === "plain" ? runPlain : runWrapped)(serverFor(testCase.origin), testCase, timeoutSeconds),
    close,
  };
}

async function parse(server: Supervisor, bytes: Uint8Array): Promise<Case | Invalid> {
  if (bytes.length > MAX_FILE_BYTES) {
    return { kind: "invalid", reason: `the file is larger than ${formatSize(MAX_FILE_BYTES)}` };
  }
  const source = Buffer.from(bytes).toString("latin1");
  const { parts, halt } = await server.ask<Case | Invalid>(
    // Reading a transcript imports doctest and all that it needs, which later cases would see.
    { action: "parse", source, isolated: source.includes(">>>") },
    SETUP_TIMEOUT_SECONDS,
  );
  return parts[0] ?? { kind: "invalid", reason: `CPython could not parse the file: it ${halt?.reason}` };
}

/** Not `async`, which would keep the whole case alive until the answer came. */
function runPlain(server: Supervisor, testCase: Case, timeoutSeconds: number): Promise<Execution> {
  const { program, source, origin } = testCase;
  const lines = program.steps.map((step) => step.line ?? 0);
  const standAlone = preambleLength(program) === 0 && lines.every((line, at) => line > (lines[at - 1] ?? 0));
  const request: Request = {
    action: "steps",
    source,
    lines: standAlone ? lines : undefined,
    expressions: program.steps.map((step) => step.kind === "expression"),
    isolated: origin === "file",
  };
  return server.ask<Observation>(request, timeoutSeconds).then(({ parts: steps, halt }) => {
    if (halt === undefined) return { steps };
    const line = halt.kind === "invalid" ? halt.line : lines[steps.length];
    return { steps, halt: line === undefined ? halt : { ...halt, line } };
  });
}
