/** Checks that CI catches regressions planted in real implementations, and passes them when they are unchanged. */

import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { count, seedList } from "../options.js";
import { oracleOf, type PeerName, peersOption } from "../peers.js";
import { inScratchFolder } from "../scratch.js";
import { BANK } from "./bank.js";
import { CHECKS, type Check, catchRegressions } from "./catching.js";
import type { Trial } from "./trial.js";
import { passUnchanged } from "./unchanged.js";

interface Options {
  readonly peers: readonly PeerName[];
  readonly only: readonly Check[];
  readonly unchanged?: true;
  readonly runs: number;
  readonly seeds?: readonly number[];
  readonly acceptedSeed: number;
  readonly keep?: string;
}

const command = new Command("npm run regressions --")
  .argument("[regressions...]", "the regressions to plant, one at a time (default: all)")
  .addOption(peersOption())
  .addOption(new Option("--only <checks...>", "the checks to make").choices(CHECKS).default(CHECKS))
  .option("--unchanged", "plant nothing, and check that no alarm is raised")
  .option("--runs <count>", "the cases in each campaign", count, 1000)
  .option("--seeds <list>", "for --baseline (default: 2-4, or 2-21 with --unchanged)", seedList)
  .option("--accepted-seed <number>", "for the accepted campaign", count, 1)
  .option("--keep <folder>", "keep the accepted campaigns here, and use those that it has")
  .parse();
const { peers, only, unchanged, runs, acceptedSeed, keep, ...options } = command.opts<Options>();
const seeds = options.seeds ?? seedList(unchanged ? "2-21" : "2-4");

const names = command.args;
const unknown = names.find(
  (name) => !peers.some((peer) => BANK[peer].regressions.some((it) => it.name === name)),
);
if (unknown) command.error(`The bank has no regression called ${unknown} for ${peers.join(", ")}.`);

for (const peer of peers) {
  const builds = BANK[peer];
  const chosen = builds.regressions.filter(({ name }) => names.length === 0 || names.includes(name));
  if (chosen.length === 0) continue;
  console.log(`\n${peer}`);
  const passed = await inScratchFolder(async (cwd) => {
    // Each copy of Brython would leave its translated library in the user's cache.
    process.env.XDG_CACHE_HOME = cwd;
    const original = await builds.original(join(cwd, "original"));
    const corpus = resolve(keep ?? cwd, `${peer}-seed-${acceptedSeed}-runs-${runs}`);
    const trial: Trial = { python: oracleOf(peer), original, cwd, corpus, runs, acceptedSeed, seeds };
    return unchanged
      ? passUnchanged(trial, await builds.unchanged(join(cwd, "unchanged")), only)
      : catchRegressions(trial, chosen, only);
  });
  if (!passed) process.exitCode = 1;
}
