import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Target } from "../../program/target.js";
import { DEFAULT_TIMEOUT_SECONDS } from "../limits.js";
import { SetupError } from "../setup-error.js";
import { FILE_PLACEHOLDER, openCommand } from "./command.js";
import { openModule } from "./module.js";
import { selfTest } from "./self-test.js";

const require = createRequire(import.meta.url);

const BUILT_IN_ENGINES = ["brython", "skulpt"];
const MODULE_EXTENSION = /\.[cm]?[jt]s$/;

export interface TargetOptions {
  /** For each case. */
  readonly timeoutSeconds?: number | undefined;
  /** Replaces the name that the target gives itself. */
  readonly name?: string | undefined;
}

/**
 * Starts `"brython"`, `"skulpt"`, the module at a path, or a command such as `"micropython {file}"`.
 * Rejects with a `SetupError` if it does not run Python.
 */
export async function openTarget(spec: string, options: TargetOptions = {}): Promise<Target> {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, name } = options;
  const target = await start(spec, timeoutSeconds);
  try {
    await selfTest(target, spec);
  } catch (error) {
    await target.close();
    throw error;
  }
  return name === undefined ? target : { ...target, name };
}

async function start(spec: string, timeoutSeconds: number): Promise<Target> {
  if (spec.includes(FILE_PLACEHOLDER)) return openCommand(spec, timeoutSeconds);
  if (BUILT_IN_ENGINES.includes(spec)) {
    return openModule(spec, require.resolve(`#built/oracle/targets/${spec}.js`), timeoutSeconds);
  }
  if (MODULE_EXTENSION.test(spec)) return openModule(spec, resolve(spec), timeoutSeconds);
  throw new SetupError(
    `the target '${spec}' is not ${BUILT_IN_ENGINES.join(", ")} or a JavaScript module; ` +
      `a command needs ${FILE_PLACEHOLDER} where the script goes, as in '${spec || "pypy3"} ${FILE_PLACEHOLDER}'`,
  );
}
