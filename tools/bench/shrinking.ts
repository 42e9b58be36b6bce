import { resultOf, startDescry } from "../descry.js";
import { foreignFiles } from "../faults/foreign.js";
import { plant } from "../faults/plant.js";
import { median, timed } from "../measure.js";
import type { Row, Settings } from "./section.js";

type Shrunk = { verdict: "agree" } | { verdict: "differ"; runs: number; source: string };
type Figure = "lines" | "runs" | "seconds";

const FAULTS = [
  "instance-dict-beats-data-descriptor",
  "delete-only-is-not-data",
  "class-beats-metaclass-data-descriptor",
  "cache-stale-in-subclasses",
  "slots-share-storage-with-base",
  "depth-first-mro",
  "reflected-never-first",
  "ne-ignores-eq",
];

/** `descry shrink`, start-up included, on 200-line files in a style that descry does not generate. */
export async function benchShrinking({ python }: Settings): Promise<Row[]> {
  const files = foreignFiles();
  const shrinks: Record<Figure, number>[] = [];
  for (const fault of FAULTS) {
    const copy = await plant(fault);
    for (const file of files) {
      const args = ["shrink", file, "--json", "--python", python];
      const { result, seconds } = await timed(() =>
        resultOf<Shrunk>(startDescry(args, { build: copy.root })),
      );
      // Not every file shows every fault.
      if (result.verdict === "agree") continue;
      shrinks.push({ seconds, runs: result.runs, lines: result.source.match(/^[^#\n]/gm)?.length ?? 0 });
    }
    await copy.remove();
  }

  const spread = (figure: Figure, digits: number): Row => {
    const all = shrinks.map((shrink) => shrink[figure]);
    return [figure, `median ${median(all).toFixed(digits)}, maximum ${Math.max(...all).toFixed(digits)}`];
  };
  const tried = `${shrinks.length} of ${FAULTS.length * files.length} pairs of a file and a fault differ`;
  return [["shrinks", tried], spread("lines", 0), spread("runs", 0), spread("seconds", 1)];
}
