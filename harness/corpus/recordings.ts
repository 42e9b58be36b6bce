import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { z } from "zod";
import type { Case } from "../../program/case.js";
import type { Execution, Observation } from "../../program/observation.js";
import type { Form } from "../../program/target.js";
import { formatMinorVersion, formatVersion, type PythonBuild } from "../../program/version.js";
import { compareExecutions } from "../compare/compare.js";
import type { Comparison } from "../compare/comparison.js";
import { parseJson, readText } from "../json-file.js";
import type { Judge } from "../judge/judge.js";
import { haltSchema, observationSchema } from "../observation-schema.js";
import type { Entry } from "./layout.js";
import { byRelease, parseRelease } from "./releases.js";
import type { Write } from "./writer.js";

const DIGEST_LENGTH = 12;

const recordingSchema = z.object({
  python: z.array(z.string().regex(/^\d+\.\d+\.\d+$/)),
  form: z.enum(["plain", "wrapped"]),
  wordSize: z.literal([4, 8]),
  digest: z.string(),
  // Most steps define something and show nothing. Such a step is just its line.
  steps: z.array(z.union([z.int(), observationSchema.extend({ output: z.string().optional() })])),
  halt: haltSchema.pick({ kind: true, reason: true, line: true }).optional(),
});

/** One line of a recordings file: what CPython did with a case, and each release that did just that. */
export type Recording = z.infer<typeof recordingSchema>;

/** Ties recordings to the text that they were made from. Git may change line endings, so they do not count. */
export function digestOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex").slice(0, DIGEST_LENGTH);
}

/** The recordings of the case as it is now. Those of an earlier text say nothing about it. */
export function readRecordings({ recordingsFile: file }: Entry, digest: string): Recording[] {
  return existsSync(file) ? allRecordingsIn(file).filter((recording) => recording.digest === digest) : [];
}

export function allRecordingsIn(file: string): Recording[] {
  return readText(file)
    .split("\n")
    .flatMap((line, index) =>
      line.trim() ? parseJson(recordingSchema, line, `${file}:${index + 1}`, "a recording") : [],
    );
}

/** What one release of CPython did with a case. */
export interface Recorded {
  readonly recorded: Execution;
  readonly python: PythonBuild;
}

export function findRecorded(
  recordings: readonly Recording[],
  form: Form,
  minor: string,
): Recorded | undefined {
  for (const recording of recordings) {
    const release = releaseIn(recording, form, minor);
    if (!release) continue;
    const python = { version: parseRelease(release), wordSize: recording.wordSize };
    return { recorded: executionOf(recording), python };
  }
  return undefined;
}

interface Run {
  readonly entry: Entry;
  readonly digest: string;
  readonly case: Case;
  readonly comparison: Comparison;
}

export function isRecorded(recordings: readonly Recording[], judge: Judge, run: Run): boolean {
  const found = findRecorded(recordings, judge.target.form, formatMinorVersion(judge.python.version));
  return found !== undefined && isSameExecution(found.recorded, run);
}

/** Stores CPython's side of a run, unless it is stored already. Returns whether the file changed. */
export function record(write: Write, judge: Judge, run: Run): boolean {
  const { entry, digest, comparison } = run;
  const recordings = readRecordings(entry, digest);
  if (isRecorded(recordings, judge, run)) return false;

  const { version, wordSize } = judge.python;
  const { form } = judge.target;
  const { steps, halt } = comparison.expected;
  const fresh = { python: [formatVersion(version)], form, wordSize, digest, steps: steps.map(compact), halt };
  const others = recordings.map((recording) => {
    const replaced = releaseIn(recording, form, formatMinorVersion(version));
    return { ...recording, python: recording.python.filter((release) => release !== replaced) };
  });
  const twin = others.find(
    (other) => other.form === form && other.wordSize === wordSize && isSameExecution(executionOf(other), run),
  );
  twin?.python.push(...fresh.python);

  const lines = (twin ? others : [...others, fresh])
    .filter(({ python }) => python.length > 0)
    .map((recording) => recordingSchema.parse({ ...recording, python: recording.python.toSorted(byRelease) }))
    .map((recording) => `${JSON.stringify(recording)}\n`);
  write(entry.recordingsFile, lines.sort(byRelease).join(""));
  return true;
}

function releaseIn(recording: Recording, form: Form, minor: string): string | undefined {
  return recording.form === form
    ? recording.python.find((release) => release.startsWith(`${minor}.`))
    : undefined;
}

/** Addresses and the like vary from run to run, and must not make a recording look changed. */
function isSameExecution(recorded: Execution, { case: { program }, comparison }: Run): boolean {
  const { expected, variants } = comparison;
  if (recorded.halt?.kind !== expected.halt?.kind) return false;
  const [before, now] = [{ steps: recorded.steps }, { steps: expected.steps }];
  return compareExecutions(program, before, now, { variants }).verdict === "agree";
}

function compact({ line, output, value, error }: Observation): Recording["steps"][number] {
  return output || value !== undefined || error ? { line, output: output || undefined, value, error } : line;
}

function executionOf({ steps, halt }: Recording): Execution {
  return {
    steps: steps.map((step) => ({ output: "", ...(typeof step === "number" ? { line: step } : step) })),
    halt,
  };
}
