import { existsSync } from "node:fs";
import type { Case } from "../../program/case.js";
import { closeMainBlock } from "../../program/main-block.js";
import { formatMinorBuild, type PythonBuild } from "../../program/version.js";
import { untilAborted } from "../abort.js";
import { UsageError } from "../errors.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge, RecordedRuns } from "../judge/judge.js";
import { isCaseFile } from "../shrink/case-file.js";
import { isSelfContained } from "../shrink/self-contained.js";
import type { Judgement } from "../worker/every-step.js";
import { appliesTo, type Expectation, isFormat1 } from "./expectations.js";
import { type Entry, type Listing, listCorpus } from "./layout.js";
import { type Damaged, ENTRIES_IN_FLIGHT, type Loaded, loadEntry } from "./load.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import { findRecorded } from "./recordings.js";

export interface ReplayOptions {
  /**
   * Compare with what CPython is recorded to do, and use Python only to parse. A minor version such as
   * `"3.12"` chooses the recordings; `true` chooses those of the oracle's own.
   */
  readonly recorded?: boolean | string;
  readonly signal?: AbortSignal;
}

/** An entry that ran. `python` is the release that it was compared with, and `case` is as it ran. */
export type Compared = Loaded & Outcome & { readonly python: PythonBuild; readonly judgement: Judgement };

export type Replayed =
  Compared | Damaged | (Loaded & { readonly state: "unrecorded"; readonly minor: string });

export type EntryState = Replayed["state"];

export function passes({ state }: Replayed): boolean {
  return state === "agrees" || state === "known" || state === "excused";
}

/** A folder that is not there is an error, since a mistyped path must not look like a corpus that passes. */
export function listExisting(directory: string): Listing {
  if (existsSync(directory)) return listCorpus(directory);
  throw new UsageError(`there is no corpus at ${directory}; "descry corpus add FILE" starts one`);
}

/** Yields the state of every entry in a corpus, in the order of their names. */
export function replayCorpus(
  judge: Judge,
  directory: string,
  options?: ReplayOptions,
): AsyncGenerator<Replayed> {
  return replayEntries(judge, listExisting(directory).entries, options);
}

/** Replays entries side by side, and yields them in their order until the signal is aborted. */
export function replayEntries(
  judge: Judge,
  entries: readonly Entry[],
  options: ReplayOptions = {},
): AsyncGenerator<Replayed> {
  const results = inOrder(entries, ENTRIES_IN_FLIGHT, (entry) => replayEntry(judge, entry, options));
  return untilAborted(options.signal, results);
}

async function replayEntry(judge: Judge, entry: Entry, { recorded }: ReplayOptions): Promise<Replayed> {
  const loaded = await loadEntry(judge, entry);
  if ("problem" in loaded) return loaded;
  if (!recorded) return compareEntry(judge, loaded);

  const minor = recorded === true ? formatMinorBuild(judge.python) : recorded;
  for (const testCase of [loaded.case, closeMainBlock(loaded.case)]) {
    const runs = findRecorded(loaded.recordings, testCase, judge.target.form, minor);
    if (!runs || (testCase.asWritten && !expectsOpened(judge, loaded, runs.python))) continue;
    const result = await compareAs(judge, { ...loaded, case: testCase }, runs);
    if (!lacksRecording(result)) return result;
  }
  return { ...loaded, state: "unrecorded", minor };
}

/** A known entry passes only if the steps behind its differences were judged too, which takes further recordings. */
function lacksRecording(result: Compared): boolean {
  if (result.state !== "known" || isFormat1(result.expectation)) return false;
  return result.judgement.cutShort === "unrecorded";
}

export function compareEntry(judge: Judge, loaded: Loaded): Promise<Compared> {
  const testCase = expectsOpened(judge, loaded, judge.python) ? loaded.case : closeMainBlock(loaded.case);
  return compareAs(judge, { ...loaded, case: testCase });
}

/** Format 1 counts `if __name__ == "__main__":` as one step, so what it expects is replayed that way. */
function expectsOpened(judge: Judge, loaded: Loaded, python: PythonBuild): boolean {
  const expectation = expectationFor(judge, loaded, python);
  return !expectation || !isFormat1(expectation);
}

export function expectationFor(
  { target }: Judge,
  { expectations }: Loaded,
  python: PythonBuild,
): Expectation | undefined {
  return expectations.find((it) => appliesTo(it, target.name, python));
}

/** What descry wrote may share a process, as it did when it was found. A surprise there is checked alone. */
export async function compareAs(judge: Judge, loaded: Loaded, recorded?: RecordedRuns): Promise<Compared> {
  const { python } = recorded ?? judge;
  const expectation = expectationFor(judge, loaded, python);
  const run = async (testCase: Case): Promise<Compared> => {
    const judgement = await judge.compareEveryStep(testCase, { recorded });
    return { ...loaded, python, judgement, ...outcomeOf(judgement, expectation, judge.strictness) };
  };
  const { source, program } = loaded.case;
  const canShare = isCaseFile(source, program) && isSelfContained(program);
  const shared = canShare ? await run({ ...loaded.case, origin: "generated" }) : undefined;
  return shared && passes(shared) ? shared : run(loaded.case);
}
