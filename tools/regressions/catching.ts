import { join } from "node:path";
import type { Finding } from "../../harness/campaign/result.js";
import { type CampaignOptions, runCampaign } from "../../harness/campaign/run.js";
import type { Verdict } from "../../harness/compare/comparison.js";
import { replayForCampaign } from "../../harness/corpus/campaign.js";
import { parseCase } from "../../harness/corpus/load.js";
import type { JudgeOptions } from "../../harness/judge/judge.js";
import { EXIT, statusOf } from "../../harness/status.js";
import type { PlantedRegression } from "./builds.js";
import { acceptCampaign, type Trial, withJudge } from "./trial.js";

export const CHECKS = ["witness", "accepted", "baseline"] as const;

export type Check = (typeof CHECKS)[number];

/** What one check came to: a word, or the case at which the regression was caught. */
interface Outcome {
  readonly text: string;
  readonly passed: boolean;
}

type Accepted = Pick<CampaignOptions, "known" | "records">;

const MISSED: Outcome = { text: "MISSED", passed: false };

/** Prints a row for each regression, and returns whether all were shown and caught. */
export async function catchRegressions(
  trial: Trial,
  regressions: readonly PlantedRegression[],
  checks: readonly Check[],
): Promise<boolean> {
  const width = Math.max(...regressions.map(({ name }) => name.length));
  const row = (title: string, cells: readonly string[]) =>
    console.log(`  ${title.padEnd(width)}${cells.map((cell) => ` ${cell.padStart(10)}`).join("")}`);
  const accepted = checks.includes("accepted") ? await acceptOriginal(trial) : undefined;
  const seeds = checks.includes("baseline") ? trial.seeds : [];
  const others = CHECKS.filter((check) => check !== "baseline" && checks.includes(check));
  row("", [...others, ...seeds.map((seed) => `seed ${seed}`)]);

  let failures = 0;
  for (const { name, witness, build } of regressions) {
    const target = await build(join(trial.cwd, name));
    const outcomes: Outcome[] = [];
    if (checks.includes("witness")) outcomes.push(await checkWitness(trial, target, witness));
    if (accepted) outcomes.push(await catchByAccepted(trial, target, accepted));
    for (const seed of seeds)
      outcomes.push(await firstCatch(trial, { target, baseline: trial.original }, { seed }));
    row(
      name,
      outcomes.map(({ text }) => text),
    );
    if (!outcomes.every(({ passed }) => passed)) failures++;
  }
  console.log(`  ${regressions.length - failures} of ${regressions.length} passed every check`);
  return failures === 0;
}

async function checkWitness(trial: Trial, planted: string, witness: string): Promise<Outcome> {
  const verdictOn = (target: string): Promise<Verdict> =>
    withJudge(trial, { target }, async (judge) => {
      return (await judge.compare(await parseCase(judge, witness, "the witness"))).verdict;
    });
  if ((await verdictOn(trial.original)) !== "agree") return { text: "WAS WRONG", passed: false };
  const verdict = await verdictOn(planted);
  return statusOf(verdict) === EXIT.differs
    ? { text: verdict, passed: true }
    : { text: "NO EFFECT", passed: false };
}

async function acceptOriginal(trial: Trial): Promise<Accepted> {
  await acceptCampaign(trial);
  const { known, records, summary } = await replay(trial, trial.original);
  const [problem] = summary.problems;
  if (problem) throw new Error(`The original fails its own corpus: ${problem.file}: ${problem.message}`);
  return { known, records };
}

function replay(trial: Trial, target: string) {
  return withJudge(trial, { target }, (judge) => replayForCampaign(judge, trial.corpus));
}

/**
 * `descry fuzz` fails if either the replay of the corpus or the campaign does. The campaign goes first here, so
 * that an entry which happens to show the regression does not hide how long the cases take to.
 */
async function catchByAccepted(trial: Trial, target: string, accepted: Accepted): Promise<Outcome> {
  const outcome = await firstCatch(trial, { target }, { ...accepted, seed: trial.acceptedSeed });
  if (outcome.passed) return outcome;
  return (await replay(trial, target)).status === EXIT.differs ? { text: "corpus", passed: true } : MISSED;
}

/** Stops at the first failure. If that is not shown to be a regression, the whole campaign decides. */
async function firstCatch(trial: Trial, sides: JudgeOptions, options: CampaignOptions): Promise<Outcome> {
  const findingsOf = (more: Partial<CampaignOptions>) =>
    withJudge(trial, sides, async (judge) => {
      const { findings } = await runCampaign(judge, { ...options, runs: trial.runs, shrink: false, ...more });
      return findings.filter(({ known, verdict }) => !known && statusOf(verdict) === EXIT.differs);
    });
  const stop = new AbortController();
  const early = await findingsOf({
    signal: stop.signal,
    onProgress: ({ failures }) => failures > 0 && stop.abort(),
  });
  const isSettled = !stop.signal.aborted || early.some(({ regression }) => regression);
  return caughtAt(isSettled ? early : await findingsOf({}));
}

function caughtAt([first]: readonly Finding[]): Outcome {
  return first ? { text: first.firstRun === 0 ? "probe" : `${first.firstRun}`, passed: true } : MISSED;
}
