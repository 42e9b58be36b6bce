import { readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { plant } from "../faults/plant.js";
import { median, secondsFor } from "./measure.js";

const FOREIGN = new URL("../faults/foreign/", import.meta.url);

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
export async function benchShrinking({ python }) {
  const files = (await readdir(FOREIGN)).map((name) => fileURLToPath(new URL(name, FOREIGN)));
  const shrinks = [];
  for (const fault of FAULTS) {
    const copy = await plant(fault);
    for (const file of files) {
      let result;
      const seconds = await secondsFor(async () => {
        const args = [copy.cli, "shrink", file, "--json", "--python", python];
        result = JSON.parse((await execa(process.execPath, args, { reject: false })).stdout);
      });
      // Not every file shows every fault.
      if (result.verdict === "agree") continue;
      shrinks.push({ seconds, runs: result.runs, lines: result.source.match(/^[^#\n]/gm).length });
    }
    await copy.remove();
  }

  const spread = (figure, digits) => {
    const all = shrinks.map((shrink) => shrink[figure]);
    return [figure, `median ${median(all).toFixed(digits)}, maximum ${Math.max(...all).toFixed(digits)}`];
  };
  const tried = `${shrinks.length} of ${FAULTS.length * files.length} pairs of a file and a fault differ`;
  return [["shrinks", tried], spread("lines", 0), spread("runs", 0), spread("seconds", 1)];
}
