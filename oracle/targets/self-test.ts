import type { Execution } from "../../program/observation.js";
import { toCase } from "../../program/print.js";
import type { Target } from "../../program/target.js";
import { SetupError } from "../setup-error.js";

const EXPRESSION = toCase(
  { steps: [{ kind: "expression", value: { kind: "int", digits: "42" } }] },
  "generated",
);

/** Turns a target that runs nothing into one message, where a campaign would make it a finding for every case. */
export async function selfTest(target: Target, spec: string): Promise<void> {
  const failure = describeFailure(await target.run(EXPRESSION));
  if (failure !== undefined)
    throw new SetupError(`the target '${spec}' cannot run a trivial script: it ${failure}`);
}

function describeFailure({ steps: [step], halt }: Execution): string | undefined {
  if (halt === undefined) {
    return step?.value === "42" ? undefined : `evaluated 42 to ${JSON.stringify(step?.error ?? step?.value)}`;
  }
  // A JavaScript trace ends with its frames, which say nothing of the cause.
  const lines = halt.stderr?.trim().split("\n") ?? [];
  const lastWords = lines.findLast((line) => !/^\s+at /.test(line))?.slice(0, 200);
  return `${halt.reason.replace(/^killed/, "was killed")}${lastWords ? ` (${lastWords})` : ""}`;
}
