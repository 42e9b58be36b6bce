import { unlessAborted } from "../../abort.js";
import { describeDifference, headerOf, type SideNames, sidesOf } from "../../compare/describe.js";
import { featuresToTurnOff, type Probed, probeFeatures } from "../../probe/probe.js";
import type { ComparisonFlags } from "../options.js";
import { colour, indent, notify, print, printJson } from "../output.js";
import { describeSupport } from "../probe-text.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

const PAINTS = {
  supported: colour.green,
  partial: colour.yellow,
  missing: colour.red,
  extra: colour.yellow,
  blocked: colour.dim,
};

export async function probe(flags: ComparisonFlags): Promise<void> {
  await withJudge(flags, async (judge, signal) => {
    const probed = await withProgress("Probing", () => unlessAborted(signal, () => probeFeatures(judge)));
    if (!probed) return notify("Stopped before the probe was done.");
    const without = featuresToTurnOff(probed);

    if (flags.json) {
      const features = probed.map(({ example, failures: _, ...feature }) => ({
        ...feature,
        example: example && { source: example.case.source, difference: example.failure.difference },
      }));
      return printJson({ ...headerOf(judge), features, without });
    }

    const sides = sidesOf(judge);
    const width = Math.max(...probed.map(({ name }) => name.length));
    print(probed.flatMap((feature) => describe(feature, width, sides)).join("\n"));
    print(["", ...describeSupport(sides.target, probed)].join("\n"));
  });
}

function remarkOn({ support, blockedBy, since }: Probed, sides: SideNames): string {
  if (since) return `: it needs CPython ${since} as the oracle`;
  if (blockedBy) return ` by ${blockedBy}`;
  return support === "extra" ? `: ${sides.oracle} lacks it` : "";
}

function describe(probed: Probed, width: number, sides: SideNames): string[] {
  const { name, support, example } = probed;
  const title = `${name.padEnd(width)}  ${PAINTS[support](support)}${remarkOn(probed, sides)}`;
  if (!example) return [title];
  const { difference } = example.failure;
  const step = example.case.source.split("\n")[difference.line - 1];
  return [title, ...indent([`>>> ${step}`, ...describeDifference(difference, sides)].map(colour.dim), 4)];
}
