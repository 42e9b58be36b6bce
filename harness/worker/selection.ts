import { needsOf } from "../../generators/shrink/tree/scope.js";
import { boundNames } from "../../program/bindings.js";
import type { Case } from "../../program/case.js";
import type { Execution, Observation } from "../../program/observation.js";
import { toCase } from "../../program/print.js";
import type { Statement } from "../../program/syntax.js";
import type { Comparison } from "../compare/comparison.js";

/** Some of the steps of a case, as a case of their own. */
export class Selection {
  #case: Case | undefined;

  constructor(
    readonly whole: Case,
    /** The index in the whole case of each step that is kept. */
    readonly kept: readonly number[] = whole.program.steps.map((_, index) => index),
  ) {}

  /** It is printed anew, unless it is the whole case and each of its steps is a statement of its source. */
  get case(): Case {
    const { program, origin, path, asWritten } = this.whole;
    if (this.kept.length === program.steps.length && !asWritten) return this.whole;
    this.#case ??= { ...toCase({ steps: this.kept.map((index) => this.#step(index)) }, origin), path };
    return this.#case;
  }

  get without(): number[] {
    const kept = new Set(this.kept);
    return this.whole.program.steps.flatMap((_, index) => (kept.has(index) ? [] : index));
  }

  /** Takes out the step at this position, and each later one that needs a name which is then unbound. */
  takeOut(position: number): Selection {
    const kept = this.kept.slice(0, position);
    const [out, ...rest] = this.kept.slice(position);
    const unbound = new Set<string>();
    let bound: Set<string> | undefined;
    const drop = (index: number) => {
      for (const name of boundNames(this.#step(index))) {
        bound ??= boundNames(kept.map((each) => this.#step(each)));
        if (!bound.has(name)) unbound.add(name);
      }
    };

    if (out !== undefined) drop(out);
    for (const index of rest) {
      const step = this.#step(index);
      if (unbound.size > 0 && needsOf(step).some(({ name, isLate }) => !isLate && unbound.has(name))) {
        drop(index);
        continue;
      }
      kept.push(index);
      // With nothing unbound, no further step is dropped.
      if (unbound.size === 0) continue;
      for (const name of boundNames(step)) {
        bound?.add(name);
        unbound.delete(name);
      }
    }
    return new Selection(this.whole, kept);
  }

  /** The position of the first step that is kept, of those from this index of the whole case on. Else -1. */
  positionFrom(index: number): number {
    return this.kept.findIndex((each) => each >= index);
  }

  upTo(position: number): Selection {
    return new Selection(this.whole, this.kept.slice(0, position));
  }

  /** The execution with the lines of the whole case. */
  relabel(execution: Execution): Execution {
    if (this.case === this.whole) return execution;
    const steps = execution.steps.map(
      (step, position): Observation => ({ ...step, line: this.#line(position) }),
    );
    const { halt } = execution;
    return { ...execution, steps, ...(halt && { halt: { ...halt, line: this.#line(steps.length) } }) };
  }

  /** The comparison with the lines of the whole case. Its steps are still positions in the selection. */
  relabelComparison<Kind extends Comparison>(comparison: Kind): Kind {
    if (this.case === this.whole) return comparison;
    const [expected, actual] = [this.relabel(comparison.expected), this.relabel(comparison.actual)];
    const leftOut = comparison.leftOut?.map((each) => ({ ...each, line: this.#line(each.step) }));
    const relabelled = { ...comparison, expected, actual, ...(leftOut && { leftOut }) };
    if (!comparison.difference) return relabelled;
    const { step, halt } = comparison.difference;
    const line = this.#line(step);
    const observations = { expected: expected.steps[step], actual: actual.steps[step] };
    return {
      ...relabelled,
      difference: { ...comparison.difference, line, ...observations, halt: halt && { ...halt, line } },
    };
  }

  #line(position: number): number {
    return this.#step(this.kept[position] ?? this.kept.at(-1) ?? 0).line ?? 1;
  }

  #step(index: number): Statement {
    return this.whole.program.steps[index] as Statement;
  }
}
