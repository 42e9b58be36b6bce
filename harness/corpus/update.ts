import { rmSync } from "node:fs";
import type { Judge } from "../judge/judge.js";
import { expectationOf, writeExpectation } from "./expectations.js";
import { expectationPath } from "./layout.js";
import { isRecorded, record } from "./recordings.js";
import type { Compared, Replayed } from "./replay.js";
import { changeCorpus } from "./writer.js";

export interface Update {
  readonly after: Replayed;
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
  if (!("comparison" in before)) return { after: before, recorded: false };
  const { after, expectation } = settle(judge, before, reason);
  if (!expectation && isRecorded(before.recordings, judge, before)) return { after, recorded: false };
  return changeCorpus(directory, (write) => {
    if (before.state === "gone") rmSync(expectationPath(before.entry, before.expectation), { force: true });
    else if (expectation && after.state === "known") writeExpectation(write, after.entry, after.expectation);
    return { after, expectation, recorded: record(write, judge, before) };
  });
}

function settle(judge: Judge, before: Compared, reason: string | undefined): Omit<Update, "recorded"> {
  if (before.state === "gone") return { after: { ...before, state: "agrees" }, expectation: "removed" };
  if (before.state === "changed") {
    const expectation = expectationOf(judge, before.comparison, before.expectation);
    return { after: { ...before, state: "known", expectation }, expectation: "rewritten" };
  }
  if (before.state === "new" && reason !== undefined) {
    const expectation = expectationOf(judge, before.comparison, { reason });
    return { after: { ...before, state: "known", expectation }, expectation: "added" };
  }
  return { after: before };
}
