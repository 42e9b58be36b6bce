import { workerData } from "node:worker_threads";
import { startOracle } from "../../oracle/oracle.js";
import { runProgram } from "../../runtime/run.js";
import { runVariants } from "../../runtime/variants.js";
import { agreement, compareExecutions } from "../compare/compare.js";
import { counterFor } from "../counts.js";
import { casesOf, type Recipe, type Slice } from "./plan.js";
import { type Survey, survey } from "./survey.js";

// The inside of a job's thread. It makes its own cases and has its own oracle and runtime, so only counts
// and failures cross to the main thread.

export interface JobSetup {
  readonly recipe: Recipe;
  readonly python: string | undefined;
  readonly timeoutSeconds: number;
  /** Goes up by one as the runtime starts a case and again as it ends, so it is odd while the runtime runs. */
  readonly pulse: Int32Array;
}

const [, { recipe, python, timeoutSeconds, pulse }]: [unknown, JobSetup] = workerData;
const started = startOracle({ python, timeoutSeconds });

export default async function surveySlice(slice: Slice): Promise<Survey> {
  const oracle = await started;
  // The runtime goes first, so that no syntax tree waits for the oracle. Those that do outlive the nursery,
  // and collecting them took a quarter of the thread's time.
  return survey(casesOf(recipe, slice), (testCase, coverage, planned) => {
    Atomics.add(pulse, 0, 1);
    const actual = runProgram(testCase.program, { python: oracle.python, onRule: counterFor(coverage) });
    Atomics.add(pulse, 0, 1);
    return oracle.run(testCase).then((expected) => {
      const agreed = agreement(expected, actual);
      if (agreed) return agreed;
      const { program } = planned.make();
      const variants = () => [runVariants(program, { python: oracle.python, privateDetails: true })];
      return compareExecutions(program, expected, actual, { variants });
    });
  });
}
