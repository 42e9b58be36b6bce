import { execa } from "execa";
import { descry, inScratchFolder, SEED, whole } from "./measure.js";

const SAMPLE_MILLISECONDS = 250;

/** The peak resident memory of all of a campaign's processes together, at one length and at ten times that. */
export function benchMemory({ python, runs }) {
  return inScratchFolder(async (folder) => {
    const rows = [];
    for (const count of [runs, runs * 10]) {
      const campaign = descry(
        ["fuzz", "--runs", `${count}`, "--seed", `${SEED}`, "--python", python],
        folder,
      );
      let peak = 0;
      const sampler = setInterval(async () => {
        const now = await residentKilobytes(campaign.pid);
        peak = Math.max(peak, now);
      }, SAMPLE_MILLISECONDS);
      await campaign.finally(() => clearInterval(sampler));
      rows.push([`peak over ${whole(count)} cases`, `${whole(peak / 1024)} MiB`]);
    }
    return rows;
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
