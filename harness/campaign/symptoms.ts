import { faultKey } from "../compare/fault.js";
import type { FailingRun } from "../worker/batch.js";

/** Past this many, further failures are held only by signature, so that memory stays flat. */
const MOST_SYMPTOMS = 4000;

/** Failures that look the same before any shrinking: they differ in one way, at a step decided by the same rules. */
export interface Symptom {
  /** The shortest of them. */
  example: FailingRun;
  readonly runs: number[];
  /** Whether a known difference may account for it. */
  readonly isExcusable: boolean;
}

/** Holds the failures of a campaign. It takes them in the order of their runs. */
export class Symptoms {
  readonly #byKey = new Map<string, Symptom>();

  add(failing: FailingRun): void {
    const { case: testCase, failure, run, isRegression, isBehindOldFaults = false, earlier } = failing;
    const exact = `${isRegression} ${isBehindOldFaults} ${!earlier} ${faultKey(testCase.program, failure)}`;
    const hasRoom = this.#byKey.size < MOST_SYMPTOMS || this.#byKey.has(exact);
    const key = hasRoom ? exact : `${failure.difference.blame} ${failure.difference.signature}`;
    const symptom = this.#byKey.get(key) ?? {
      example: failing,
      runs: [],
      isExcusable: hasRoom && !isRegression && !earlier,
    };
    this.#byKey.set(key, symptom);
    symptom.runs.push(run);
    if (testCase.source.length < symptom.example.case.source.length) symptom.example = failing;
  }

  /** Those that are easiest to shrink come first. */
  list(): Symptom[] {
    const isHard = ({ example }: Symptom) => Number(example.isBehindOldFaults ?? false);
    return [...this.#byKey.values()].sort(
      (a, b) => isHard(a) - isHard(b) || a.example.case.source.length - b.example.case.source.length,
    );
  }
}
