import { createRequire } from "node:module";
import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import type { Form, Target } from "../../program/target.js";
import { Supervisor } from "../children/supervisor.js";
import { SetupError } from "../setup-error.js";
import { runWrapped } from "../wrapped/run.js";

const { resolve } = createRequire(import.meta.url);

/** What the host of a module says once it has tried to load it. An `Engine` has no `form`. */
export type Greeting =
  { readonly name: string; readonly version: string; readonly form?: Form } | { readonly error: string };

/** Loads an `Engine` or a `Target` in a child process, where its crashes and hangs are only findings. */
export async function openModule(spec: string, path: string, timeoutSeconds: number): Promise<Target> {
  const label = `the target ${spec}`;
  const server = new Supervisor(label, (token) => ({
    file: process.execPath,
    args: [resolve("#built/oracle/targets/module-host.js"), token, path],
    env: process.env,
  }));
  const greeting: Greeting = JSON.parse(await server.start());
  if ("error" in greeting) {
    await server.close();
    throw new SetupError(`${label} cannot be loaded: ${greeting.error}`);
  }
  const { name, version, form } = greeting;
  const run = form === undefined ? runWrapped : runCase;
  return {
    name,
    version,
    form: form ?? "wrapped",
    run: (testCase) => run(server, testCase, timeoutSeconds),
    close: () => server.close(),
  };
}

async function runCase(server: Supervisor, testCase: Case, timeoutSeconds: number): Promise<Execution> {
  const { parts, halt } = await server.ask<Execution>(
    { action: "case", testCase, isolated: testCase.origin === "file" },
    timeoutSeconds,
  );
  return parts[0] ?? { steps: [], ...(halt && { halt }) };
}
