import type { Composition } from "./case-builder.js";
import { STEP_GENERATORS } from "./step-generators.js";

export interface StepCount {
  drawn: number;
  /** The draws that added steps. */
  used: number;
  /** The draws that had steps refused, for a feature that is off. One draw may be both used and refused. */
  refused: number;
}

/** What became of each step generator in these cases, by its name. One that is dead was never used. */
export function countStepGenerators(cases: Iterable<Composition>): Map<string, StepCount> {
  const counts = new Map(STEP_GENERATORS.map(({ name }) => [name, { drawn: 0, used: 0, refused: 0 }]));
  for (const { draws } of cases) {
    for (const { generator, isUsed, isRefused } of draws) {
      const count = counts.get(generator.name) as StepCount;
      count.drawn++;
      if (isUsed) count.used++;
      if (isRefused) count.refused++;
    }
  }
  return counts;
}
