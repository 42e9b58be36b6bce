import { FEATURES, type Feature, isModelled } from "../../generators/feature-table.js";
import { RUNTIME } from "../../oracle/targets/spec.js";
import type { JudgeIdentity } from "../judge/judge.js";

/** Where it does not say otherwise, the target is the runtime. */
export type Comparing = Pick<JudgeIdentity, "strictness"> & Partial<JudgeIdentity>;

/** What keeps a judge from comparing a feature, if anything does. It reads on from the feature's name. */
export function whyIncomparable(
  feature: Feature,
  { strictness, testsRuntime = true, baseline }: Comparing,
): string | undefined {
  if (FEATURES[feature].isPrivate && !strictness.privateDetails)
    return "is compared only with --private-details";
  if (!isModelled(feature) && (testsRuntime || baseline?.name === RUNTIME))
    return "is not modelled by descry's runtime, so it needs another target, such as --target 'python3 {file}'";
  return undefined;
}

export const isComparable = (feature: Feature, judge: Comparing): boolean =>
  whyIncomparable(feature, judge) === undefined;
