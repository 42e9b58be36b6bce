import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { formatBuild } from "../../../program/version.js";
import { chosenFeatures } from "../../campaign/chosen-features.js";
import { casesOf, recipeFor, slicesOf, WHOLE } from "../../campaign/plan.js";
import { steer } from "../../campaign/steering.js";
import { counted } from "../../counts.js";
import { causeOf, isSystemError, UsageError } from "../../errors.js";
import { makeFolder } from "../../folders.js";
import { createFile, holdsOther } from "../../new-file.js";
import { campaignDefaults } from "../../settings/campaign.js";
import { SETTINGS } from "../../settings/schema.js";
import type { ComparisonFlags, GenerationFlags } from "../options.js";
import { print, printJson } from "../output.js";
import { withJudge } from "../session.js";

const LEAST_DIGITS = 6;

export async function generate(flags: ComparisonFlags & GenerationFlags & { out: string }): Promise<void> {
  const { runs = SETTINGS.runs.default, shard = WHOLE, includeAvoided, hot, out } = flags;
  const options = { ...campaignDefaults(flags), ...chosenFeatures(flags), includeAvoided, hot };

  await withJudge(flags, async (judge, signal) => {
    const { recipe } = await steer(judge, recipeFor(judge, options));
    const digits = Math.max(LEAST_DIGITS, `${runs}`.length);
    const forEachCase = async (visit: (file: string, source: () => string) => void) => {
      for (const slice of slicesOf(runs, shard)) {
        // Lets a signal be heard.
        await setImmediate();
        if (signal.aborted) break;
        for (const { run, make } of casesOf(recipe, slice))
          visit(join(out, `case-${`${run}`.padStart(digits, "0")}.py`), () => make().source);
      }
    };
    let written = 0;
    try {
      makeFolder(out);
      // Looking first spares the folder a mixture of two seeds.
      await forEachCase((file, source) => {
        if (existsSync(file) && holdsOther(file, source())) throw overwriteRefusal(file);
      });
      await forEachCase((file, source) => {
        if (!createFile(file, source())) throw overwriteRefusal(file);
        written++;
      });
    } catch (error) {
      throw isSystemError(error) ? new UsageError(`cannot write to ${out}: ${causeOf(error)}`) : error;
    }
    const { seed } = options;
    if (flags.json) printJson({ oracle: formatBuild(judge.python), seed, runs: written, out });
    else print(`Wrote ${counted(written, "case")} of seed ${seed} to ${out}`);
  });
}

function overwriteRefusal(file: string): UsageError {
  return new UsageError(
    `${file} holds another case, or was edited, so it is not overwritten; delete it or give another --out`,
  );
}
