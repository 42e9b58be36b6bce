import { Arbitrary, type Random, Stream, Value } from "fast-check";
import { hazardsOf } from "../program/avoided.js";
import type { Program } from "../program/syntax.js";
import type { Version } from "../program/version.js";
import { CaseBuilder, type Composition } from "./case-builder.js";
import { addHierarchy, addOperations } from "./compose.js";
import { Dice } from "./dice.js";
import { FEATURE_NAMES, type Feature } from "./features.js";
import { smallerPrograms } from "./shrink/passes.js";
import { availableFeatures, drawSwarm } from "./swarm.js";

export interface ProgramOptions {
  /** The oracle's version, which decides what generation avoids. */
  readonly version: Version;
  /** The only features that may appear, with those that they need. By default, all. */
  readonly features?: readonly Feature[];
  /** Features that never appear. */
  readonly without?: readonly Feature[];
  /** Lets generation into what crashes, hangs, is wrong or is unstable in this version of CPython. */
  readonly includeAvoided?: boolean;
}

/** Programs that define a class hierarchy and then operate on it. Any program given as an example shrinks too. */
export function programs(options: ProgramOptions): Arbitrary<Program> {
  return new Programs(composer(options));
}

type Composer = (random: Random) => Composition;

export function composer(options: ProgramOptions): Composer {
  const { version, features = FEATURE_NAMES, without = [], includeAvoided = false } = options;
  const available = availableFeatures(features, without);
  const avoided = new Set(includeAvoided ? [] : hazardsOf(version));
  return (random) => {
    const dice = new Dice(random);
    const builder = new CaseBuilder(dice, drawSwarm(dice, available), avoided);
    addHierarchy(builder);
    addOperations(builder);
    return builder.finish();
  };
}

class Programs extends Arbitrary<Program> {
  constructor(private readonly compose: Composer) {
    super();
  }

  generate(random: Random): Value<Program> {
    return new Value(this.compose(random).program, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Program {
    return typeof value === "object" && value !== null && "steps" in value && Array.isArray(value.steps);
  }

  shrink(program: Program): Stream<Value<Program>> {
    return new Stream(valuesOf(smallerPrograms(program)));
  }
}

function* valuesOf(candidates: Iterable<Program>): IterableIterator<Value<Program>> {
  for (const candidate of candidates) yield new Value(candidate, undefined);
}
