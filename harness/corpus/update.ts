import { rmSync } from "node:fs";
import { openMainBlock } from "../../program/main-block.js";
import type { Judge } from "../judge/judge.js";
import { type Excuse, expectationOf, isFormat1, writeExpectation } from "./expectations.js";
import { expectationPath } from "./layout.js";
import { isRecorded, storeRecordings } from "./recordings.js";
import { type Compared, compareAs, expectationFor, type Replayed } from "./replay.js";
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
  const { after, expectation } = await settle(judge, before, reason);
  if (!expectation && isRecorded(before.recordings, judge, before)) return { after, recorded: false };
  return changeCorpus(directory, (write) => {
    if (before.state === "gone") rmSync(expectationPath(before.entry, before.expectation), { force: true });
    else if (expectation && after.state === "known") writeExpectation(write, after.entry, after.expectation);
    return { after, expectation, recorded: storeRecordings(write, judge, after) };
  });
}

/** The entry with every difference that it now has as known, or nothing if it has none that can be. */
export async function asKnown(
  judge: Judge,
  compared: Compared,
  excuse: Excuse,
): Promise<Compared | undefined> {
  const opened = compared.case.asWritten ? compared.case : openMainBlock(compared.case);
  const result = opened === compared.case ? compared : await compareAs(judge, { ...compared, case: opened });
  const { comparison, judgement } = result;
  if (comparison.verdict === "agree" || result.state === "unjudged") return undefined;
  const expectation = expectationOf(judge, judgement.failures, excuse);
  return { ...result, state: "known", comparison, expectation, unexpected: undefined };
}

async function settle(
  judge: Judge,
  before: Compared,
  reason: string | undefined,
): Promise<{ after: Compared; expectation?: Update["expectation"] }> {
  if (before.state === "gone") return { after: { ...before, state: "agrees" }, expectation: "removed" };
  const earlier = expectationFor(judge, before, before.python);
  const excuse = earlier ?? (reason === undefined ? undefined : { reason });
  const mayAdd = reason !== undefined;
  const after = excuse && needsRewriting(before, mayAdd) ? await asKnown(judge, before, excuse) : undefined;
  if (!after) return { after: before };

  // An upgrade from format 1 opens the main block, which can bring further differences to light.
  const upgradeAdds = before.state === "known" && after.judgement.failures.length > 1;
  if (upgradeAdds && !mayAdd) return { after: before };
  return { after, expectation: earlier ? "rewritten" : "added" };
}

/** `mayAdd` allows differences that the corpus does not know yet. */
function needsRewriting(result: Compared, mayAdd: boolean): boolean {
  switch (result.state) {
    case "changed":
      return true;
    case "new":
      return mayAdd;
    case "known":
      return result.unexpected ? mayAdd : isFormat1(result.expectation);
    default:
      return false;
  }
}
