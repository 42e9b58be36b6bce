import { chosenFeatures } from "../../campaign/chosen-features.js";
import { describeInconclusive, isNew } from "../../campaign/result.js";
import { type Progress, runCampaign } from "../../campaign/run.js";
import { replayForCampaign, saveCampaign } from "../../corpus/campaign.js";
import type { CaseRecord } from "../../corpus/case-record.js";
import { counted } from "../../counts.js";
import { causeOf, messageOf } from "../../errors.js";
import { makeFolder } from "../../folders.js";
import { campaignDefaults } from "../../settings/campaign.js";
import { SETTINGS, type Settings } from "../../settings/schema.js";
import { EXIT, raiseStatus, statusOf } from "../../status.js";
import { describeCampaign } from "../campaign-text.js";
import { writeFinding } from "../finding-files.js";
import type { ComparisonFlags, GenerationFlags } from "../options.js";
import { complain, notify, print, printJson } from "../output.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

type FuzzFlags = ComparisonFlags &
  GenerationFlags &
  Settings<"baseline" | "time" | "out" | "corpus" | "save" | "shrink" | "batchSize">;

export async function fuzz(flags: FuzzFlags): Promise<void> {
  const { time: seconds, shard, shrink, includeAvoided, hot, out = SETTINGS.out.default } = flags;
  const generation = { ...campaignDefaults(flags), ...chosenFeatures(flags), includeAvoided, hot };

  await withJudge(flags, async (judge, signal) => {
    // A folder that was asked for and cannot be made is worth knowing about before a long campaign.
    const canWrite = flags.out === undefined || attemptWrite(out, () => makeFolder(out));
    const { known, records, summary, status } = await withProgress("Replaying the corpus", () =>
      replayForCampaign(judge, flags.corpus, signal),
    );
    raiseStatus(status);

    const recording = flags.save && !judge.baseline ? new Map<string, CaseRecord>() : undefined;
    const campaign = await withProgress(`Seed ${generation.seed}`, (update) => {
      const onProgress = (progress: Progress) =>
        update(`Seed ${generation.seed}: ${describeProgress(progress)}`);
      return runCampaign(judge, {
        ...generation,
        seconds,
        shard,
        shrink,
        known,
        records,
        recording,
        signal,
        onProgress,
      });
    });
    for (const { verdict } of campaign.findings.filter(isNew)) raiseStatus(statusOf(verdict));
    if (describeInconclusive(campaign)) raiseStatus(EXIT.couldNotJudge);

    const findings = [...campaign.findings];
    if (canWrite) {
      attemptWrite(out, () => {
        for (const [index, finding] of findings.entries()) {
          if (!finding.known) findings[index] = writeFinding(judge, finding, out);
        }
      });
    }

    const result = { ...campaign, findings, corpus: summary };
    const text = describeCampaign(result);
    if (flags.json) printJson(result, text);
    else print(text, text);
    if (flags.save) await save(judge, flags.corpus, result, recording);
  });
}

function describeProgress({ stage, runs, failures }: Progress): string {
  if (stage === "probing") return "probing the target";
  return `${counted(runs, "case")}, ${counted(failures, "failure")}${stage === "shrinking" ? ", shrinking" : ""}`;
}

/** Trouble with the folder must not cost the findings, which are printed in any case. */
function attemptWrite(folder: string, write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    complain(`cannot write findings to ${folder}: ${causeOf(error)}`);
    raiseStatus(EXIT.couldNotJudge);
    return false;
  }
}

async function save(...campaign: Parameters<typeof saveCampaign>): Promise<void> {
  try {
    for (const path of await withProgress("Saving", () => saveCampaign(...campaign))) notify(`Saved ${path}`);
  } catch (error) {
    complain(`cannot save to the corpus: ${messageOf(error)}`);
    raiseStatus(EXIT.couldNotJudge);
  }
}
