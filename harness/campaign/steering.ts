import type { Feature } from "../../generators/features.js";
import { availableFeatures } from "../../generators/swarm.js";
import type { Judge } from "../judge/judge.js";
import { featuresToTurnOff, probeFeatures } from "../probe/probe.js";
import type { FailingCase } from "../shrink/minimise.js";
import type { Recipe } from "./plan.js";

export interface Lack {
  readonly name: Feature;
  readonly example: FailingCase;
  readonly failures: readonly FailingCase[];
}

/** What a campaign leaves out because its target lacks it. It depends on the target alone, so shards steer alike. */
interface Steering {
  readonly recipe: Recipe;
  readonly steeredRound: readonly Feature[];
  /** The features to report, each with the checks that show it to be missing. */
  readonly missing: readonly Lack[];
}

export async function steer(judge: Judge, recipe: Recipe): Promise<Steering> {
  // The runtime is held to every feature, and so is CPython.
  if (judge.testsRuntime || judge.testsCPython) return steerRound(recipe, []);
  const [now, before] = await Promise.all([
    probeFeatures(judge, "target", recipe.features),
    judge.baseline && probeFeatures(judge, "baseline", recipe.features),
  ]);
  // A feature that only one build lacks stays on, since that is a regression or a fix.
  if (before) {
    const offBefore = featuresToTurnOff(before);
    const offInBoth = featuresToTurnOff(now).filter((feature) => offBefore.includes(feature));
    return steerRound(recipe, offInBoth);
  }
  const missing = now.flatMap(({ name, example, failures }) =>
    example && failures && recipe.features.includes(name) ? { name, example, failures } : [],
  );
  return { ...steerRound(recipe, featuresToTurnOff(now)), missing };
}

export function steerRound(recipe: Recipe, names: readonly string[]): Steering {
  const off = recipe.features.filter((feature) => names.includes(feature));
  const features = availableFeatures(recipe.features, off);
  const steeredRound = recipe.features.filter((feature) => !features.includes(feature));
  return { recipe: { ...recipe, features, without: steeredRound }, steeredRound, missing: [] };
}
