import type { Program } from "../program/syntax.js";
import { FEATURE_MODULES, FEATURE_NAMES, FEATURES, type Feature, isModelled } from "./feature-table.js";
import { inspect } from "./inspection/inspect.js";
import { scopeFor } from "./inspection/scope.js";

export { FEATURE_NAMES, FEATURES, type Feature };

/** The features that a program's syntax shows. The names that its author chose make no difference. */
export function featuresOf(program: Program): Set<Feature> {
  return new Set(inspect(program.steps, scopeFor(program)).features);
}

export function usesUnmodelledFeature(program: Program): boolean {
  return ![...featuresOf(program)].every(isModelled);
}

/** The features that a program must have, for these rules of the object model to have run in it. */
export function featuresOfRules(rules: readonly string[]): Feature[] {
  const shown = FEATURE_MODULES.filter(({ signs }) => signs.rules?.some((rule) => rules.includes(rule)));
  return shown.map(({ name }) => name);
}
