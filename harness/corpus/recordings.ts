import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { z } from "zod";
import type { Case } from "../../program/case.js";
import type { Execution, Observation } from "../../program/observation.js";
import type { Form } from "../../program/target.js";
import { formatBuild, formatMinorBuild } from "../../program/version.js";
import { compareExecutions } from "../compare/compare.js";
import { parseJson, readText } from "../json-file.js";
import type { Judge, OracleRun, RecordedRuns } from "../judge/judge.js";
import { haltSchema, observationSchema } from "../observation-schema.js";
import type { Judgement } from "../worker/every-step.js";
import type { Entry } from "./layout.js";
import { byRelease, parseRelease } from "./releases.js";
import { withExitStatus } from "./stored-observation.js";
import type { Write } from "./writer.js";

const DIGEST_LENGTH = 12;

const executionSchema = z.object({
  // Most steps define something and show nothing. Such a step is just its line.
  steps: z.array(z.union([z.int(), observationSchema.extend({ output: z.string().optional() })])),
  halt: haltSchema.pick({ kind: true, reason: true, line: true }).optional(),
});

type StoredExecution = z.infer<typeof executionSchema>;

const recordingSchema = z.object({
  python: z.array(z.string().regex(/^\d+\.\d+\.\d+t?$/)),
  form: z.enum(["plain", "wrapped"]),
  wordSize: z.literal([4, 8]),
  digest: z.string(),
  /** The statements under `if __name__ == "__main__":` are steps of their own, as they are not in format 1. */
  opened: z.literal(true).optional(),
  /** The steps that were taken out, so that those after a difference could be judged. */
  without: z.array(z.int()).optional(),
  ...executionSchema.shape,
  /** What it did unspecialised, if it contradicted itself. */
  unspecialised: executionSchema.optional(),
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

/** What one release of CPython did with a case, if it is recorded for the whole of it. */
export function findRecorded(
  recordings: readonly Recording[],
  testCase: Case,
  form: Form,
  minor: string,
): RecordedRuns | undefined {
  const found = recordings.filter((it) => isOfCase(it, testCase, form) && releaseIn(it, minor));
  const whole = found.find(({ without }) => !without);
  const release = whole && releaseIn(whole, minor);
  if (!release) return undefined;
  const python = { ...parseRelease(release), wordSize: whole.wordSize };
  return { python, runs: found.map(runOf) };
}

/** An entry as it has just run. */
interface JudgedEntry {
  readonly entry: Entry;
  readonly digest: string;
  readonly case: Case;
  readonly judgement: Judgement;
}

export function isRecorded(recordings: readonly Recording[], judge: Judge, judged: JudgedEntry): boolean {
  const found = findRecorded(recordings, judged.case, judge.target.form, formatMinorBuild(judge.python));
  return judged.judgement.oracleRuns.every((now) =>
    found?.runs.some((stored) => isSameRun(stored, now, judged)),
  );
}

/** Stores what CPython did with an entry, unless it is stored already. Returns whether the file changed. */
export function storeRecordings(write: Write, judge: Judge, judged: JudgedEntry): boolean {
  let recordings = readRecordings(judged.entry, judged.digest);
  if (isRecorded(recordings, judge, judged)) return false;
  for (const run of judged.judgement.oracleRuns) recordings = withRun(recordings, judge, judged, run);

  const lines = recordings
    .filter(({ python }) => python.length > 0)
    .map((recording) => recordingSchema.parse({ ...recording, python: recording.python.toSorted(byRelease) }))
    .map((recording) => `${JSON.stringify(recording)}\n`);
  write(judged.entry.recordingsFile, lines.sort(byRelease).join(""));
  return true;
}

/** The run replaces that of the same minor version, and shares a recording with any release that did the same. */
function withRun(
  recordings: readonly Recording[],
  judge: Judge,
  judged: JudgedEntry,
  run: OracleRun,
): Recording[] {
  const { python, target } = judge;
  const isOfSameSteps = (it: Recording) =>
    isOfCase(it, judged.case, target.form) && `${it.without ?? []}` === `${run.without}`;
  const others = recordings.map((it) => {
    const replaced = isOfSameSteps(it) && releaseIn(it, formatMinorBuild(python));
    return { ...it, python: it.python.filter((release) => release !== replaced) };
  });
  const twin = others.find(
    (it) => isOfSameSteps(it) && it.wordSize === python.wordSize && isSameRun(runOf(it), run, judged),
  );
  if (!twin) return [...others, recordingOf(judge, judged, run)];
  twin.python.push(formatBuild(python));
  return others;
}

function recordingOf(
  { python, target }: Judge,
  judged: JudgedEntry,
  { without, execution, unspecialised }: OracleRun,
): Recording {
  return {
    python: [formatBuild(python)],
    form: target.form,
    wordSize: python.wordSize,
    digest: judged.digest,
    opened: judged.case.asWritten ? true : undefined,
    without: without.length > 0 ? [...without] : undefined,
    ...toStored(execution),
    unspecialised: unspecialised && toStored(unspecialised),
  };
}

function isOfCase({ form, opened }: Recording, { asWritten }: Case, wanted: Form): boolean {
  return form === wanted && Boolean(opened) === Boolean(asWritten);
}

function releaseIn({ python }: Recording, minor: string): string | undefined {
  return python.find((release) => formatMinorBuild(parseRelease(release)) === minor);
}

/** Addresses and the like vary from run to run, and must not make a recording look changed. */
function isSameRun(
  stored: OracleRun,
  now: OracleRun,
  { case: { program }, judgement }: JudgedEntry,
): boolean {
  if (`${stored.without}` !== `${now.without}`) return false;
  if (now.unspecialised && !stored.unspecialised) return false;
  if (stored.execution.halt?.kind !== now.execution.halt?.kind) return false;
  const variants = now.without.length === 0 ? judgement.comparison.variants : undefined;
  const [before, after] = [{ steps: stored.execution.steps }, { steps: now.execution.steps }];
  return compareExecutions(program, before, after, { variants }).verdict === "agree";
}

function compact({ line, output, value, error }: Observation): Recording["steps"][number] {
  return output || value !== undefined || error ? { line, output: output || undefined, value, error } : line;
}

function expand(step: Recording["steps"][number]): Observation {
  return withExitStatus({ output: "", ...(typeof step === "number" ? { line: step } : step) });
}

function toStored({ steps, halt }: Execution): StoredExecution {
  return { steps: steps.map(compact), halt };
}

function fromStored({ steps, halt }: StoredExecution): Execution {
  return { steps: steps.map(expand), halt };
}

function runOf(recording: Recording): OracleRun {
  const { without = [], unspecialised } = recording;
  return {
    without,
    execution: fromStored(recording),
    unspecialised: unspecialised && fromStored(unspecialised),
  };
}
