import { counted } from "../counts.js";
import type { BaselineSummary, CampaignResult, Finding } from "./result.js";

// What the terminal and every kind of report say of a campaign in the same words.

export function describeCount({ count, firstRun, seed }: Finding): string {
  return firstRun === 0
    ? "Found by probing"
    : `${counted(count, "case")}, first at run ${firstRun} of seed ${seed}`;
}

export function describeJudged({
  steps,
  judgedSteps,
}: Pick<CampaignResult, "steps" | "judgedSteps">): string {
  return `${judgedSteps.toLocaleString("en-US")} of ${counted(steps, "step")} judged`;
}

export function summariseBaseline({
  name,
  version,
  accepted,
  regressed,
  fixed,
  changed,
}: BaselineSummary): string {
  const what = `${accepted ? "the accepted campaign of " : ""}${name} ${version}`;
  return `Since ${what}: ${counted(regressed, "case")} regressed, ${fixed} fixed, ${changed} wrong in another way`;
}
