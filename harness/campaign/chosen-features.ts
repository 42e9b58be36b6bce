import { FEATURE_NAMES, FEATURES, type Feature } from "../../generators/features.js";
import { availableFeatures } from "../../generators/swarm.js";
import { UsageError } from "../errors.js";

interface Choice<Name> {
  readonly features?: readonly Name[];
  readonly without?: readonly Name[];
}

/** Checks names that come from the command line, or from a program that no compiler has checked. */
export function chosenFeatures(names: Choice<string>): Choice<Feature> {
  const features = toFeatures(names.features);
  const without = toFeatures(names.without) ?? [];
  if (features && availableFeatures(features, without).length === 0) {
    throw new UsageError("no feature is left: --features is empty, or --without turns off all that it names");
  }
  return { features, without };
}

function toFeatures(names: readonly string[] | undefined): Feature[] | undefined {
  if (typeof names === "string") throw new UsageError(`features are given as a list, such as ["${names}"]`);
  return names?.map(toFeature);
}

function toFeature(name: string): Feature {
  if (Object.hasOwn(FEATURES, name)) return name as Feature;
  const stem = name
    .toLowerCase()
    .replace(/^_+|_+$/g, "")
    .replaceAll("_", "-")
    .slice(0, 5);
  const similar = stem ? FEATURE_NAMES.filter((feature) => feature.includes(stem)) : [];
  const hint = similar.length > 0 ? ` Did you mean ${similar.join(" or ")}?` : "";
  throw new UsageError(`there is no feature '${name}'.${hint} 'descry features' lists them.`);
}
