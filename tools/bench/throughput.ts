import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { inCheckout } from "../checkout.js";
import { descry, timedCampaign } from "../descry.js";
import { secondsFor, whole } from "../measure.js";
import { inScratchFolder } from "../scratch.js";
import { choiceOf, type Row, RUNTIME_RUNS, type Settings, showFindings } from "./section.js";

const BARE = inCheckout("tools/bench/bare.py");
const PROCESSES = 100;

/** The whole pipeline, start-up included, against CPython alone on the same cases. */
export function benchThroughput(settings: Settings): Promise<Row[]> {
  const { python, against, runs = RUNTIME_RUNS } = settings;
  return inScratchFolder(async (folder) => {
    const choice = choiceOf(settings, runs);
    const cases = join(folder, "cases");
    await descry(["generate", ...choice, "--out", cases]);

    const rateOf = async (options: string[], build?: string) => {
      const { result, seconds } = await timedCampaign([...choice, ...options], { cwd: folder, build });
      // An earlier build's faults would be taken for this one's.
      if (build === undefined) showFindings(result);
      return runs / seconds;
    };
    // Those that are compared run back to back, since the speed of a shared machine drifts.
    const earlier = against === undefined ? undefined : await rateOf([], against);
    const pipeline = await rateOf([]);
    const bare = runs / Number((await execa(python, [BARE, cases])).stdout);
    const oneJob = await rateOf(["--jobs", "1"]);
    const files = (await readdir(cases)).slice(0, PROCESSES);
    const apart = await secondsFor(async () => {
      for (const file of files) await execa(python, [BARE, join(cases, file)]);
    });

    const row = (label: string, rate: number, note = ""): Row => [
      label,
      `${whole(rate)} cases/s, ${(rate / bare).toFixed(2)} times bare${note}`,
    ];
    return [
      row(`descry fuzz, ${whole(runs)} cases`, pipeline),
      ...(earlier
        ? [
            row(
              "the earlier build",
              earlier,
              `; this one is ${(pipeline / earlier).toFixed(2)} times as fast`,
            ),
          ]
        : []),
      row("descry fuzz --jobs 1", oneJob),
      row("one bare CPython", bare),
      row(`a process per case, first ${files.length}`, files.length / apart),
    ];
  });
}
