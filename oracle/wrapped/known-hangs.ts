import type { Conditions } from "../../program/driver.js";
import type { Execution, Halt } from "../../program/observation.js";
import type { WrappedCase } from "./wrap.js";

/**
 * The generated steps that have hung a target for the whole timeout. A target with such a fault meets it in many
 * cases, so a step with the same text need only outlast a short deadline. A finding is still confirmed at full length.
 */
export class KnownHangs {
  readonly #byStep = new Map<string | undefined, Halt>();

  constructor(private readonly shortSeconds: number) {}

  /** Runs a case alone, after it has stopped a shared process. */
  async run(
    { steps }: WrappedCase,
    conditions: Conditions,
    submit: (conditions: Conditions) => Promise<Execution>,
  ): Promise<Execution> {
    if (conditions.seconds !== undefined) return submit(conditions);
    const lastStepOf = (execution: Execution) => steps[execution.steps.length]?.text;

    if (steps.some(({ text }) => this.#byStep.has(text))) {
      const hasty = await submit({ ...conditions, seconds: this.shortSeconds });
      if (hasty.halt?.kind !== "timeout") return hasty;
      const known = this.#byStep.get(lastStepOf(hasty));
      if (known) return { ...hasty, halt: { ...hasty.halt, reason: known.reason } };
    }
    const execution = await submit(conditions);
    const step = lastStepOf(execution);
    if (step && execution.halt?.kind === "timeout") this.#byStep.set(step, execution.halt);
    return execution;
  }
}
