import { createRequire } from "node:module";
import { resolve } from "node:path";
import { type Driver, runOne } from "../../program/driver.js";
import type { Target } from "../../program/target.js";
import { DEFAULT_TIMEOUT_SECONDS } from "../limits.js";
import { SetupError } from "../setup-error.js";
import type { ScriptDriverOptions } from "../wrapped/script-driver.js";
import { startCommand } from "./command.js";
import { startModule } from "./module.js";
import { selfTest } from "./self-test.js";
import { BUILT_IN_ENGINE, FILE_PLACEHOLDER, MODULE_EXTENSION } from "./spec.js";
import type { StartedTarget } from "./started.js";

const require = createRequire(import.meta.url);

export interface TargetOptions {
  /** For each case. */
  readonly timeoutSeconds?: number | undefined;
  /** Replaces the name that the target gives itself. */
  readonly name?: string | undefined;
}

const drivers = new WeakMap<Target, Driver>();

/**
 * Starts `"brython"`, `"skulpt"`, either with `:FOLDER`, the module at a path, or a command such as
 * `"micropython {file}"`. Rejects with a `SetupError` if it does not run Python.
 */
export async function openTarget(spec: string, options: TargetOptions = {}): Promise<Target> {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const { identity, driver } = await startTarget(spec, { timeoutSeconds, processes: 1 });
  const target: Target = {
    ...identity,
    name: options.name ?? identity.name,
    run: (testCase) => runOne(driver, testCase),
    close: () => driver.close(),
  };
  drivers.set(target, driver);
  return target;
}

/** A target of the user's own making is given one case at a time, and knows nothing of conditions. */
export function driverOf(target: Target): Driver {
  let idle: Promise<unknown> = Promise.resolve();
  return (
    drivers.get(target) ?? {
      run: (cases) =>
        cases.map((testCase) => {
          const execution = idle.then(() => target.run(testCase));
          idle = execution.catch(() => {});
          return execution;
        }),
      close: () => target.close(),
    }
  );
}

export async function startTarget(spec: string, options: ScriptDriverOptions): Promise<StartedTarget> {
  const { identity, driver } = await start(spec, options);
  try {
    const version = await selfTest(driver, spec);
    const isCommand = spec.includes(FILE_PLACEHOLDER);
    return { identity: isCommand && version ? { ...identity, version } : identity, driver };
  } catch (error) {
    await driver.close();
    throw error;
  }
}

async function start(spec: string, options: ScriptDriverOptions): Promise<StartedTarget> {
  if (spec.includes(FILE_PLACEHOLDER)) return startCommand(spec, options);
  const { engine, folder } = BUILT_IN_ENGINE.exec(spec)?.groups ?? {};
  if (folder === "") throw new SetupError(`the target '${spec}' needs a folder after the colon`);
  if (engine) {
    const loader = require.resolve(`#built/oracle/targets/${engine}.js`);
    return startModule(spec, folder === undefined ? [loader] : [loader, folder], options);
  }
  if (MODULE_EXTENSION.test(spec)) return startModule(spec, [resolve(spec)], options);
  throw new SetupError(
    `the target '${spec}' is not brython, skulpt or a JavaScript module; ` +
      `a command needs ${FILE_PLACEHOLDER} where the script goes, as in '${spec || "pypy3"} ${FILE_PLACEHOLDER}'`,
  );
}
