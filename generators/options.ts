import type { Random } from "fast-check";
import { AVOIDED, type Hazard, hazardsOf } from "../program/avoided.js";
import type { Version } from "../program/version.js";
import { CaseBuilder } from "./case-builder.js";
import { Dice } from "./dice.js";
import {
  FEATURE_NAMES,
  FEATURES,
  type Feature,
  featuresNewerThan,
  MODELLED_FEATURES,
  prerequisitesOf,
} from "./feature-table.js";
import { availableFeatures, swarmsOf } from "./swarm.js";

export interface ArbitraryOptions {
  /**
   * The oracle's version, which decides what generation avoids and which features exist. Without one, it avoids the
   * troubles of all, and a feature that some lack appears only if `features` names it.
   */
  readonly version?: Version;
  /** The only features that may appear, with those that they need. By default, all that the runtime models. */
  readonly features?: readonly Feature[];
  /** Adds the features that the runtime does not model to that default. The cases are then for another target. */
  readonly unmodelled?: boolean;
  /** Features that never appear. */
  readonly without?: readonly Feature[];
  /** Lets generation into what crashes, hangs, is wrong or is unstable in this version of CPython. */
  readonly includeAvoided?: boolean;
  /** Repeats steps until an interpreter has specialised or compiled them. It needs the feature `warm-up`. */
  readonly hot?: boolean;
}

/** Checks the options once, and gives a function that starts an empty case. Each is about the `present` features. */
export function caseStarter(
  options: ArbitraryOptions,
  present: readonly Feature[] = [],
): (random: Random) => CaseBuilder {
  const { version, unmodelled = false, without = [], includeAvoided = false } = options;
  const { features = unmodelled ? FEATURE_NAMES : MODELLED_FEATURES } = options;
  const drawSwarm = swarmsOf(availableFeatures(features, [...without, ...tooNew(options)]), present);
  const hazards = version ? hazardsOf(version) : (Object.keys(AVOIDED) as Hazard[]);
  const avoided = new Set(includeAvoided ? [] : hazards);
  return (random) => {
    const dice = new Dice(random);
    return new CaseBuilder(dice, drawSwarm(dice), avoided);
  };
}

function tooNew({ version, features = [] }: ArbitraryOptions): Feature[] {
  if (version) return featuresNewerThan(version);
  const named = features.flatMap((feature) =>
    feature in FEATURES ? [feature, ...prerequisitesOf(feature)] : [],
  );
  return FEATURE_NAMES.filter((feature) => FEATURES[feature].since && !named.includes(feature));
}
