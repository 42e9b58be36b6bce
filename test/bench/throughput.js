import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { descry, inScratchFolder, resultOf, SEED, secondsFor, whole } from "./measure.js";

const BARE = fileURLToPath(new URL("bare.py", import.meta.url));
const PROCESSES = 100;

/** The whole pipeline, start-up included, against CPython alone on the same cases. */
export function benchThroughput({ python, runs }) {
  return inScratchFolder(async (folder) => {
    const choice = ["--runs", `${runs}`, "--seed", `${SEED}`, "--python", python];
    const cases = join(folder, "cases");
    await descry(["generate", ...choice, "--out", cases]);

    const rateOf = async (...options) =>
      runs / (await secondsFor(() => resultOf(descry(["fuzz", ...choice, "--json", ...options], folder))));
    // The two that matter run back to back, since the speed of a shared machine drifts.
    const pipeline = await rateOf();
    const bare = runs / Number((await execa(python, [BARE, cases])).stdout);
    const oneJob = await rateOf("--jobs", "1");
    const files = (await readdir(cases)).slice(0, PROCESSES);
    const apart = await secondsFor(async () => {
      for (const file of files) await execa(python, [BARE, join(cases, file)]);
    });

    const row = (label, rate) => [label, `${whole(rate)} cases/s, ${(rate / bare).toFixed(2)} times bare`];
    return [
      row(`descry fuzz, ${whole(runs)} cases`, pipeline),
      row("the same with --jobs 1", oneJob),
      row("one bare CPython", bare),
      row(`a process per case, first ${files.length}`, files.length / apart),
    ];
  });
}
