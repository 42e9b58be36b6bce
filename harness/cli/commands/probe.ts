import { formatVersion } from "../../../program/version.js";
import { unlessAborted } from "../../abort.js";
import { describeDifference, sidesOf } from "../../compare/describe.js";
import { type Probed, probeFeatures } from "../../probe/probe.js";
import type { ComparisonFlags } from "../options.js";
import { colour, indent, notify, print, printJson } from "../output.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

const PAINTS = { supported: colour.green, partial: colour.yellow, missing: colour.red, blocked: colour.dim };

export async function probe(flags: ComparisonFlags): Promise<void> {
  await withJudge(flags, async (judge, signal) => {
    const features = await withProgress("Probing", () => unlessAborted(signal, () => probeFeatures(judge)));
    if (!features) return notify("Stopped before the probe was done.");
    const without = features.filter(({ support }) => support !== "supported").map(({ name }) => name);
    const { name, version } = judge.target;
    if (flags.json) {
      return printJson({
        oracle: formatVersion(judge.python.version),
        target: { name, version },
        features,
        without,
      });
    }

    const sides = sidesOf(judge);
    const width = Math.max(...features.map((feature) => feature.name.length));
    const describe = ({ name, support, blockedBy, example }: Probed): string[] => [
      `${name.padEnd(width)}  ${PAINTS[support](support)}${blockedBy ? ` by ${blockedBy}` : ""}`,
      ...indent(
        example ? [`>>> ${example.step}`, ...describeDifference(example.difference, sides)] : [],
        4,
      ).map(colour.dim),
    ];
    print(features.flatMap(describe).join("\n"));
    print(`\n${sides.target} supports ${features.length - without.length} of ${features.length} features.`);
    if (without.length > 0) print(`To steer round the rest:\n  --without ${without.join(",")}`);
  });
}
