import { featuresOf } from "../../generators/features.js";
import { summariseExplanation } from "../explain/format.js";
import { replayCommand } from "../judge/command-line.js";
import type { Judge } from "../judge/judge.js";
import { writeUp } from "../shrink/case-file.js";
import { nameFor, upTo } from "../shrink/needs.js";
import type { Fault } from "./fault.js";
import type { Finding } from "./result.js";

/** Writes up each fault for a person to read. The findings have no files yet, unless they are known. */
export async function findingsOf(
  judge: Judge,
  faults: readonly Fault[],
  { seed, signal }: { seed: number; signal?: AbortSignal },
): Promise<Finding[]> {
  const names = new Set<string>();
  const uniqueName = ({ missingFeature, example }: Fault): string => {
    const stem = missingFeature
      ? `lacks-${missingFeature}`
      : nameFor(example.case.program, example.failure.difference);
    let name = stem;
    for (let number = 2; names.has(name); number++) name = `${stem}-${number}`;
    names.add(name);
    return name;
  };

  return Promise.all(
    faults.map(async (fault): Promise<Finding> => {
      const { key, example, known, needs, missingFeature, firstRun, count } = fault;
      const name = uniqueName(fault);
      const { source, difference } = known
        ? { source: known.case.source, difference: known.failure.difference }
        : await writeUp(judge, example, signal);
      const { program } = example.case;
      const line = program.steps[difference.step]?.line;
      const isExplained = line !== undefined && !signal?.aborted && example.failure.verdict !== "timeout";
      const explanation = isExplained ? await judge.explain(example.case, line) : undefined;
      const file = known?.file ?? null;
      return {
        file,
        count,
        firstRun,
        known: known !== undefined,
        reason: known?.reason,
        key,
        name,
        verdict: example.failure.verdict,
        source,
        difference,
        shrinking: example.shrinking,
        needs,
        features: missingFeature ? [missingFeature] : [...featuresOf(upTo(program, difference))],
        missingFeature,
        explanation: explanation ? summariseExplanation(explanation) : [],
        seed,
        replay: replayCommand(judge, file ?? `${name}.py`),
      };
    }),
  );
}
