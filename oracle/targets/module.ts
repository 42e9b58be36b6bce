import { createRequire } from "node:module";
import type { Case } from "../../program/case.js";
import type { Conditions, Driver } from "../../program/driver.js";
import type { Execution } from "../../program/observation.js";
import type { Form } from "../../program/target.js";
import { ChildProcesses } from "../processes/child-processes.js";
import { Server } from "../processes/server.js";
import { withRetry } from "../retry.js";
import { SetupError } from "../setup-error.js";
import type { ScriptRunner } from "../wrapped/runner.js";
import { ScriptDriver, type ScriptDriverOptions } from "../wrapped/script-driver.js";
import { runOnServer } from "../wrapped/server-runner.js";
import type { StartedTarget } from "./started.js";

const { resolve } = createRequire(import.meta.url);

/** What the host of a module says once it has tried to load it. An `Engine` has no `form`. */
export type Greeting =
  | { readonly name: string; readonly version: string; readonly location?: string; readonly form?: Form }
  | { readonly error: string };

/**
 * Loads an `Engine` or a `Target` in child processes, where its crashes and hangs are only findings. `words` are
 * the module's path, and then any argument for the function that it exports.
 */
export async function startModule(
  spec: string,
  words: readonly string[],
  options: ScriptDriverOptions,
): Promise<StartedTarget> {
  const label = `the target ${spec}`;
  const children = new ChildProcesses();
  const newServer = () =>
    new Server(children, label, (token) => ({
      file: process.execPath,
      args: [resolve("#built/oracle/targets/module-host.js"), token, ...words],
      env: process.env,
    }));
  const close = () => children.close();
  const first = newServer();
  try {
    const greeting: Greeting = JSON.parse(await first.start());
    if ("error" in greeting) throw new SetupError(`${label} cannot be loaded: ${greeting.error}`);
    const { form, ...rest } = greeting;
    const driver: Driver =
      form === undefined
        ? new ScriptDriver({ run: engineRunner(first, newServer), close }, options)
        : { run: targetRunner(first, newServer(), options.timeoutSeconds), close };
    return { identity: { ...rest, form: form ?? "wrapped" }, driver };
  } catch (error) {
    await close();
    throw error;
  }
}

function engineRunner(first: Server, newServer: () => Server): ScriptRunner["run"] {
  const idle = [first];
  return async (script, options) => {
    // An isolated request ends its process.
    if (options.isolated) return runOnServer(newServer(), script, options);
    const server = idle.pop() ?? newServer();
    return runOnServer(server, script, options).finally(() => idle.push(server));
  };
}

function targetRunner(shared: Server, apart: Server, timeoutSeconds: number): Driver["run"] {
  const attempt = async (testCase: Case, { alone = false, seconds = timeoutSeconds }: Conditions) => {
    const server = alone ? apart : shared;
    const { parts, halt } = await server.ask<Execution>(
      { action: "case", testCase, isolated: alone },
      seconds,
    );
    return parts[0] ?? { steps: [], ...(halt && { halt }) };
  };
  return (cases, conditions = {}) =>
    cases.map((testCase) =>
      withRetry(
        testCase.origin === "file" || conditions.together ? { ...conditions, alone: true } : conditions,
        (each) => attempt(testCase, each),
      ),
    );
}
