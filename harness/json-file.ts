import { readFileSync } from "node:fs";
import type { ZodType } from "zod";
import { causeOf, messageOf, UsageError } from "./errors.js";

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  }
}

export function readText(file: string): string {
  return new TextDecoder().decode(readBytes(file));
}

/** `place` names where the text came from, for the message. */
export function parseJson<Value>(schema: ZodType<Value>, text: string, place: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${place} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
  }
  const { success, data, error } = schema.safeParse(json);
  if (success) return data;
  const [issue] = error.issues;
  throw new UsageError(
    `${place} is not as descry writes it: ${issue?.path.join(".") || "top"}: ${issue?.message}`,
  );
}
