import { BLOCK_SIZE, planBlock } from "../../generators/blocks.js";
import {
  FEATURE_NAMES,
  type Feature,
  featuresNewerThan,
  releaseLacked,
} from "../../generators/feature-table.js";
import type { ProgramOptions } from "../../generators/programs.js";
import { availableFeatures } from "../../generators/swarm.js";
import type { Case } from "../../program/case.js";
import { toCase } from "../../program/print.js";
import { formatMinorBuild } from "../../program/version.js";
import { type Comparing, isComparable, whyIncomparable } from "../compare/comparable.js";
import { UsageError } from "../errors.js";
import type { Judge } from "../judge/judge.js";
import { chosenFeatures } from "./chosen-features.js";
import type { Shard } from "./result.js";

export const WHOLE: Shard = { index: 1, count: 1 };

/** What a user chooses about the cases of a campaign. */
export interface GenerationOptions extends Omit<ProgramOptions, "version" | "unmodelled"> {
  readonly seed: number;
}

/** All that a case depends on, besides its number. */
export interface Recipe extends GenerationOptions, ProgramOptions {
  readonly features: readonly Feature[];
}

/** Cases `from` up to but not including `to`, counted from 0 across the whole campaign. All lie in one block. */
export interface Slice {
  readonly from: number;
  readonly to: number;
}

/** Leaves out the features that this judge cannot compare, and those that its oracle is too old for. */
export function recipeFor(judge: Comparing & Pick<Judge, "python">, options: GenerationOptions): Recipe {
  const { seed, includeAvoided, hot = includeAvoided } = options;
  const { features: chosen, without = [] } = chosenFeatures(options);
  const isCompared = (feature: Feature) => isComparable(feature, judge);
  const { version } = judge.python;
  for (const feature of chosen ?? []) {
    const obstacle = whyIncomparable(feature, judge);
    if (obstacle) throw new UsageError(`the feature ${feature} ${obstacle}`);
    const release = releaseLacked(feature, version);
    if (release)
      throw new UsageError(
        `the feature ${feature} needs CPython ${release}, and the oracle is ${formatMinorBuild(judge.python)}; choose another with --python`,
      );
  }
  const off = [...without, ...featuresNewerThan(version)];
  const features = availableFeatures(chosen ?? FEATURE_NAMES.filter(isCompared), off);
  return { seed, version, features, without, includeAvoided, hot };
}

/** A campaign of no cases would pass, and show nothing. */
export function checkExtent(runs: number | undefined, { index, count }: Shard): void {
  const isCount = (number: number) => Number.isInteger(number) && number > 0;
  if (runs !== undefined && !isCount(runs))
    throw new UsageError(`runs must be a positive integer, not ${runs}`);
  if (!isCount(index) || !isCount(count) || index > count)
    throw new UsageError(`there is no shard ${index}/${count}; shards count from 1`);
}

/** A shard takes an even stretch of a campaign whose length is known, and every so many blocks of any other. */
export function* slicesOf(runs: number | undefined, { index, count }: Shard): Generator<Slice> {
  if (runs === undefined) {
    for (let block = index - 1; ; block += count)
      yield { from: block * BLOCK_SIZE, to: (block + 1) * BLOCK_SIZE };
  }
  yield* slicesBetween(Math.floor((runs * (index - 1)) / count), Math.floor((runs * index) / count));
}

export function* slicesBetween(start: number, end: number): Generator<Slice> {
  for (let from = start; from < end; ) {
    const to = Math.min(end, from - (from % BLOCK_SIZE) + BLOCK_SIZE);
    yield { from, to };
    from = to;
  }
}

interface GeneratedCase extends Case {
  readonly features: ReadonlySet<Feature>;
}

/** A case that is made anew, and the same, whenever it is needed. */
export interface PlannedCase {
  /** Counts from 1. */
  readonly run: number;
  make(): GeneratedCase;
}

export function casesOf(recipe: Recipe, { from, to }: Slice): PlannedCase[] {
  const block = Math.floor(from / BLOCK_SIZE);
  const composers = planBlock({ ...recipe, block }).slice(from % BLOCK_SIZE, to - block * BLOCK_SIZE);
  return composers.map((compose, offset) => ({
    run: from + offset + 1,
    make() {
      const { program, features } = compose();
      return Object.assign(toCase(program, "generated"), { features });
    },
  }));
}

/** As `casesOf`, across any number of blocks. */
export function casesBetween(recipe: Recipe, from: number, to: number): PlannedCase[] {
  return [...slicesBetween(from, to)].flatMap((slice) => casesOf(recipe, slice));
}

/** About as many as share a process. */
export const MOST_NEIGHBOURS = 200;

/** The cases that may have come before this one in its process. It is among them, since it runs again after each difference. */
export function neighboursOf(recipe: Recipe, run: number): Case[] {
  return casesBetween(recipe, Math.max(0, run - MOST_NEIGHBOURS), run).map(({ make }) => make());
}
