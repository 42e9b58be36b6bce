import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { quote } from "shlex";
import { casesOf, recipeFor, slicesBetween } from "../../harness/campaign/plan.js";
import { openJudge } from "../../harness/judge/open.js";
import { scriptOf } from "../../oracle/wrapped/script.js";
import { type WrappedCase, wrap } from "../../oracle/wrapped/wrap.js";
import { inCheckout } from "../checkout.js";
import { timedCampaign } from "../descry.js";
import { whole } from "../measure.js";
import { inScratchFolder } from "../scratch.js";
import { choiceOf, type Row, type Settings, showFindings } from "./section.js";

const RUNS = 5000;

/** CPython as a command target, against the same CPython running the same wrapped cases in one process. */
export function benchCommand(settings: Settings): Promise<Row[]> {
  const { python, runs = RUNS } = settings;
  const target = `${quote(python)} {file}`;
  return inScratchFolder(async (cwd) => {
    const floorOf = async (batches: readonly WrappedCase[][]) => {
      const file = join(cwd, "scripts.json");
      await writeFile(file, JSON.stringify(batches.map((cases) => scriptOf(cases).text)));
      return Number((await execa(python, [inCheckout("tools/bench/one_process.py"), file])).stdout);
    };
    const blocks = await wrappedBlocks(settings, target, runs);
    const { result, seconds } = await timedCampaign([...choiceOf(settings, runs), "--target", target], {
      cwd,
    });
    showFindings(result);
    const singly = await floorOf(blocks.flat().map((wrapped) => [wrapped]));
    const batched = await floorOf(blocks.flatMap(batchesOf));

    const rate = (taken: number) => `${whole(runs / taken)} cases/s`;
    const floor = (taken: number) =>
      `${rate(taken)}; descry runs at ${(taken / seconds).toFixed(2)} times that`;
    return [
      [`descry fuzz --target, ${whole(runs)} cases`, rate(seconds)],
      ["one process, a script for each case", floor(singly)],
      ["one process, a script for each block", floor(batched)],
    ];
  });
}

async function wrappedBlocks(
  { python, seed }: Settings,
  target: string,
  runs: number,
): Promise<WrappedCase[][]> {
  const judge = await openJudge({ python, target });
  await judge.close();
  const recipe = recipeFor(judge, { seed });
  return [...slicesBetween(0, runs)].map((slice) => casesOf(recipe, slice).map(({ make }) => wrap(make())));
}

function batchesOf(block: readonly WrappedCase[]): WrappedCase[][] {
  const alone = block.filter(({ cleanup }) => cleanup === undefined).map((wrapped) => [wrapped]);
  return [block.filter(({ cleanup }) => cleanup !== undefined), ...alone];
}
