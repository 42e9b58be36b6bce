import { counted } from "../counts.js";
import { featuresToTurnOff, type Probed } from "../probe/probe.js";

/** Accounts for every feature: supported, partly supported or left out. `subject` starts the first sentence. */
export function describeSupport(subject: string, probed: readonly Probed[]): string[] {
  const off = featuresToTurnOff(probed);
  const count = (wanted: Probed["support"]) => probed.filter(({ support }) => support === wanted).length;
  const partly = count("partial") > 0 ? `, and ${count("partial")} more in part` : "";
  const leftOut = `Campaigns leave out ${counted(off.length, "feature")} that it or this CPython cannot run.`;
  return [
    `${subject} supports ${count("supported")} of ${probed.length} features${partly}.`,
    ...(off.length > 0 ? [leftOut] : []),
  ];
}
