import { createRequire } from "node:module";
import { execaSync } from "execa";
import type { Arbitrary } from "fast-check";
import { operationsOn as operationsOnProgram } from "../generators/operations.js";
import type { ArbitraryOptions } from "../generators/options.js";
import { isProgram } from "../generators/program-arbitrary.js";
import { SetupError } from "../oracle/setup-error.js";
import type { Case } from "../program/case.js";
import type { Halt } from "../program/observation.js";
import type { Program } from "../program/syntax.js";
import { UsageError } from "./errors.js";

export interface OperationOptions extends ArbitraryOptions {
  /** The CPython that parses source, as for `openJudge`. */
  readonly python?: string;
}

/**
 * Programs that start with `hierarchy` and go on to operate on its classes. Only the operations shrink. It takes a
 * value of `hierarchies`, Python source, or what `judge.parse` gives. Source is parsed at once, by starting CPython.
 */
export function operationsOn(
  hierarchy: Program | Case | Halt | string,
  { python, ...options }: OperationOptions = {},
): Arbitrary<Program> {
  const parsed = typeof hierarchy === "string" ? parseNow(hierarchy, python) : hierarchy;
  if (isProgram(parsed)) return operationsOnProgram(parsed, options);
  if (typeof parsed === "object" && parsed !== null) {
    if ("program" in parsed) return operationsOnProgram(parsed.program, options);
    if ("reason" in parsed)
      throw new UsageError(
        `the hierarchy is invalid${parsed.line ? ` at line ${parsed.line}` : ""}: ${parsed.reason}`,
      );
  }
  throw new UsageError("operationsOn takes Python source, a program or a case; await judge.parse first");
}

/** An arbitrary is built synchronously, and the oracle is not, so another process waits for it. */
function parseNow(source: string, python: string | undefined): Case | Halt {
  const script = createRequire(import.meta.url).resolve("#built/oracle/parse-input.js");
  const args = [script, ...(python === undefined ? [] : [python])];
  const { stdout, stderr, failed, message } = execaSync(process.execPath, args, {
    input: source,
    reject: false,
  });
  if (failed) throw new SetupError(stderr || `${message}`);
  return JSON.parse(stdout);
}
