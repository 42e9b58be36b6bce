import { existsSync } from "node:fs";
import type { KnownDifference } from "../campaign/known.js";
import type { CorpusProblem, CorpusSummary, Finding } from "../campaign/result.js";
import type { Judge } from "../judge/judge.js";
import { type ExitStatus, worstStatus } from "../status.js";
import { CorpusAdder } from "./add.js";
import { STATUS_OF_STATE, settlingCommand, summaryOf } from "./describe.js";
import { DEFAULT_CORPUS } from "./layout.js";
import { parseCase } from "./load.js";
import { listExisting, passes, replayEntries } from "./replay.js";

interface CampaignStart {
  readonly known: readonly KnownDifference[];
  readonly summary: CorpusSummary;
  readonly status: ExitStatus;
}

/** Replays a corpus before a campaign. Only the default one may be missing. */
export async function replayForCampaign(
  judge: Judge,
  chosen: string | undefined,
  signal?: AbortSignal,
): Promise<CampaignStart> {
  const directory = chosen ?? DEFAULT_CORPUS;
  const entries = chosen !== undefined || existsSync(directory) ? listExisting(directory).entries : [];
  const known: KnownDifference[] = [];
  const problems: CorpusProblem[] = [];
  for await (const result of replayEntries(judge, entries, { signal })) {
    const { file } = result.entry;
    if (result.state === "known") {
      known.push({ file, reason: result.expectation.reason, case: result.case, failure: result.comparison });
    } else if (!passes(result)) {
      const command = settlingCommand(judge, directory, result);
      const message = summaryOf(result) + (command ? `; to accept that: ${command}` : "");
      problems.push({ file, message, status: STATUS_OF_STATE[result.state] });
    }
  }
  return {
    known,
    summary: { entries: entries.length, problems },
    status: worstStatus(problems.map(({ status }) => status)),
  };
}

/** Returns the files of the entries that were not in the corpus before. */
export async function saveFindings(
  judge: Judge,
  directory: string | undefined,
  findings: readonly Finding[],
): Promise<string[]> {
  const adder = new CorpusAdder(judge, directory ?? DEFAULT_CORPUS);
  const saved: string[] = [];
  for (const { name, source } of findings) {
    const { isNew, result } = await adder.add({ case: await parseCase(judge, source, name), origin: name });
    if (isNew) saved.push(result.entry.file);
  }
  return saved;
}
