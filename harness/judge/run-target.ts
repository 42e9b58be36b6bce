import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import type { Target } from "../../program/target.js";

/**
 * A target that cannot compile one step of a wrapped script runs none of it, which looks like a crash in the
 * first step. This finds the step that is to blame, and keeps what the steps before it do.
 */
export async function runTarget(target: Target, testCase: Case): Promise<Execution> {
  let refused = await target.run(testCase);
  if (target.form !== "wrapped" || !neverStarted(refused)) return refused;

  const { steps } = testCase.program;
  let running: Execution = { steps: [] };
  // The first `runs` steps run, and the first `fails` do not.
  let [runs, fails] = [0, steps.length];
  while (fails - runs > 1) {
    const length = Math.floor((runs + fails) / 2);
    const execution = await target.run({ ...testCase, program: { steps: steps.slice(0, length) } });
    if (neverStarted(execution)) [fails, refused] = [length, execution];
    else [runs, running] = [length, execution];
  }
  if (running.halt || running.steps.length < runs) return running;
  return { steps: running.steps, halt: refused.halt && { ...refused.halt, line: steps[runs]?.line } };
}

function neverStarted({ steps, halt }: Execution): boolean {
  return steps.length === 0 && halt?.kind === "crash";
}
