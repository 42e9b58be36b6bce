import { createRequire } from "node:module";
import type { Case } from "../program/case.js";
import { formatVersion, isAtLeast, OLDEST_RELEASE, type PythonBuild } from "../program/version.js";
import type { Command } from "./children/child.js";
import { StartError, Supervisor } from "./children/supervisor.js";
import { pythonEnvironment } from "./environment.js";
import { MAX_NESTING, MAX_ORACLE_MEMORY_BYTES, MAX_OUTPUT_LENGTH } from "./limits.js";
import { SetupError } from "./setup-error.js";

const { resolve } = createRequire(import.meta.url);

const PYODIDE = "pyodide";
const NAMES_ON_PATH = ["python3", "python"];

const WORKER_LIMITS = JSON.stringify({
  memoryBytes: MAX_ORACLE_MEMORY_BYTES,
  nesting: MAX_NESTING,
  outputLength: MAX_OUTPUT_LENGTH,
});

/** A CPython that is running the worker. */
export interface Interpreter {
  readonly python: PythonBuild;
  readonly description: string;
  serverFor(origin: Case["origin"]): Supervisor;
  close(): Promise<void>;
}

/** Takes the Python on PATH, or Pyodide if there is none. One that is there but fails is an error. */
export async function findInterpreter(): Promise<Interpreter> {
  for (const name of NAMES_ON_PATH) {
    try {
      return await startInterpreter(name);
    } catch (error) {
      if (!(error instanceof StartError && error.ending.cause === "unstartable")) throw error;
    }
  }
  return startInterpreter(PYODIDE);
}

export async function startInterpreter(executable: string): Promise<Interpreter> {
  if (executable === "") throw new SetupError("the name of the oracle is empty");
  const label = `the oracle ${executable}`;
  const isPyodide = executable === PYODIDE;
  const command = (token: string): Command => {
    const args = [resolve("#python/worker.py"), token, WORKER_LIMITS];
    const env = pythonEnvironment();
    return isPyodide
      ? { file: process.execPath, args: [resolve("#built/oracle/pyodide-host.js"), ...args], env }
      : { file: executable, args, env };
  };
  const server = new Supervisor(label, command);
  const [implementation, release = "", wordSize, threading] = (await server.start()).split(" ");
  const [major = 0, minor = 0, patch = 0] = release.split(".").map(Number);
  const python: PythonBuild = {
    version: [major, minor, patch],
    wordSize: wordSize === "4" ? 4 : 8,
    ...(threading === "free" && { freeThreaded: true }),
  };
  const objection = objectTo(implementation, python);
  if (objection !== undefined) {
    await server.close();
    throw new SetupError(`${label} ${objection}`);
  }
  // A bug in CPython can let a generated case corrupt its worker, so files are never forked from that one.
  // The second worker starts only if both kinds come. Pyodide needs none, as it restores its memory.
  const other = isPyodide ? server : new Supervisor(label, command);
  let firstOrigin: Case["origin"] | undefined;
  return {
    python,
    description: `CPython ${release} (${isPyodide ? "Pyodide" : executable})`,
    serverFor(origin) {
      firstOrigin ??= origin;
      return origin === firstOrigin ? server : other;
    },
    async close() {
      await Promise.all([server.close(), other.close()]);
    },
  };
}

function objectTo(implementation: string | undefined, { version }: PythonBuild): string | undefined {
  if (implementation !== "cpython") return `is ${implementation}, not CPython; test it with --target`;
  if (isAtLeast(version, OLDEST_RELEASE)) return undefined;
  return `is Python ${formatVersion(version)}, and descry needs ${OLDEST_RELEASE} or later`;
}
