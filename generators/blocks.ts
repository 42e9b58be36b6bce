import { createHash } from "node:crypto";
import { Arbitrary, type Random, Stream, sample, Value } from "fast-check";
import { remembered } from "../program/remembered.js";
import type { Program } from "../program/syntax.js";
import type { Composition } from "./case-builder.js";
import { composer, type ProgramOptions } from "./programs.js";

/** A campaign is cut into blocks with seeds of their own, so that any worker can make any block. */
export const BLOCK_SIZE = 50;

export interface BlockOptions extends ProgramOptions {
  readonly seed: number;
  /** Counts from 0. */
  readonly block: number;
}

/** Cases `block * BLOCK_SIZE` onwards of the campaign with this seed. */
export function generateBlock(options: BlockOptions): Program[] {
  return planBlock(options).map((make) => make().program);
}

/** The same cases, as functions that each make theirs whenever they are called. */
export function planBlock({ seed, block, ...options }: BlockOptions): (() => Composition)[] {
  const compose = composerFor(JSON.stringify(options));
  // fast-check's seeds wrap at 32 bits, and neighbouring ones start alike.
  const blockSeed = createHash("sha256").update(`${seed}/${block}`).digest().readInt32BE();
  const sources = sample(new Sources(), { seed: blockSeed, numRuns: BLOCK_SIZE });
  return sources.map((random) => () => compose(random.clone()));
}

/** Every block of a campaign has the same options. */
const composerFor = remembered((options) => composer(JSON.parse(options)));

/** The source of randomness that fast-check gives each run, unused. */
class Sources extends Arbitrary<Random> {
  generate(random: Random): Value<Random> {
    return new Value(random, undefined);
  }

  canShrinkWithoutContext(_: unknown): _ is Random {
    return false;
  }

  shrink(): Stream<Value<Random>> {
    return Stream.nil();
  }
}
