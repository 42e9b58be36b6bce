import type { Case } from "../../program/case.js";
import { UsageError } from "../errors.js";
import { readBytes } from "../json-file.js";
import type { Judge } from "../judge/judge.js";
import { type Expectation, readExpectation } from "./expectations.js";
import type { Entry } from "./layout.js";
import { digestOf, type Recording, readRecordings } from "./recordings.js";

/** An entry with all of its files read. */
export interface Loaded {
  readonly entry: Entry;
  readonly case: Case;
  readonly digest: string;
  /** For every target and version. */
  readonly expectations: readonly Expectation[];
  readonly recordings: readonly Recording[];
}

export interface Damaged {
  readonly state: "damaged";
  readonly entry: Entry;
  readonly problem: string;
}

/** Enough entries in flight to keep every interpreter busy, and few enough to keep memory flat. */
export const ENTRIES_IN_FLIGHT = 128;

export async function loadEntry(judge: Judge, entry: Entry): Promise<Loaded | Damaged> {
  try {
    const bytes = readBytes(entry.file);
    const digest = digestOf(bytes);
    const expectations = entry.expectationFiles.map(readExpectation);
    const recordings = readRecordings(entry, digest);
    return { entry, case: await parseCase(judge, bytes, entry.file), digest, expectations, recordings };
  } catch (error) {
    if (error instanceof UsageError) return { state: "damaged", entry, problem: error.message };
    throw error;
  }
}

export async function parseCase(judge: Judge, source: Uint8Array | string, place: string): Promise<Case> {
  const parsed = await judge.parse(source);
  if ("program" in parsed) return parsed;
  throw new UsageError(`${place}${parsed.line ? `:${parsed.line}` : ""} is invalid: ${parsed.reason}`);
}
