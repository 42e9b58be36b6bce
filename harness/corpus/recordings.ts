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

const recordingSchema = z.object({
  python: z.array(z.string().regex(/^\d+\.\d+\.\d+t?$/)),
  form: z.enum(["plain", "wrapped"]),
  wordSize: z.literal([4, 8]),
  digest: z.string(),
  /** The statements under `if __name__ == "__main__":` are steps of their own, as they are not in format 1. */
  opened: z.literal(true).optional(),
  /** The steps that were taken out, so that those after a difference could be judged. */
  without: z.array(z.int()).optional(),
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
  return { python, runs: found.map((it) => ({ without: it.without ?? [], execution: executionOf(it) })) };
}

interface Run {
  readonly entry: Entry;
  readonly digest: string;
  readonly case: Case;
  readonly judgement: Judgement;
}

export function isRecorded(recordings: readonly Recording[], judge: Judge, run: Run): boolean {
  const found = findRecorded(recordings, run.case, judge.target.form, formatMinorBuild(judge.python));
  return run.judgement.oracleRuns.every((now) => found?.runs.some((stored) => isSameRun(stored, now, run)));
}

/** Stores CPython's side of a run, unless it is stored already. Returns whether the file changed. */
export function record(write: Write, judge: Judge, run: Run): boolean {
  const { entry, digest, judgement } = run;
  let recordings = readRecordings(entry, digest);
  if (isRecorded(recordings, judge, run)) return false;

  const { python, target } = judge;
  const { wordSize } = python;
  for (const now of judgement.oracleRuns) {
    const isAlike = (it: Recording) =>
      isOfCase(it, run.case, target.form) && `${it.without ?? ""}` === `${now.without}`;
    recordings = recordings.map((it) => {
      const replaced = isAlike(it) && releaseIn(it, formatMinorBuild(python));
      return { ...it, python: it.python.filter((release) => release !== replaced) };
    });
    const twin = recordings.find(
      (it) =>
        isAlike(it) &&
        it.wordSize === wordSize &&
        isSameRun({ ...now, execution: executionOf(it) }, now, run),
    );
    const { steps, halt } = now.execution;
    const opened = run.case.asWritten && (true as const);
    const without = now.without.length > 0 ? [...now.without] : undefined;
    const fresh = {
      python: [],
      form: target.form,
      wordSize,
      digest,
      opened,
      without,
      steps: steps.map(compact),
      halt,
    };
    if (!twin) recordings.push(fresh);
    (twin ?? (fresh as Recording)).python.push(formatBuild(python));
  }

  const lines = recordings
    .filter(({ python }) => python.length > 0)
    .map((recording) => recordingSchema.parse({ ...recording, python: recording.python.toSorted(byRelease) }))
    .map((recording) => `${JSON.stringify(recording)}\n`);
  write(entry.recordingsFile, lines.sort(byRelease).join(""));
  return true;
}

function isOfCase({ form, opened }: Recording, { asWritten }: Case, wanted: Form): boolean {
  return form === wanted && Boolean(opened) === Boolean(asWritten);
}

function releaseIn({ python }: Recording, minor: string): string | undefined {
  return python.find((release) => formatMinorBuild(parseRelease(release)) === minor);
}

/** Addresses and the like vary from run to run, and must not make a recording look changed. */
function isSameRun(stored: OracleRun, now: OracleRun, { case: { program }, judgement }: Run): boolean {
  if (`${stored.without}` !== `${now.without}` || stored.execution.halt?.kind !== now.execution.halt?.kind)
    return false;
  const variants = now.without.length === 0 ? judgement.comparison.variants : undefined;
  const [before, after] = [{ steps: stored.execution.steps }, { steps: now.execution.steps }];
  return compareExecutions(program, before, after, { variants }).verdict === "agree";
}

function compact({ line, output, value, error }: Observation): Recording["steps"][number] {
  return output || value !== undefined || error ? { line, output: output || undefined, value, error } : line;
}

function executionOf({ steps, halt }: Recording): Execution {
  return {
    steps: steps.map((step) =>
      withExitStatus({ output: "", ...(typeof step === "number" ? { line: step } : step) }),
    ),
    halt,
  };
}
