import { readFile } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Finding } from "../../campaign/result.js";
import { type Progress, runCampaign } from "../../campaign/run.js";
import { replayForCampaign, saveFindings } from "../../corpus/campaign.js";
import { counted } from "../../counts.js";
import { causeOf, messageOf } from "../../errors.js";
import { makeFolder } from "../../folders.js";
import { replayCommand } from "../../judge/command-line.js";
import type { Judge } from "../../judge/judge.js";
import { EXIT, raiseStatus, statusOf } from "../../status.js";
import { describeCampaign } from "../campaign-text.js";
import { DEFAULT_RUNS, type GenerationFlags, generationOptions } from "../generation-flags.js";
import type { ComparisonFlags } from "../options.js";
import { complain, notify, print, printJson } from "../output.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

const DEFAULT_OUT = "descry-findings";

interface FuzzFlags extends ComparisonFlags, GenerationFlags {
  readonly time?: number;
  readonly out?: string;
  readonly corpus?: string;
  readonly save?: boolean;
}

export async function fuzz(flags: FuzzFlags): Promise<void> {
  const { time: seconds, shard, runs = seconds === undefined ? DEFAULT_RUNS : undefined } = flags;
  const generation = generationOptions(flags);
  const out = flags.out ?? DEFAULT_OUT;

  await withJudge(flags, async (judge, signal) => {
    // A folder that was asked for and cannot be made is worth knowing about before a long campaign.
    const canWrite = flags.out === undefined || (await attemptWrite(out, async () => makeFolder(out)));
    const { known, summary, status } = await withProgress("Replaying the corpus", () =>
      replayForCampaign(judge, flags.corpus, signal),
    );
    raiseStatus(status);

    const campaign = await withProgress(`Seed ${generation.seed}`, (update) => {
      const onProgress = (progress: Progress) =>
        update(`Seed ${generation.seed}: ${describeProgress(progress)}`);
      return runCampaign(judge, { ...generation, runs, seconds, shard, known, signal, onProgress });
    });
    const fresh = campaign.findings.filter((finding) => !finding.known);
    for (const { verdict } of fresh) raiseStatus(statusOf(verdict));

    const findings = [...campaign.findings];
    if (canWrite) {
      await attemptWrite(out, async () => {
        for (const [index, finding] of findings.entries()) {
          if (!finding.known) findings[index] = await writeFinding(judge, finding, out);
        }
      });
    }

    const result = { ...campaign, findings, corpus: summary };
    const text = describeCampaign(result);
    if (flags.json) printJson(result, text);
    else print(text, text);
    if (flags.save && fresh.length > 0) await save(judge, flags.corpus, fresh);
  });
}

function describeProgress({ runs, failures, isShrinking }: Progress): string {
  return `${counted(runs, "case")}, ${counted(failures, "failure")}${isShrinking ? ", shrinking" : ""}`;
}

/** Trouble with the folder must not cost the findings, which are printed in any case. */
async function attemptWrite(folder: string, write: () => Promise<void>): Promise<boolean> {
  try {
    await write();
    return true;
  } catch (error) {
    complain(`cannot write findings to ${folder}: ${causeOf(error)}`);
    raiseStatus(EXIT.couldNotJudge);
    return false;
  }
}

/** Never overwrites another case, such as an earlier campaign's finding of the same name. */
async function writeFinding(judge: Judge, finding: Finding, folder: string): Promise<Finding> {
  makeFolder(folder);
  for (let number = 1; ; number++) {
    const file = join(folder, number === 1 ? `${finding.name}.py` : `${finding.name}.${number}.py`);
    const existing = await readFile(file, "utf8").catch(() => undefined);
    if (existing === undefined) await writeFileAtomic(file, finding.source);
    else if (existing !== finding.source) continue;
    return { ...finding, file, replay: replayCommand(judge, file) };
  }
}

async function save(judge: Judge, corpus: string | undefined, findings: readonly Finding[]): Promise<void> {
  try {
    for (const path of await saveFindings(judge, corpus, findings)) notify(`Saved ${path}`);
  } catch (error) {
    complain(`cannot save to the corpus: ${messageOf(error)}`);
    raiseStatus(EXIT.couldNotJudge);
  }
}
