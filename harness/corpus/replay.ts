import { existsSync } from "node:fs";
import { formatMinorVersion, type PythonBuild } from "../../program/version.js";
import { unlessAborted } from "../abort.js";
import { type Agreement, type Failure, isUnjudged } from "../compare/comparison.js";
import { UsageError } from "../errors.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { appliesTo, canObserve, type Expectation, isAsExpected } from "./expectations.js";
import { type Entry, type Listing, listCorpus } from "./layout.js";
import { type Damaged, ENTRIES_IN_FLIGHT, type Loaded, loadEntry } from "./load.js";
import { findRecorded, type Recorded } from "./recordings.js";

export interface ReplayOptions {
  /**
   * Compare with what CPython is recorded to do, and use Python only to parse. A minor version such as
   * `"3.12"` chooses the recordings; `true` chooses those of the oracle's own.
   */
  readonly recorded?: boolean | string;
  readonly signal?: AbortSignal;
}

type Outcome =
  | { readonly state: "agrees"; readonly comparison: Agreement }
  | { readonly state: "new" | "unjudged"; readonly comparison: Failure }
  | { readonly state: "known" | "changed"; readonly comparison: Failure; readonly expectation: Expectation }
  | { readonly state: "gone"; readonly comparison: Agreement; readonly expectation: Expectation };

/** An entry that ran. `python` is the release that it was compared with. */
export type Compared = Loaded & Outcome & { readonly python: PythonBuild };

export type Replayed =
  Compared | Damaged | (Loaded & { readonly state: "unrecorded"; readonly minor: string });

export type EntryState = Replayed["state"];

export function passes({ state }: Replayed): boolean {
  return state === "agrees" || state === "known";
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
export async function* replayEntries(
  judge: Judge,
  entries: readonly Entry[],
  options: ReplayOptions = {},
): AsyncGenerator<Replayed> {
  const results = inOrder(entries, ENTRIES_IN_FLIGHT, (entry) => replayEntry(judge, entry, options));
  for (;;) {
    const next = await unlessAborted(options.signal, () => results.next());
    if (!next || next.done) return;
    yield next.value;
  }
}

async function replayEntry(judge: Judge, entry: Entry, { recorded }: ReplayOptions): Promise<Replayed> {
  const loaded = await loadEntry(judge, entry);
  if ("problem" in loaded) return loaded;
  if (!recorded) return compareEntry(judge, loaded);
  const minor = recorded === true ? formatMinorVersion(judge.python.version) : recorded;
  const recording = findRecorded(loaded.recordings, judge.target.form, minor);
  return recording ? compareEntry(judge, loaded, recording) : { ...loaded, state: "unrecorded", minor };
}

export async function compareEntry(judge: Judge, loaded: Loaded, recording?: Recorded): Promise<Compared> {
  const { python } = recording ?? judge;
  const comparison = await judge.compare(loaded.case, recording);
  const expectation = loaded.expectations.find((it) => appliesTo(it, judge.target.name, python.version));
  const compared = { ...loaded, python };

  if (comparison.verdict === "agree") {
    const isGone = expectation && canObserve(expectation, judge.strictness);
    return isGone
      ? { ...compared, state: "gone", comparison, expectation }
      : { ...compared, state: "agrees", comparison };
  }
  if (isUnjudged(comparison.verdict)) return { ...compared, state: "unjudged", comparison };
  if (!expectation) return { ...compared, state: "new", comparison };
  const isKnown = isAsExpected(expectation, loaded.case.program, comparison, judge.strictness);
  return { ...compared, state: isKnown ? "known" : "changed", comparison, expectation };
}
