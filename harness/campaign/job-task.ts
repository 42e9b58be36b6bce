import { workerData } from "node:worker_threads";
import { startOracle } from "../../oracle/oracle.js";
import { runProgram } from "../../runtime/run.js";
import { compareExecutions } from "../compare/compare.js";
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
  return survey(casesOf(recipe, slice), slice.from, async (testCase, coverage) => {
    const expected = await oracle.run(testCase);
    Atomics.add(pulse, 0, 1);
    const actual = runProgram(testCase.program, { python: oracle.python, coverage });
    Atomics.add(pulse, 0, 1);
    return compareExecutions(testCase.program, expected, actual);
  });
}
