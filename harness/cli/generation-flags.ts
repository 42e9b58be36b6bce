import { randomInt } from "node:crypto";
import { chosenFeatures } from "../campaign/chosen-features.js";
import type { GenerationOptions } from "../campaign/plan.js";
import type { Shard } from "../campaign/result.js";
import { UsageError } from "../errors.js";

export const DEFAULT_RUNS = 1000;

export interface GenerationFlags {
  readonly runs?: number;
  readonly seed?: number;
  readonly shard?: Shard;
  readonly features?: readonly string[];
  readonly without?: readonly string[];
  readonly includeAvoided?: boolean;
}

export function generationOptions(flags: GenerationFlags): GenerationOptions {
  if (flags.seed === undefined && flags.shard && flags.shard.count > 1) {
    throw new UsageError("--shard needs a --seed, so that every shard divides the same campaign");
  }
  return {
    seed: flags.seed ?? randomInt(2 ** 31),
    ...chosenFeatures(flags),
    includeAvoided: flags.includeAvoided,
  };
}
