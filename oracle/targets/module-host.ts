/**
 * A process that serves the `Engine` or `Target` that a module exports. Its arguments are a token, the module's
 * path, and any argument for the function that it exports.
 */

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { Engine, Target } from "../../program/target.js";
import { formatSize, MAX_OUTPUT_LENGTH } from "../limits.js";
import type { NumberedRequest, Reply } from "../processes/protocol.js";
import { readLines, writeAll } from "../processes/serving.js";
import { describeBuiltIns } from "./canary.js";
import type { Greeting } from "./module.js";

const [token = "", path = "", ...args] = process.argv.slice(2);

// An engine is restarted often, and Node 20 spends a third of its first seconds on optimising it. Later ones do not.
if (process.versions.node.startsWith("20."))
  setFlagsFromString("--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=100");

// Whatever the module logs must not land among the replies.
process.stdout.write = process.stderr.write = (text: string | Uint8Array) =>
  writeAll(2, Buffer.from(text)) >= 0;

const implementation = await load().catch((error: unknown) => {
  send({ error: firstLine(error) });
  process.exit(1);
});
const { name, version } = implementation;
send(
  "execute" in implementation
    ? { name, version, location: implementation.location }
    : { name, version, form: implementation.form },
);

const describe = async () => ("execute" in implementation ? describeBuiltIns(implementation) : "");
let pristine: string | undefined;
/** What the script has printed since the last reply. */
let unsent = "";
let printedLength = 0;

for (const line of readLines()) {
  const request: NumberedRequest = JSON.parse(line);
  const { id, isolated } = request;
  try {
    if (!isolated) pristine ??= await describe();
    const parts = await answer(request);
    // There is no knowing what a person's file has patched inside an engine.
    const spent = isolated || (await describe()) !== pristine;
    send({ id, parts, end: true, ...(spent && { spent }) });
    if (spent) break;
  } catch (error) {
    const reason = `threw ${firstLine(error)}`;
    const stderr = error instanceof Error ? error.stack : String(error);
    // An engine that could not compile a script is still fit for the next, and a start is slow.
    const isRefusal = request.action === "script" && !isolated && printedLength === 0;
    if (isRefusal && (await describe()) === pristine) {
      send({ id, parts: [], end: true, halt: { kind: "invalid", reason, stderr } });
    } else {
      console.error(stderr);
      abort(id, reason);
    }
  }
}
process.exit(0);

async function load(): Promise<Engine | Target> {
  if (!existsSync(path)) throw new Error("there is no such file");
  const { default: exported } = await import(pathToFileURL(path).href);
  const loaded = typeof exported === "function" ? await exported(...args) : exported;
  const isEngine = typeof loaded?.execute === "function";
  const isTarget = typeof loaded?.run === "function" && ["plain", "wrapped"].includes(loaded.form);
  if (typeof loaded?.name === "string" && typeof loaded.version === "string" && (isEngine || isTarget))
    return loaded;
  throw new Error(
    "its default export is neither an Engine { name, version, execute } nor a Target { name, version, form, run }",
  );
}

async function answer(request: NumberedRequest): Promise<unknown[]> {
  if (request.action === "case" && "run" in implementation) {
    const execution = await implementation.run(request.testCase);
    if (!Array.isArray(execution?.steps)) throw new TypeError("run() must give an Execution { steps }");
    return [execution];
  }
  if (request.action !== "script" || !("execute" in implementation))
    throw new TypeError("unexpected request");
  printedLength = 0;
  await implementation.execute(request.source, (text) => {
    printedLength += text.length;
    if (printedLength > MAX_OUTPUT_LENGTH)
      abort(request.id, `printed more than ${formatSize(MAX_OUTPUT_LENGTH)}`);
    unsent += text;
    if (request.isolated || text.includes(request.flushOn)) send({ id: request.id, parts: [takeUnsent()] });
  });
  return [takeUnsent()];
}

function takeUnsent(): string {
  const text = unsent;
  unsent = "";
  return text;
}

function abort(id: number, reason: string): never {
  send({ id, parts: unsent ? [takeUnsent()] : [], end: true, halt: { kind: "crash", reason } });
  process.exit(1);
}

function send(message: Greeting | Reply): void {
  writeAll(1, Buffer.from(`${token}${JSON.stringify(message)}\n`));
}

function firstLine(error: unknown): string {
  const text = error instanceof Error && error.name === "Error" ? error.message : String(error);
  return text.split("\n")[0] ?? "";
}
