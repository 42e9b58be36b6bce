import { createRequire } from "node:module";
import { join } from "node:path";
import { execa } from "execa";
import { PYODIDE } from "../../oracle/interpreter.js";
import { startOracle } from "../../oracle/oracle.js";
import { SetupError } from "../../oracle/setup-error.js";
import { formatMinorVersion } from "../../program/version.js";

const MANAGER_MILLISECONDS = 20_000;

/** A value for `--python` that is CPython of this minor version. Names come before paths, which suit one machine only. */
export async function findOracle(minor: string, preferred: string | undefined): Promise<string | undefined> {
  for await (const python of candidates(minor, preferred)) {
    if (python && (await versionOf(python)) === minor) return python;
  }
  return undefined;
}

async function* candidates(minor: string, preferred: string | undefined): AsyncGenerator<string | undefined> {
  yield* [preferred, `python${minor}`, "python3", "python"];
  // These keep interpreters that are not on PATH. None of the three downloads anything.
  yield ask("uv", "python", "find", "--system", "--no-python-downloads", `cpython@${minor}`);
  const prefix = await ask("pyenv", "prefix", minor);
  yield prefix && join(prefix, "bin", "python");
  if (process.platform === "win32") yield ask("py", `-${minor}`, "-c", "import sys; print(sys.executable)");
  // Pyodide takes seconds to start, but its own version tells: 314.0.8 is CPython 3.14.
  const { version } = createRequire(import.meta.url)("pyodide/package.json");
  if (version.startsWith(`${minor.replace(".", "")}.`)) yield PYODIDE;
}

async function ask(manager: string, ...args: string[]): Promise<string | undefined> {
  const { stdout, failed } = await execa(manager, args, {
    reject: false,
    stdin: "ignore",
    timeout: MANAGER_MILLISECONDS,
  });
  return failed ? undefined : stdout;
}

/** Nothing for what does not start or is not CPython, as PyPy's own `python3.9` is not. */
async function versionOf(python: string): Promise<string | undefined> {
  try {
    const oracle = await startOracle({ python });
    await oracle.close();
    return formatMinorVersion(oracle.python.version);
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}
