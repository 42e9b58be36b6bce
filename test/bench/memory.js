import { execa } from "execa";
import { descry, inScratchFolder, resultOf, SEED, whole } from "./measure.js";

const SAMPLE_MILLISECONDS = 500;
const PARTS = 10;

/** The peak resident memory of all of a long campaign's processes together, in each tenth of its course. */
export function benchMemory({ python, runs }) {
  return inScratchFolder(async (folder) => {
    const choice = ["--runs", `${runs * PARTS}`, "--seed", `${SEED}`, "--python", python];
    const campaign = descry(["fuzz", ...choice, "--json"], folder);
    const samples = [];
    const sampler = setInterval(
      async () => samples.push(await residentKilobytes(campaign.pid)),
      SAMPLE_MILLISECONDS,
    );
    const { runs: done, findings } = await resultOf(campaign).finally(() => clearInterval(sampler));
    const size = samples.length / PARTS;
    const peaks = Array.from({ length: PARTS }, (_, part) =>
      Math.max(...samples.slice(part * size, (part + 1) * size)),
    );
    return [
      ["cases", `${whole(done)}, with ${findings.length} findings`],
      ["peak in each tenth", `${peaks.map((peak) => whole(peak / 1024)).join(", ")} MiB`],
    ];
  });
}

async function residentKilobytes(root) {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true });
  const processes = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const withChildren = ([pid, , own]) =>
    processes.filter(([, parent]) => parent === pid).reduce((sum, child) => sum + withChildren(child), own);
  const top = processes.find(([pid]) => pid === root);
  return top ? withChildren(top) : 0;
}
