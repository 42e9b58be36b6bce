import { createHash } from "node:crypto";
import { sample } from "fast-check";
import type { Program } from "../program/syntax.js";
import { type ProgramOptions, programs } from "./programs.js";

/** A campaign is cut into blocks with seeds of their own, so that any worker can make any block. */
export const BLOCK_SIZE = 50;

export interface BlockOptions extends ProgramOptions {
  readonly seed: number;
  /** Counts from 0. */
  readonly block: number;
}

/** Cases `block * BLOCK_SIZE` onwards of the campaign with this seed. */
export function generateBlock({ seed, block, ...options }: BlockOptions): Program[] {
  // fast-check's seeds wrap at 32 bits, and neighbouring ones start alike.
  const blockSeed = createHash("sha256").update(`${seed}/${block}`).digest().readInt32BE();
  return sample(programs(options), { seed: blockSeed, numRuns: BLOCK_SIZE });
}
