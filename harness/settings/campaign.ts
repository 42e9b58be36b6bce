import { randomInt } from "node:crypto";
import { UsageError } from "../errors.js";
import { SETTINGS, type Settings } from "./schema.js";

/** The seed and the number of cases, for the command line and the library alike. A timed campaign has no number. */
export function campaignDefaults({ seed, shard, runs, time }: Settings<"seed" | "shard" | "runs" | "time">) {
  if (seed === undefined && shard && shard.count > 1) {
    throw new UsageError("a shard needs a seed (--seed), so that every shard divides the same campaign");
  }
  return {
    seed: seed ?? randomInt(2 ** 31),
    runs: runs ?? (time === undefined ? SETTINGS.runs.default : undefined),
  };
}
