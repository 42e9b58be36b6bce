import { rmSync } from "node:fs";
import type { Judge } from "../judge/judge.js";
import { expectationOf, writeExpectation } from "./expectations.js";
import { expectationPath } from "./layout.js";
import { isRecorded, record } from "./recordings.js";
import type { Compared, Replayed } from "./replay.js";
import { changeCorpus, type Write } from "./writer.js";

export interface Update {
  /** The entry as it was found. */
  readonly before: Replayed;
  readonly expectation?: "added" | "rewritten" | "removed";
  readonly recorded: boolean;
}

/**
 * Brings an entry's expectation and recording into line with its replay. A new difference becomes known only
 * if there is a `reason` for it, so that an update never excuses a regression unasked.
 */
export async function updateEntry(
  judge: Judge,
  directory: string,
  before: Replayed,
  reason?: string,
): Promise<Update> {
  if (!("comparison" in before)) return { before, recorded: false };
  const edit = expectationEdit(judge, before, reason);
  if (!edit && isRecorded(before.recordings, judge, before)) return { before, recorded: false };
  return changeCorpus(directory, (write) => {
    edit?.apply(write);
    return { before, expectation: edit?.kind, recorded: record(write, judge, before) };
  });
}

function expectationEdit(
  judge: Judge,
  result: Compared,
  reason: string | undefined,
): { kind: Update["expectation"]; apply(write: Write): void } | undefined {
  const { entry } = result;
  if (result.state === "gone") {
    return {
      kind: "removed",
      apply: () => rmSync(expectationPath(entry, result.expectation), { force: true }),
    };
  }
  if (result.state === "changed") {
    const expectation = expectationOf(judge, result.comparison, result.expectation);
    return { kind: "rewritten", apply: (write) => writeExpectation(write, entry, expectation) };
  }
  if (result.state === "new" && reason !== undefined) {
    const expectation = expectationOf(judge, result.comparison, { reason });
    return { kind: "added", apply: (write) => writeExpectation(write, entry, expectation) };
  }
  return undefined;
}
