import type { Server } from "../processes/server.js";
import type { ScriptOptions, ScriptOutcome } from "./runner.js";
import type { Script } from "./script.js";

/** Has a server, an engine's or Pyodide's, run a script. */
export async function runOnServer(
  server: Server,
  script: Script,
  options: ScriptOptions,
): Promise<ScriptOutcome> {
  const { text: source, caseRecord, path } = script;
  const { parts, halt, spent } = await server.ask<string>(
    { action: "script", source, flushOn: caseRecord, path, isolated: options.isolated },
    options.secondsToStart,
    (text) => (text.includes(caseRecord) ? options.seconds : undefined),
  );
  return { printed: parts.join(""), halt, isTainted: spent && !options.isolated };
}
