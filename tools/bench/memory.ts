import { execa } from "execa";
import { resultOf, startDescry } from "../descry.js";
import { whole } from "../measure.js";
import { inScratchFolder } from "../scratch.js";
import { choiceOf, type Row, RUNTIME_RUNS, type Settings, showFindings } from "./section.js";

const SAMPLE_MILLISECONDS = 500;
const PARTS = 10;

/** The peak resident memory of all of a long campaign's processes together, in each tenth of its course. */
export function benchMemory(settings: Settings): Promise<Row[]> {
  return inScratchFolder(async (folder) => {
    const choice = choiceOf(settings, (settings.runs ?? RUNTIME_RUNS) * PARTS);
    const campaign = startDescry(["fuzz", ...choice, "--json"], { cwd: folder });
    const samples: number[] = [];
    const sampler = setInterval(
      async () => samples.push(await residentKilobytes(campaign.pid)),
      SAMPLE_MILLISECONDS,
    );
    const result = await resultOf(campaign).finally(() => clearInterval(sampler));
    showFindings(result);
    const size = samples.length / PARTS;
    const peaks = Array.from({ length: PARTS }, (_, part) =>
      Math.max(...samples.slice(part * size, Math.ceil((part + 1) * size))),
    );
    return [
      ["cases", `${whole(result.runs)}, with ${result.findings.length} findings`],
      ["peak in each tenth", `${peaks.map((peak) => whole(peak / 1024)).join(", ")} MiB`],
    ];
  });
}

async function residentKilobytes(root: number | undefined): Promise<number> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true });
  const processes = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const withChildren = ([pid, , own = 0]: number[]): number =>
    processes.filter(([, parent]) => parent === pid).reduce((sum, child) => sum + withChildren(child), own);
  const top = processes.find(([pid]) => pid === root);
  return top ? withChildren(top) : 0;
}
