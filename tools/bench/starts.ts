import { stat } from "node:fs/promises";
import { join } from "node:path";
import { timedCampaign } from "../descry.js";
import { whole } from "../measure.js";
import { launcherFor } from "../regressions/builds.js";
import { inScratchFolder } from "../scratch.js";
import { choiceOf, type Row, type Settings } from "./section.js";

const RUNS = 1000;

/** Each start adds a byte to a file beside the patch, and takes a second. */
const PATCH = `
import time
with open(sys.argv[1] + ".starts", "ab") as starts:
    starts.write(b".")
time.sleep(1)

@replace_calls("isinstance")
def ignoring_subclasses(subject, classes):
    return type(subject) is classes if type(classes) is type else isinstance(subject, classes)
`;

/** How often a target that is slow to start is started, in a campaign that has a fault to shrink. */
export function benchStarts(settings: Settings): Promise<Row[]> {
  const { python, runs = RUNS } = settings;
  return inScratchFolder(async (cwd) => {
    const patch = join(cwd, "patch.py");
    const target = await launcherFor(python, patch, PATCH);
    const { result, seconds } = await timedCampaign([...choiceOf(settings, runs), "--target", target], {
      cwd,
    });
    const { findings } = result;
    const shrunk = findings.filter(({ shrinking }) => shrinking === "complete");
    if (shrunk.length === 0) throw new Error("The planted fault was not found and shrunk.");
    const failures = findings.reduce((sum, { count }) => sum + count, 0);
    return [
      [
        `${whole(runs)} cases`,
        `${whole((await stat(`${patch}.starts`)).size)} starts, ${seconds.toFixed(0)} s`,
      ],
      ["findings", `${findings.length} from ${failures} failures, ${shrunk.length} fully shrunk`],
    ];
  });
}
