import { stat } from "node:fs/promises";
import { join } from "node:path";
import { timedCampaign } from "../descry.js";
import { whole } from "../measure.js";
import { PYPY } from "../regressions/bank/pypy.js";
import { launcherFor } from "../regressions/builds.js";
import { inScratchFolder } from "../scratch.js";
import { choiceOf, type Row, type Settings } from "./section.js";

const RUNS = 1000;

/** No probe shows this one, so the campaign has to find it and shrink it. */
const FAULT = "hasattr-hides-any-error";

/** Each start adds a byte to a file beside the patch, and takes a second. */
const SLOW_START = `
import time
with open(sys.argv[1] + ".starts", "ab") as starts:
    starts.write(b".")
time.sleep(1)
`;

/** How often a target that is slow to start is started, in a campaign that has a fault to shrink. */
export function benchStarts(settings: Settings): Promise<Row[]> {
  const { python, runs = RUNS } = settings;
  return inScratchFolder(async (cwd) => {
    const patch = join(cwd, "patch.py");
    const fault = PYPY.find(({ name }) => name === FAULT);
    if (!fault) throw new Error(`The bank has no regression called ${FAULT}.`);
    const target = await launcherFor(python, patch, SLOW_START + fault.patch);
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
