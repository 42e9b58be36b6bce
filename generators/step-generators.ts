/** All step generators, and how likely each is in a case. */

import type { CaseBuilder } from "./case-builder.js";
import type { StepGenerator } from "./feature-module.js";
import { FEATURE_MODULES, type Feature, isModelled } from "./feature-table.js";
import { SHARED_STEPS } from "./steps/list.js";

export interface ListedGenerator {
  readonly name: string;
  readonly owner: Feature | undefined;
  /** Whether the runtime can follow its steps. */
  readonly isInModel: boolean;
  /** What all of its steps have. */
  readonly features: readonly Feature[];
  readonly weight: StepGenerator["weight"];
  readonly weightElsewhere: number;
  readonly generate: StepGenerator["generate"];
  readonly favouredBy: readonly { readonly feature: Feature; readonly weight: number }[];
}

function listed(declared: StepGenerator, owner?: Feature): ListedGenerator {
  const { name, weight, weightElsewhere = 0, uses = [], generate } = declared;
  const favouredBy = FEATURE_MODULES.flatMap((module) => {
    const added = module.favours?.[name];
    return added === undefined ? [] : { feature: module.name, weight: added };
  });
  return {
    name,
    owner,
    isInModel: !owner || isModelled(owner),
    features: owner ? [owner, ...uses] : uses,
    weight,
    weightElsewhere,
    generate,
    favouredBy,
  };
}

export const STEP_GENERATORS: readonly ListedGenerator[] = [
  ...SHARED_STEPS.map((step) => listed(step)),
  ...FEATURE_MODULES.flatMap((module) => module.steps?.map((step) => listed(step, module.name)) ?? []),
];

/** The step generators that a case may draw in the part that it has reached, with their weights. */
export function weighStepGenerators(builder: CaseBuilder): (readonly [number, ListedGenerator])[] {
  const weighed: (readonly [number, ListedGenerator])[] = [];
  const { isInModel } = builder;
  for (const generator of STEP_GENERATORS) {
    const { owner, features, favouredBy } = generator;
    const own = !owner || builder.isAbout(owner) ? generator.weight : generator.weightElsewhere;
    let weight = generator.isInModel !== isInModel ? 0 : typeof own === "number" ? own : own(builder);
    for (const { feature, weight: added } of favouredBy)
      if (builder.isAbout(feature) && isModelled(feature) === isInModel) weight += added;
    if (weight > 0 && features.every((feature) => builder.has(feature))) weighed.push([weight, generator]);
  }
  return weighed;
}
