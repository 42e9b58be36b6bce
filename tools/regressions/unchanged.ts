import { type TimedCampaign, timedCampaign } from "../descry.js";
import type { Check } from "./catching.js";
import { acceptCampaign, campaignOf, type Trial } from "./trial.js";

/** The rerun of an accepted campaign may take this many times as long as `--no-shrink`. */
const MOST_SLOWDOWN = 2;

/** Returns whether a build with no regression raised no alarm. */
export async function passUnchanged(
  trial: Trial,
  target: string,
  checks: readonly Check[],
): Promise<boolean> {
  const run = (seed: number, ...options: string[]) =>
    timedCampaign([...campaignOf(trial, target, seed), ...options], { cwd: trial.cwd });
  const passes: boolean[] = [];
  if (checks.includes("baseline")) {
    for (const seed of trial.seeds) {
      passes.push(report(`--baseline, seed ${seed}`, await run(seed, "--baseline", trial.original)));
    }
  }
  if (checks.includes("accepted")) {
    await acceptCampaign(trial);
    const rerun = await run(trial.acceptedSeed, "--corpus", trial.corpus);
    const { seconds } = await run(trial.acceptedSeed, "--no-shrink");
    const slowdown = rerun.seconds / seconds;
    passes.push(report("accepted campaign", rerun), slowdown <= MOST_SLOWDOWN);
    console.log(`  that is ${slowdown.toFixed(2)} times --no-shrink, which takes ${seconds.toFixed(1)} s`);
  }
  return passes.every(Boolean);
}

function report(title: string, { passed, seconds, result }: TimedCampaign): boolean {
  const { steps, judgedSteps, baseline, findings, corpus } = result;
  const judged = `${Math.round((100 * judgedSteps) / steps)}% of steps judged`;
  const changes = baseline ? `, ${baseline.fixed} fixed, ${baseline.changed} changed` : "";
  console.log(`  ${title}: ${passed ? "passes" : "FAILS"} in ${seconds.toFixed(1)} s, ${judged}${changes}`);
  for (const { file, message } of corpus?.problems ?? []) console.log(`${file}: ${message}`);
  for (const { known, firstRun, source } of findings)
    if (!known) console.log(`From case ${firstRun}:\n${source}`);
  return passed;
}
