import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import type { Supervisor } from "../children/supervisor.js";
import { readExecution } from "./records.js";
import { wrap } from "./script.js";

/** Has a server, CPython's or an engine's, run the wrapped form of a case. */
export async function runWrapped(
  server: Supervisor,
  testCase: Case,
  timeoutSeconds: number,
): Promise<Execution> {
  const script = wrap(testCase);
  const { parts, halt } = await server.ask<string>(
    { action: "script", source: script.text, isolated: testCase.origin === "file" },
    timeoutSeconds,
  );
  // A line in the script means nothing in the case.
  if (halt?.kind === "invalid") return { steps: [], halt: { kind: "invalid", reason: halt.reason } };
  return readExecution(script, parts.join(""), halt);
}
