/** Swarm testing: each case does without some features, and dwells on a few of the rest. */

import type { Dice } from "./dice.js";
import {
  FEATURE_MODULES,
  FEATURE_NAMES,
  FEATURES,
  type Feature,
  isFine,
  isModelled,
  MODELLED_FEATURES,
  prerequisitesOf,
} from "./feature-table.js";

export interface Swarm {
  /** Whether the feature may appear in the case. */
  has(feature: Feature): boolean;
  /** What the case is about. The other features that are on appear only where these call for them. */
  readonly themes: ReadonlySet<Feature>;
  /** The share of the main features of the runtime that no case of the campaign may use. */
  readonly unavailableShare: number;
}

const THEME_CHANCES = new Map(FEATURE_MODULES.map(({ name, themeChance }) => [name, themeChance]));
const USUAL_THEME_CHANCE = 0.1;
const SUPPORTING_CHANCE = 0.85;

/** With few features to choose from, each is a theme more often, so that a case has about this many. */
const FEWEST_THEMES = 3;

/**
 * The features that cases may use: those asked for and what they need, less those left out and what needs them.
 * A list that names no fine feature brings all those that belong with it.
 */
export function availableFeatures(features: readonly Feature[], without: readonly Feature[]): Feature[] {
  const unknown = [...features, ...without].find((feature) => !Object.hasOwn(FEATURES, feature));
  if (unknown !== undefined) throw new RangeError(`There is no feature called "${unknown}".`);
  const withNeeds = (feature: Feature) => [feature, ...prerequisitesOf(feature)];
  const isLeftOn = (feature: Feature) => !withNeeds(feature).some((needed) => without.includes(needed));
  const wanted = new Set(features.flatMap(withNeeds).filter(isLeftOn));
  const bringsFine = wanted.size > 0 && !features.some(isFine);
  const staysInModel = [...wanted].every(isModelled);
  const isBrought = (feature: Feature) =>
    isFine(feature) &&
    isLeftOn(feature) &&
    (isModelled(feature) || !staysInModel) &&
    prerequisitesOf(feature).every((needed) => wanted.has(needed));
  return FEATURE_NAMES.filter((feature) => wanted.has(feature) || (bringsFine && isBrought(feature)));
}

/** The fine features that require each feature. A case is about them when it is about that. */
const FINE_PARTS = new Map(
  FEATURE_NAMES.map((feature) => [
    feature,
    FEATURE_NAMES.filter((fine) => isFine(fine) && FEATURES[fine].needs?.includes(feature)),
  ]),
);

const MAIN_FEATURE_COUNT = MODELLED_FEATURES.filter((feature) => !isFine(feature)).length;

/** Gives a function that draws the swarm of each case. Those of the `present` features that are available are always themes. */
export function swarmsOf(available: readonly Feature[], present: readonly Feature[]): (dice: Dice) => Swarm {
  const main = available.filter((feature) => !isFine(feature));
  const floor = Math.min(0.8, FEWEST_THEMES / main.length);
  const unavailableShare = 1 - main.filter(isModelled).length / MAIN_FEATURE_COUNT;
  const candidates = main.map((feature) => {
    // What is left takes up some of the room of what is off.
    const usual = (THEME_CHANCES.get(feature) ?? USUAL_THEME_CHANCE) ** (1 - unavailableShare / 2);
    const chance = floor > USUAL_THEME_CHANCE ? Math.max(usual, floor) : usual;
    return { feature, chance: present.includes(feature) ? 1 : chance };
  });
  const unavailable = FEATURE_NAMES.filter((feature) => !available.includes(feature));

  return (dice) => {
    const off = new Set(unavailable);
    const drawn: Feature[] = [];
    for (const { feature, chance } of candidates) {
      if (dice.chance(chance)) drawn.push(feature);
      else if (!dice.chance(SUPPORTING_CHANCE)) off.add(feature);
    }
    const themes = new Set(drawn);
    for (const theme of drawn) {
      for (const needed of prerequisitesOf(theme)) off.delete(needed);
      for (const fine of FINE_PARTS.get(theme) ?? []) if (!off.has(fine)) themes.add(fine);
    }
    return { has: (feature) => !off.has(feature), themes, unavailableShare };
  };
}
