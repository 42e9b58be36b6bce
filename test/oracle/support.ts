import { mkdtempSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execaSync } from "execa";
import { quote } from "shlex";
import { afterAll, expect, inject } from "vitest";
import { type Oracle, type OracleOptions, startOracle } from "../../oracle/oracle.js";
import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";

export const PYTHON = inject("python");

/** Pyodide takes seconds to start, so it is one of the optional interpreters. */
export const HAS_PYODIDE = Boolean(process.env.DESCRY_PYODIDE);

export const EVERY_PYTHON = [PYTHON, ...(process.env.DESCRY_PYTHONS?.split(delimiter).filter(Boolean) ?? [])];

/** An interpreter of this minor version, if one is at hand. */
export function pythonOf(minor: string): string | undefined {
  return EVERY_PYTHON.find((python) => execaSync(python, ["-V"]).stdout.startsWith(`Python ${minor}.`));
}

export const CPYTHON = `${quote(PYTHON)} -S {file}`;

export const ORIGINS = ["generated", "file"] as const;

/** A built module, for a script in another process to import. */
export function builtModule(path: string): URL {
  return pathToFileURL(createRequire(import.meta.url).resolve(`#built/${path}`));
}

/** An oracle that lasts as long as the suite that asks for it. */
export async function suiteOracle(options: OracleOptions = {}): Promise<Oracle> {
  const starting = startOracle({ python: PYTHON, ...options });
  afterAll(async () => (await starting).close());
  return starting;
}

export async function read(oracle: Oracle, text: string, origin: Case["origin"] = "file"): Promise<Case> {
  const parsed = await oracle.parse(Buffer.from(text));
  if ("kind" in parsed) throw new Error(`${parsed.reason} on line ${parsed.line} of:\n${text}`);
  return { ...parsed, origin };
}

/** CPython must read the printed text as the same tree, on the same lines. */
export async function expectRoundTrip(oracle: Oracle, program: Program): Promise<void> {
  const printed = toCase(program, "file");
  expect(await read(oracle, printed.source)).toEqual(printed);
}

/** Each step as its value, or else the type of its error. */
export function outcomes({ steps }: Execution): (string | undefined)[] {
  return steps.map((step) => step.value ?? step.error?.type);
}

export function scratchFolder(): { folder: string; write(name: string, text: string): string } {
  const folder = mkdtempSync(join(inject("scratch"), "test "));
  return {
    folder,
    write(name, text) {
      writeFileSync(join(folder, name), text, { mode: 0o755 });
      return join(folder, name);
    },
  };
}

/** A zombie that nothing has collected yet is not running. */
export function isRunning(pid: number): boolean {
  const { stdout } = execaSync("ps", ["-o", "stat=", "-p", String(pid)], { reject: false });
  return stdout !== "" && !stdout.trim().startsWith("Z");
}
