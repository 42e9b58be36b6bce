import { realpathSync, rmSync } from "node:fs";
import { sep } from "node:path";
import { printStatement } from "../../program/print.js";
import { UsageError } from "../errors.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { type Expectation, readExpectation } from "./expectations.js";
import { type Entry, isInReservedFolder, type Listing, type Orphan } from "./layout.js";
import { isLink, linkedFrom, locationOf } from "./links.js";
import { type Damaged, ENTRIES_IN_FLIGHT, type Loaded, loadEntry } from "./load.js";
import { allRecordingsIn, type Recording } from "./recordings.js";
import { compareEntry, passes } from "./replay.js";
import { changeCorpus } from "./writer.js";

/** An entry that shows nothing which `keeper` does not. */
interface Redundant {
  readonly entry: Entry;
  readonly keeper: Entry;
  readonly relation: "same" | "start";
}

export interface Prunable {
  readonly redundant: readonly Redundant[];
  /** Files that descry wrote for a case which is gone. */
  readonly orphans: readonly string[];
  readonly damaged: readonly Damaged[];
}

interface Candidate {
  readonly loaded: Loaded;
  /** Each step as descry prints it, and then a NUL, so that a prefix of the text is a prefix of the steps. */
  readonly steps: string;
  /** Its known differences and its recordings, each as text that another entry's can equal. */
  readonly evidence: readonly string[];
  readonly isLink: boolean;
}

/**
 * An entry is redundant if another starts with the very same steps, and has all that is known and recorded of it.
 * Two cases that merely fail alike are both kept: after a partial fix, one may fail without the other.
 */
export async function findPrunable(judge: Judge, listing: Listing): Promise<Prunable> {
  const loaded: Loaded[] = [];
  const damaged: Damaged[] = [];
  for await (const result of inOrder(listing.entries, ENTRIES_IN_FLIGHT, (it) => loadEntry(judge, it))) {
    if ("problem" in result) damaged.push(result);
    else loaded.push(result);
  }
  const linked = linkedFrom(listing.links);
  const isLinked = (file: string) => linked.size > 0 && linked.has(locationOf(file));
  const candidates = loaded
    // Every case starts with no steps, so a file of notes would always go.
    .filter((it) => it.case.program.steps.length > 0 && !isInReservedFolder(it.entry))
    .map(candidateOf);
  const redundant = await findRedundant(judge, candidates);
  return {
    redundant: redundant.filter(({ entry }) => !filesOf(entry).some(isLinked)),
    orphans: listing.orphans.filter((it) => isOurs(it) && !isLinked(it.file)).map(({ file }) => file),
    damaged,
  };
}

function candidateOf(loaded: Loaded): Candidate {
  return {
    loaded,
    steps: loaded.case.program.steps.map((step) => `${printStatement(step)}\0`).join(""),
    evidence: [...loaded.expectations.map(describeKnown), ...loaded.recordings.flatMap(describeRecorded)],
    isLink: isLink(loaded.entry.file),
  };
}

function describeKnown({ target, python, releases, step, later = [], compared }: Expectation): string {
  return JSON.stringify([target, python, releases, step, later.map((it) => it.step), compared]);
}

function describeRecorded({ python, steps, halt, unspecialised, digest, ...build }: Recording): string[] {
  return python.map((release) => JSON.stringify([release, build]));
}

async function findRedundant(judge: Judge, candidates: readonly Candidate[]): Promise<Redundant[]> {
  // In this order, whatever starts with an entry's steps comes straight before it.
  const ordered = candidates.toSorted(
    (a, b) =>
      Number(a.steps < b.steps) - Number(a.steps > b.steps) ||
      Number(a.isLink) - Number(b.isLink) ||
      b.evidence.length - a.evidence.length,
  );
  const kept: Candidate[] = [];
  const redundant: Redundant[] = [];
  const findKeeper = async (candidate: Candidate) => {
    const longer = kept.slice(kept.findLastIndex(({ steps }) => !steps.startsWith(candidate.steps)) + 1);
    for (const other of longer) if (await canReplace(judge, other, candidate)) return other;
    return undefined;
  };
  for (const candidate of ordered) {
    const keeper = await findKeeper(candidate);
    const relation = keeper?.steps === candidate.steps ? "same" : "start";
    if (keeper) redundant.push({ entry: candidate.loaded.entry, keeper: keeper.loaded.entry, relation });
    else kept.push(candidate);
  }
  return redundant.reverse();
}

async function canReplace(judge: Judge, keeper: Candidate, candidate: Candidate): Promise<boolean> {
  // A link is no copy: what it points to may be this very file, or missing from the next checkout.
  if (keeper.isLink && !candidate.isLink) return false;
  if (!candidate.evidence.every((it) => keeper.evidence.includes(it))) return false;
  if (keeper.steps === candidate.steps) return true;

  // Later steps can spoil earlier ones, as when a target cannot compile them, or the runtime lacks them.
  const { length } = candidate.loaded.case.program.steps;
  const sharedKnown = keeper.loaded.expectations.filter(({ step }) => step < length);
  if (!sharedKnown.every((it) => candidate.evidence.includes(describeKnown(it)))) return false;
  const [longer, shorter] = await Promise.all([
    compareEntry(judge, keeper.loaded),
    compareEntry(judge, candidate.loaded),
  ]);
  return passes(longer) || longer.state === shorter.state;
}

/** A name proves nothing: only a file that reads as a known difference or as recordings is descry's. */
function isOurs({ file, key }: Orphan): boolean {
  try {
    return key ? Boolean(readExpectation({ file, ...key })) : allRecordingsIn(file).length > 0;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

/** The case comes first: a kill then leaves files for the next prune, not a case that has lost its excuse. */
function filesOf({ file, recordingsFile, expectationFiles }: Entry): string[] {
  return [file, recordingsFile, ...expectationFiles.map((expectation) => expectation.file)];
}

export function deleteFiles(directory: string, { redundant, orphans }: Prunable): Promise<void> {
  const files = [...redundant.flatMap(({ entry }) => filesOf(entry)), ...orphans];
  // `recorded/` may be a link to a folder that another corpus uses too.
  const isInside = (file: string) => locationOf(file).startsWith(realpathSync.native(directory) + sep);
  return changeCorpus(directory, () => {
    for (const file of files.filter(isInside)) rmSync(file, { force: true });
  });
}
