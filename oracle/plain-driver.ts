import type { Case } from "../program/case.js";
import type { Conditions, Driver } from "../program/driver.js";
import type { Execution, Observation } from "../program/observation.js";
import type { Server } from "./processes/server.js";
import { withRetry } from "./retry.js";
import { preambleLength } from "./wrapped/wrap.js";

/** Has CPython's worker run each case's own text, a step at a time. */
export function plainDriver(serverFor: (isolated: boolean) => Server, timeoutSeconds: number): Driver {
  // The closures hold no syntax tree, so that trees die young.
  function runCase({ program, source, origin, path }: Case, conditions: Conditions): Promise<Execution> {
    const starts = program.steps.map((step) => step.line ?? 0);
    const standAlone =
      preambleLength(program) === 0 && starts.every((line, at) => line > (starts[at - 1] ?? 0));
    const lines = standAlone ? starts : undefined;
    const expressions = program.steps.map((step) => step.kind === "expression");
    return withRetry(origin === "file" ? { ...conditions, alone: true } : conditions, async (attempt) => {
      const { alone: isolated = false, seconds = timeoutSeconds } = attempt;
      const { parts: steps, halt } = await serverFor(isolated).ask<Observation>(
        { action: "steps", source, lines, expressions, path, isolated },
        seconds,
      );
      if (halt === undefined) return { steps };
      const line = halt.kind === "invalid" ? halt.line : starts[steps.length];
      return { steps, halt: line === undefined ? halt : { ...halt, line } };
    });
  }
  return {
    run: (cases, conditions = {}) => cases.map((each) => runCase(each, conditions)),
    async close() {},
  };
}
