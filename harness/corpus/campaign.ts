import { existsSync } from "node:fs";
import type { KnownDifference } from "../campaign/known.js";
import {
  type CampaignResult,
  type CorpusProblem,
  type CorpusSummary,
  isNew,
  type ShrunkCase,
} from "../campaign/result.js";
import { casesOf } from "../campaign/variants.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { SETTINGS } from "../settings/schema.js";
import { isCaseFile } from "../shrink/case-file.js";
import { type ExitStatus, worstStatus } from "../status.js";
import { CorpusAdder } from "./add.js";
import { type CampaignRecord, listRecords, writeRecord } from "./campaign-records.js";
import type { CaseRecord } from "./case-record.js";
import { STATUS_OF_STATE, settlingCommand, summaryOf } from "./describe.js";
import { isFormat1 } from "./expectations.js";
import { parseCase } from "./load.js";
import { type Compared, listExisting, passes, replayEntries } from "./replay.js";

const ADDITIONS_AT_ONCE = 16;

interface CampaignStart {
  readonly known: readonly KnownDifference[];
  readonly records: readonly CampaignRecord[];
  readonly summary: CorpusSummary;
  readonly status: ExitStatus;
}

/** Replays a corpus before a campaign. Only the default one may be missing, and a baseline takes its place. */
export async function replayForCampaign(
  judge: Judge,
  chosen: string | undefined,
  signal?: AbortSignal,
): Promise<CampaignStart> {
  const directory = chosen ?? SETTINGS.corpus.default;
  const isUsed = chosen !== undefined || (!judge.baseline && existsSync(directory));
  const entries = isUsed ? listExisting(directory).entries : [];
  const known: KnownDifference[] = [];
  const problems: CorpusProblem[] = [];
  const passing = new Set<string>();
  for await (const result of replayEntries(judge, entries, { signal })) {
    if (result.state === "known") known.push(...knownDifferencesOf(result));
    if (passes(result)) passing.add(result.entry.name);
    else {
      const command = settlingCommand(judge, directory, result);
      const message = summaryOf(result) + (command ? `; to accept that: ${command}` : "");
      problems.push({ file: result.entry.file, message, status: STATUS_OF_STATE[result.state] });
    }
  }
  return {
    known,
    records: isUsed ? acceptedRecords(directory, judge, passing) : [],
    summary: { entries: entries.length, problems },
    status: worstStatus(problems.map(({ status }) => status)),
  };
}

/** `passing` holds the names of the entries that agree or are known. `hasReason` stands for `--known`. */
export function acceptedRecords(
  directory: string,
  judge: Judge,
  passing: ReadonlySet<string>,
  hasReason = false,
): CampaignRecord[] {
  return listRecords(directory, judge).filter(
    ({ awaiting, needsReason }) => (hasReason || !needsReason) && awaiting.every((name) => passing.has(name)),
  );
}

/** Stores the new findings, and what the target did with each case. Returns the files that are new. */
export async function saveCampaign(
  judge: Judge,
  chosen: string | undefined,
  result: CampaignResult,
  recording: ReadonlyMap<string, CaseRecord> | undefined,
): Promise<string[]> {
  const directory = chosen ?? SETTINGS.corpus.default;
  const adder = new CorpusAdder(judge, directory);
  const found = result.findings.filter(isNew).flatMap(casesOf);
  // An entry that does not repeat would fail the corpus now and then.
  const fresh = found.filter(({ shrinking }) => shrinking !== "flaky");
  const saved: string[] = [];
  const awaiting: string[] = [];
  let needsReason = fresh.length < found.length || undefined;
  const additions = inOrder(fresh, ADDITIONS_AT_ONCE, async ({ name, source, regression }) => ({
    ...(await adder.add({ case: await parseCase(judge, source, name), origin: name })),
    regression,
  }));
  for await (const { isNew: isAdded, result: added, regression } of additions) {
    if (isAdded) saved.push(added.entry.file);
    awaiting.push(added.entry.name);
    if (regression && passes(added)) needsReason = true;
  }
  // A target that agrees throughout needs no record: CPython is its baseline.
  const hasDifferences = result.agreedSteps !== result.judgedSteps || result.steeredRound.length > 0;
  if (!recording || !(hasDifferences || needsReason || result.baseline)) return saved;
  // A leak that an earlier record has accepted shows in no later result.
  const wasSound = listRecords(directory, judge).every(({ hadNoLeak }) => hadNoLeak);
  const hadNoLeak = (wasSound && !mayLeak(result)) || undefined;
  const header = {
    seed: result.seed,
    steeredRound: [...result.steeredRound],
    awaiting,
    needsReason,
    hadNoLeak,
    together: result.together,
  };
  return [...saved, await writeRecord(directory, judge, header, recording)];
}

/** Whether some failure did not repeat alone, or the campaign was interrupted before that could show. */
function mayLeak({ findings, baseline, interrupted }: CampaignResult): boolean {
  const isUnsteady = ({ leak, shrinking }: ShrunkCase) => leak || shrinking === "flaky";
  return Boolean(interrupted || baseline?.unrepeated) || findings.flatMap(casesOf).some(isUnsteady);
}

function knownDifferencesOf(result: Compared & { readonly state: "known" | "changed" }): KnownDifference[] {
  const {
    entry,
    expectation,
    judgement,
    case: { source, program },
  } = result;
  const failures = isFormat1(expectation) ? judgement.failures.slice(0, 1) : judgement.failures;
  const about = {
    file: entry.file,
    reason: expectation.reason,
    source,
    isShrunk: isCaseFile(source, program),
  };
  return failures.map(({ case: testCase, failure }) => ({ ...about, case: testCase, failure }));
}
