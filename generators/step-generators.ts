/** All step generators, and how likely each is in a case. */

import type { CaseBuilder } from "./case-builder.js";
import type { FeatureModule, StepGenerator } from "./feature-module.js";
import { FEATURE_MODULES, type Feature } from "./feature-table.js";
import { SHARED_STEPS } from "./steps/list.js";

export interface ListedGenerator {
  readonly name: string;
  readonly owner: FeatureModule | undefined;
  /** What all of its steps have. */
  readonly features: readonly Feature[];
  readonly declared: StepGenerator;
  readonly favouredBy: readonly { readonly module: FeatureModule; readonly weight: number }[];
}

function listed(declared: StepGenerator, owner?: FeatureModule): ListedGenerator {
  const { name, uses = [] } = declared;
  const favouredBy = FEATURE_MODULES.flatMap((module) => {
    const weight = module.favours?.[name];
    return weight === undefined ? [] : { module, weight };
  });
  return { name, owner, features: owner ? [owner.name, ...uses] : uses, declared, favouredBy };
}

export const STEP_GENERATORS: readonly ListedGenerator[] = [
  ...SHARED_STEPS.map((step) => listed(step)),
  ...FEATURE_MODULES.flatMap((module) => module.steps?.map((step) => listed(step, module)) ?? []),
];

export function isThemeOf(builder: CaseBuilder, { name, isFine, requires = [] }: FeatureModule): boolean {
  if (!isFine) return builder.isAbout(name);
  return builder.has(name) && requires.some((feature) => builder.isAbout(feature));
}

/** The step generators that a case may draw, with their weights. */
export function weighStepGenerators(builder: CaseBuilder): (readonly [number, ListedGenerator])[] {
  const weighed: (readonly [number, ListedGenerator])[] = [];
  for (const generator of STEP_GENERATORS) {
    const { owner, declared, features, favouredBy } = generator;
    const own = !owner || isThemeOf(builder, owner) ? declared.weight : (declared.weightElsewhere ?? 0);
    let weight = typeof own === "number" ? own : own(builder);
    for (const favour of favouredBy) if (isThemeOf(builder, favour.module)) weight += favour.weight;
    if (weight > 0 && features.every((feature) => builder.has(feature))) weighed.push([weight, generator]);
  }
  return weighed;
}
