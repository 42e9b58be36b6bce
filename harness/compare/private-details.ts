import { FEATURES, type Feature } from "../../generators/feature-table.js";
import type { Strictness } from "./comparison.js";

/** Some features exist only to show private details. */
export function isComparable(feature: Feature, { privateDetails }: Strictness): boolean {
  return privateDetails || !FEATURES[feature].isPrivate;
}
