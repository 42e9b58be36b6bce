import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

/** Every section draws its cases from this seed, so they all measure the same ones. */
export const SEED = 1;

const MAIN = fileURLToPath(import.meta.resolve("#built/harness/cli/main.js"));

/** Runs the command line, and rejects unless the status is 0. */
export function descry(args, cwd) {
  return execa(process.execPath, [MAIN, ...args], { cwd });
}

/** The result of `fuzz --json`. A long campaign may well find a difference, which is worth showing but spoils no measurement. */
export async function resultOf(campaign) {
  const { stdout } = await campaign.catch((ended) => (ended.exitCode === 1 ? ended : Promise.reject(ended)));
  const result = JSON.parse(stdout);
  for (const { firstRun, count, source } of result.findings)
    console.error(`${count} from case ${firstRun}:\n${source}`);
  return result;
}

export async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export async function medianSecondsFor(repeats, work) {
  const times = [];
  while (times.length < repeats) times.push(await secondsFor(work));
  return median(times);
}

export async function inScratchFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), "descry-bench-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const whole = (number) => Math.round(number).toLocaleString("en-US");
