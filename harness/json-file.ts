import { readFileSync } from "node:fs";
import type { ZodType } from "zod";
import { causeOf, messageOf, UsageError } from "./errors.js";

export function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  }
}

export function readText(file: string): string {
  return new TextDecoder().decode(readBytes(file));
}

/** For the message, `place` names where the text came from and `kind` what it should be. */
export function parseJson<Value>(schema: ZodType<Value>, text: string, place: string, kind: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // In UTF-16, each of JSON's brackets and quotes has a NUL beside it.
    if (/[{["]\0|\0[{["]/.test(text)) {
      throw new UsageError(
        `${place} is in UTF-16, as Windows PowerShell's ">" writes it, and descry reads UTF-8; redirect in PowerShell 7 or cmd.exe, or convert the file`,
      );
    }
    throw new UsageError(`${place} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
  }
  const { success, data, error } = schema.safeParse(json);
  if (success) return data;
  const [problem] = error.issues.map(({ path, message }) => `${path.join(".") || "top level"}: ${message}`);
  throw new UsageError(`${place} is not ${kind} (${problem})`);
}
