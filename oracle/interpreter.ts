import { createRequire } from "node:module";
import type { Driver } from "../program/driver.js";
import { formatVersion, isAtLeast, OLDEST_RELEASE, type PythonBuild } from "../program/version.js";
import { pythonEnvironment, scriptEnvironment } from "./environment.js";
import { MAX_NESTING, MAX_ORACLE_MEMORY_BYTES, MAX_OUTPUT_LENGTH } from "./limits.js";
import { plainDriver } from "./plain-driver.js";
import { ChildProcesses } from "./processes/child-processes.js";
import { Server, StartError } from "./processes/server.js";
import { SetupError } from "./setup-error.js";
import { CommandRunner } from "./wrapped/command-runner.js";
import type { ScriptRunner } from "./wrapped/runner.js";
import { ScriptDriver } from "./wrapped/script-driver.js";
import { runOnServer } from "./wrapped/server-runner.js";

const { resolve } = createRequire(import.meta.url);

export const PYODIDE = "pyodide";
const NAMES_ON_PATH = ["python3", "python"];

const WORKER_LIMITS = JSON.stringify({
  memoryBytes: MAX_ORACLE_MEMORY_BYTES,
  nesting: MAX_NESTING,
  outputLength: MAX_OUTPUT_LENGTH,
});

interface Identity {
  readonly python: PythonBuild;
  /** Its JIT is on. CPython 3.13 does not say. */
  readonly hasJit: boolean;
}

interface Manner {
  readonly hashSeed?: number;
  /** False runs each instruction in its general form: see `specialisation.py`. */
  readonly specialises?: boolean;
}

/** The processes of one CPython, run in one manner. Each starts when it is first needed. */
export class Interpreter {
  readonly plain: Driver;
  readonly wrapped: Driver;
  readonly #children = new ChildProcesses();
  readonly #label: string;
  readonly #first: Server;
  readonly #second: Server;
  #firstIsForking: boolean | undefined;

  constructor(
    readonly executable: string,
    timeoutSeconds: number,
    { hashSeed = 0, specialises = true }: Manner = {},
  ) {
    if (executable === "") throw new SetupError("the name of the oracle is empty");
    const label = `the oracle ${executable}`;
    const [file, ...host] = this.isPyodide
      ? [process.execPath, resolve("#built/oracle/pyodide-host.js")]
      : [executable];
    const mode = specialises ? "specialised" : "unspecialised";
    const worker = () =>
      new Server(this.#children, label, (token) => ({
        file,
        args: [...host, resolve("#python/worker.py"), token, WORKER_LIMITS, mode],
        env: { ...pythonEnvironment(hashSeed), ...(!specialises && { PYTHON_JIT: "0" }) },
      }));
    this.#label = label;
    this.#first = worker();
    // Pyodide needs no second worker, as it restores its memory.
    this.#second = this.isPyodide ? this.#first : worker();
    this.plain = plainDriver((isolated) => this.server(isolated), timeoutSeconds);

    // Where it can be, a script is run just as a command target runs it, so that nothing in the set-up can differ.
    const needsWorker = this.isPyodide || !specialises;
    const runner: ScriptRunner = needsWorker
      ? {
          run: (script, options) => runOnServer(this.server(options.isolated), script, options),
          async close() {},
        }
      : new CommandRunner(label, (script) => ({ file, args: [script], env: scriptEnvironment(hashSeed) }));
    this.wrapped = new ScriptDriver(runner, { timeoutSeconds, processes: needsWorker ? 1 : 2 });
  }

  get isPyodide(): boolean {
    return this.executable === PYODIDE;
  }

  /** A bug in CPython can let a case corrupt the worker that it shares, so isolated cases fork from another. */
  server(isolated: boolean): Server {
    this.#firstIsForking ??= isolated;
    return isolated === this.#firstIsForking ? this.#first : this.#second;
  }

  /** Starts a worker and asks what it is. */
  async identify(): Promise<Identity> {
    const [implementation, release = "", wordSize, threading, engine] = (await this.#first.start()).split(
      " ",
    );
    const [major = 0, minor = 0, patch = 0] = release.split(".").map(Number);
    const version = [major, minor, patch] as const;
    if (implementation !== "cpython") {
      throw new SetupError(`${this.#label} is ${implementation}, not CPython; test it with --target`);
    }
    if (!isAtLeast(version, OLDEST_RELEASE)) {
      const objection = `is Python ${formatVersion(version)}, and descry needs ${OLDEST_RELEASE} or later`;
      throw new SetupError(`${this.#label} ${objection}`);
    }
    const python: PythonBuild = {
      version,
      wordSize: wordSize === "4" ? 4 : 8,
      ...(threading === "free" && { freeThreaded: true }),
    };
    return { python, hasJit: engine === "jit" };
  }

  async close(): Promise<void> {
    await Promise.all([this.#children.close(), this.wrapped.close()]);
  }
}

/** Without an executable, takes the Python on PATH, or Pyodide if there is none. One that fails is an error. */
export async function startInterpreter(
  executable: string | undefined,
  timeoutSeconds: number,
): Promise<{ interpreter: Interpreter } & Identity> {
  if (executable !== undefined) {
    const interpreter = new Interpreter(executable, timeoutSeconds);
    try {
      return { interpreter, ...(await interpreter.identify()) };
    } catch (error) {
      await interpreter.close();
      throw error;
    }
  }
  for (const name of NAMES_ON_PATH) {
    try {
      return await startInterpreter(name, timeoutSeconds);
    } catch (error) {
      if (!isAbsent(error)) throw error;
    }
  }
  return startInterpreter(PYODIDE, timeoutSeconds);
}

/** On Windows a missing command is handed to `cmd.exe`, or is the Store's stub, and either just exits. */
function isAbsent(error: unknown): boolean {
  return (
    error instanceof StartError && (error.ending.cause === "unstartable" || process.platform === "win32")
  );
}
