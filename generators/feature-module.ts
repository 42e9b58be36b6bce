/** What a file in `features/` declares. */

import type { Release } from "../program/version.js";
import type { CaseBuilder } from "./case-builder.js";
import type { Feature } from "./feature-table.js";
import type { Protocol } from "./hooks.js";
import type { Signs } from "./inspection/signs.js";

export interface FeatureModule<Name = Feature> {
  readonly name: Name;
  readonly summary: string;
  /** Features without which this one cannot appear. */
  readonly requires?: readonly Feature[];
  /** The first CPython that has it. With an older oracle it is neither generated nor probed, nor is what requires it. */
  readonly since?: Release;
  /**
   * One ability that an implementation may lack though it has the rest. Turning it off costs only the steps that
   * use it. It is never drawn as a theme: a case is about it when it is about a feature that this one requires.
   */
  readonly isFine?: true;
  /** Shows a detail of CPython that the language does not promise, so fair comparison leaves it out. */
  readonly isPrivate?: true;
  /**
   * The runtime does not have it, nor any feature that requires it. Its steps, and the uses of its hooks, come at the
   * end of a case, so that the runtime can follow all the others.
   */
  readonly isUnmodelled?: true;
  /** The share of cases that are about this feature, if not one in ten. */
  readonly themeChance?: number;
  /** Modules that steps may name. A case imports those that it does. */
  readonly modules?: readonly string[];
  /** How the feature shows in any program. */
  readonly signs: Signs;
  /**
   * A few lines of Python for each main way in which the feature may work. Each leans on as few other features as it
   * can, and fails where this one is absent or silently ignored. The feature is turned off if all of them fail.
   */
  readonly probes: readonly string[];
  /** Draws the special methods that a case about this feature places, changes and calls. */
  readonly hooks?: (builder: CaseBuilder) => Protocol;
  /** What these add has this feature, whether or not its syntax shows that. They never run while it is off. */
  readonly steps?: readonly StepGenerator[];
  /** Weight that a case about this feature adds to step generators declared elsewhere, by their names. */
  readonly favours?: Readonly<Record<string, number>>;
}

/** Something that a case may do once its hierarchy stands. */
export interface StepGenerator {
  /** Unique among all step generators. */
  readonly name: string;
  /** Its weight in a case about its feature. For one that belongs to no feature, its weight in every case. */
  readonly weight: number | ((builder: CaseBuilder) => number);
  /** Its weight in the other cases that have its feature on. By default, none. */
  readonly weightElsewhere?: number;
  /** Other features that its steps have, though their syntax may not show them. */
  readonly uses?: readonly Feature[];
  readonly generate: (builder: CaseBuilder) => void;
}
