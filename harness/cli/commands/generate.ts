import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatVersion } from "../../../program/version.js";
import { casesOf, recipeFor, slicesOf, WHOLE } from "../../campaign/plan.js";
import { counted } from "../../counts.js";
import { causeOf, UsageError } from "../../errors.js";
import { makeFolder } from "../../folders.js";
import { DEFAULT_RUNS, type GenerationFlags, generationOptions } from "../generation-flags.js";
import type { ComparisonFlags } from "../options.js";
import { print, printJson } from "../output.js";
import { withJudge } from "../session.js";

const LEAST_DIGITS = 6;

export async function generate(flags: ComparisonFlags & GenerationFlags & { out: string }): Promise<void> {
  const { runs = DEFAULT_RUNS, shard = WHOLE, out } = flags;
  const options = generationOptions(flags);
  const cannotWrite = (error: unknown) => {
    throw new UsageError(`cannot write to ${out}: ${causeOf(error)}`);
  };

  await withJudge(flags, async (judge, signal) => {
    try {
      makeFolder(out);
    } catch (error) {
      cannotWrite(error);
    }
    const recipe = recipeFor(judge, options);
    const digits = Math.max(LEAST_DIGITS, `${runs}`.length);
    let written = 0;
    for (const slice of slicesOf(runs, shard)) {
      if (signal.aborted) break;
      const writes = casesOf(recipe, slice).map(({ run, make }) =>
        writeFile(join(out, `case-${`${run}`.padStart(digits, "0")}.py`), make().source),
      );
      written += (await Promise.all(writes).catch(cannotWrite)).length;
    }
    const { seed } = options;
    if (flags.json) printJson({ oracle: formatVersion(judge.python.version), seed, runs: written, out });
    else print(`Wrote ${counted(written, "case")} of seed ${seed} to ${out}`);
  });
}
