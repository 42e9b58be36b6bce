import { remembered } from "../program/remembered.js";
import { isAtLeast, type Release, type Version } from "../program/version.js";
import type { FeatureModule } from "./feature-module.js";
import * as list from "./features/list.js";

export type Feature = (typeof list)[keyof typeof list]["name"];

/** The main features by name, and then the fine ones. */
export const FEATURE_MODULES: readonly FeatureModule[] = Object.values<FeatureModule>(list).sort(
  (one, other) => Number(one.isFine ?? 0) - Number(other.isFine ?? 0) || (one.name < other.name ? -1 : 1),
);

export const FEATURE_NAMES: readonly Feature[] = FEATURE_MODULES.map(({ name }) => name);

interface FeatureEntry {
  readonly summary: string;
  /** Features without which this one cannot appear. */
  readonly needs?: readonly Feature[];
  /** The first CPython that has it, if the oldest that descry supports does not. */
  readonly since?: Release;
  /** Shows a detail of CPython that the language does not promise, so fair comparison leaves it out. */
  readonly isPrivate?: true;
}

/** What a user needs to know of each feature. */
export const FEATURES = Object.fromEntries(
  FEATURE_MODULES.map(({ name, summary, requires, since, isPrivate }): [Feature, FeatureEntry] => [
    name,
    {
      summary,
      ...(requires && { needs: requires }),
      ...(since && { since }),
      ...(isPrivate && { isPrivate }),
    },
  ]),
) as Readonly<Record<Feature, FeatureEntry>>;

const FINE_FEATURES = new Set(FEATURE_MODULES.filter(({ isFine }) => isFine).map(({ name }) => name));

export const isFine = (feature: Feature): boolean => FINE_FEATURES.has(feature);

/** All that a feature cannot appear without, directly or not. */
export const prerequisitesOf = remembered((feature: Feature): readonly Feature[] =>
  (FEATURES[feature].needs ?? []).flatMap((needed): Feature[] => [needed, ...prerequisitesOf(needed)]),
);

const UNMODELLED = new Set(FEATURE_MODULES.filter((it) => it.isUnmodelled).map(({ name }) => name));

/** The features that the runtime has. The others are generated only for other targets. */
export const MODELLED_FEATURES: readonly Feature[] = FEATURE_NAMES.filter(
  (feature) => ![feature, ...prerequisitesOf(feature)].some((each) => UNMODELLED.has(each)),
);

const MODELLED = new Set(MODELLED_FEATURES);

export const isModelled = (feature: Feature): boolean => MODELLED.has(feature);

/** The release that a feature or one of its prerequisites needs, if this version is older. */
export function releaseLacked(feature: Feature, version: Version): Release | undefined {
  return [feature, ...prerequisitesOf(feature)]
    .map((each) => FEATURES[each].since)
    .find((since) => since && !isAtLeast(version, since));
}

export const featuresNewerThan = (version: Version): Feature[] =>
  FEATURE_NAMES.filter((feature) => releaseLacked(feature, version));
