import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sample } from "fast-check";
import { printProgram, programs, startOracle } from "../../harness/index.js";
import { descry } from "../descry.js";
import { secondsFor, whole } from "../measure.js";
import { inScratchFolder } from "../scratch.js";
import type { Row, Settings } from "./section.js";

/** Entries are mostly shrunk cases, so these are generated ones with their later steps cut off. */
const STEPS_IN_AN_ENTRY = 6;

/** Times `descry corpus check`, start-up included, on recorded corpora of two sizes. */
export async function benchCorpus({ python, seed }: Settings): Promise<Row[]> {
  const oracle = await startOracle({ python });
  await oracle.close();
  const sources = sample(programs({ version: oracle.python.version }), { numRuns: 10_000, seed }).map(
    ({ steps }) => printProgram({ steps: steps.slice(0, STEPS_IN_AN_ENTRY) }),
  );
  const small = await timeReplay(python, sources.slice(0, 1000));
  const large = await timeReplay(python, sources);
  return [
    ["lines in an entry", whole(sources.join("").split("\n").length / sources.length)],
    ["1,000 entries", `${small.toFixed(1)} s`],
    ["10,000 entries", `${large.toFixed(1)} s, ${(large / small).toFixed(1)} times as long`],
  ];
}

function timeReplay(python: string, sources: readonly string[]): Promise<number> {
  return inScratchFolder(async (corpus) => {
    const run = (command: string) => descry(["corpus", command, "--corpus", corpus, "--python", python]);
    for (const [index, source] of sources.entries()) writeFileSync(join(corpus, `case-${index}.py`), source);
    await run("update");
    return secondsFor(() => run("check"));
  });
}
