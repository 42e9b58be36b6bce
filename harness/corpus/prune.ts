import { rmSync } from "node:fs";
import { printStatement } from "../../program/print.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import type { Entry } from "./layout.js";
import { type Damaged, ENTRIES_IN_FLIGHT, loadEntry } from "./load.js";
import { changeCorpus } from "./writer.js";

/** An entry that shows nothing which `keeper` does not. */
interface Redundant {
  readonly entry: Entry;
  readonly keeper: Entry;
  readonly relation: "same" | "start";
}

interface Candidate {
  readonly entry: Entry;
  /** Each step as descry prints it, and then a NUL, so that a prefix of the text is a prefix of the steps. */
  readonly steps: string;
  /** Where and at which step it is expected to differ. */
  readonly known: readonly string[];
}

/**
 * An entry is redundant if another starts with the very same steps and is known to differ wherever it is.
 * Two cases that merely fail alike are both kept: after a partial fix, one may fail without the other.
 */
export async function findRedundant(
  judge: Judge,
  entries: readonly Entry[],
): Promise<{ redundant: Redundant[]; damaged: Damaged[] }> {
  const candidates: Candidate[] = [];
  const damaged: Damaged[] = [];
  for await (const loaded of inOrder(entries, ENTRIES_IN_FLIGHT, (entry) => loadEntry(judge, entry))) {
    if ("problem" in loaded) {
      damaged.push(loaded);
      continue;
    }
    candidates.push({
      entry: loaded.entry,
      steps: loaded.case.program.steps.map((step) => `${printStatement(step)}\0`).join(""),
      known: loaded.expectations.map(
        ({ target, python, releases, step }) => `${target}@${python} ${releases} ${step}`,
      ),
    });
  }

  // In this order, whatever starts with an entry's steps comes straight before it.
  candidates.sort(
    (a, b) => Number(a.steps < b.steps) - Number(a.steps > b.steps) || b.known.length - a.known.length,
  );
  const kept: Candidate[] = [];
  const redundant: Redundant[] = [];
  for (const candidate of candidates) {
    const { entry, steps, known } = candidate;
    const longer = kept.slice(kept.findLastIndex((other) => !other.steps.startsWith(steps)) + 1);
    const keeper = longer.find((other) => known.every((it) => other.known.includes(it)));
    if (!keeper) kept.push(candidate);
    else redundant.push({ entry, keeper: keeper.entry, relation: keeper.steps === steps ? "same" : "start" });
  }
  return { redundant: redundant.reverse(), damaged };
}

/** The case goes first: a kill then leaves files for the next prune, not a case that has lost its excuse. */
export function deleteFiles(
  directory: string,
  entries: readonly Entry[],
  orphans: readonly string[],
): Promise<void> {
  const files = entries.flatMap(({ file, recordingsFile, expectationFiles }) => [
    file,
    recordingsFile,
    ...expectationFiles.map((expectation) => expectation.file),
  ]);
  return changeCorpus(directory, () => {
    for (const file of [...files, ...orphans]) rmSync(file, { force: true });
  });
}
