import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { inCheckout } from "../checkout.js";
import { type TimedCampaign, timedCampaign } from "../descry.js";
import { whole } from "../measure.js";
import { oracleOf, targetOf } from "../peers.js";
import { inScratchFolder } from "../scratch.js";
import { choiceOf, type Row, type Settings } from "./section.js";

const RUNS = 300;

/** A whole campaign on each peer, probing and shrinking included. */
export async function* benchPeers(settings: Settings): AsyncGenerator<Row> {
  const { peers, against, runs = RUNS } = settings;
  for (const peer of peers) {
    const choice = [...choiceOf({ ...settings, python: oracleOf(peer) }, runs), "--target", targetOf(peer)];
    const campaign = (options: string[], build?: string) =>
      inScratchFolder(async (cwd) => {
        await symlink(inCheckout("node_modules"), join(cwd, "node_modules"), "junction");
        return timedCampaign([...choice, ...options], { cwd, build });
      });
    yield [`${peer}, --no-shrink`, describe(await campaign(["--no-shrink"]))];
    const now = await campaign([]);
    yield [`${peer}, ${whole(runs)} cases`, describe(now)];
    if (against === undefined) continue;
    const before = await campaign([], against);
    const ratio = (before.seconds / now.seconds).toFixed(1);
    yield [`${peer}, earlier build`, `${describe(before)}; this one is ${ratio} times as fast`];
  }
}

function describe({ seconds, result: { findings, steps, judgedSteps } }: TimedCampaign): string {
  const shrunk = findings.filter(({ shrinking }) => shrinking === "complete").length;
  // The first release did not count judged steps.
  const judged =
    judgedSteps === undefined ? "" : `, ${Math.round((100 * judgedSteps) / steps)}% of steps judged`;
  return `${seconds.toFixed(1)} s, ${findings.length} findings (${shrunk} fully shrunk)${judged}`;
}
