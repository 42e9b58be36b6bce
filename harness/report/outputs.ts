import { statSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "../errors.js";
import { readResult } from "./result-file.js";

/** Refuses to write a report over a result, a case or another report: `--html *` hands one to the option. */
export function checkOutputs(outputs: readonly string[], inputs: readonly string[]): void {
  const read = new Set(inputs.map(identityOf));
  const written = new Set<string>();
  for (const file of outputs) {
    const identity = identityOf(file);
    if (identity === undefined) continue;
    if (/\.jsonl?$/i.test(file) || read.has(identity) || isResult(file))
      throw new UsageError(`${file} looks like a result or settings, so no report is written over it`);
    if (/\.py$/i.test(file))
      throw new UsageError(`${file} looks like a case, so no report is written over it`);
    if (written.has(identity))
      throw new UsageError(`${file} is given for two reports; each needs its own file`);
    written.add(identity);
  }
}

/** The same for every name of one file. A pipe or a terminal has none, since it holds nothing to lose. */
function identityOf(file: string): string | undefined {
  try {
    const status = statSync(file, { bigint: true });
    return status.isFile() ? `${status.dev}:${status.ino}` : undefined;
  } catch {
    return resolve(file);
  }
}

function isResult(file: string): boolean {
  try {
    readResult(file);
    return true;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}
