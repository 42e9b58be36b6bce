import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import type { Judge, JudgeOptions } from "../../harness/judge/judge.js";
import { openJudge } from "../../harness/judge/open.js";
import { descry, timedCampaign } from "../descry.js";

/** What all the checks on one peer share. */
export interface Trial {
  /** The oracle's executable. */
  readonly python: string;
  /** The peer as it was released, as a target. */
  readonly original: string;
  /** A scratch folder to work in. */
  readonly cwd: string;
  /** Where the accepted campaign is kept. */
  readonly corpus: string;
  readonly runs: number;
  readonly acceptedSeed: number;
  /** For the campaigns with a baseline. */
  readonly seeds: readonly number[];
}

export async function withJudge<Result>(
  { python }: Trial,
  options: JudgeOptions,
  work: (judge: Judge) => Promise<Result>,
): Promise<Result> {
  const judge = await openJudge({ python, jobs: availableParallelism(), ...options });
  return work(judge).finally(judge.close);
}

/** The options of `descry fuzz` for one of the trial's campaigns. */
export function campaignOf({ python, runs }: Trial, target: string, seed: number): string[] {
  return ["--python", python, "--target", target, "--runs", `${runs}`, "--seed", `${seed}`];
}

/** Starts green, as the guide to CI says. A corpus that has been kept from an earlier run is used as it is. */
export async function acceptCampaign(trial: Trial): Promise<void> {
  const { python, original, cwd, corpus, acceptedSeed } = trial;
  if (existsSync(corpus)) return;
  // An interrupted run must not leave a corpus that looks whole.
  const unfinished = `${corpus}.unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { recursive: true });
  await timedCampaign([...campaignOf(trial, original, acceptedSeed), "--corpus", unfinished, "--save"], {
    cwd,
  });
  const pairing = ["--python", python, "--target", original];
  await descry(["corpus", "update", ...pairing, "--corpus", unfinished, "--known", "not triaged"], { cwd });
  await rename(unfinished, corpus);
}
