import { Script } from "node:vm";
import { compareExecutions } from "../../dist/harness/compare/compare.js";

/** A mutant that loops for ever is killed, as it is in Stryker's own runner. A case takes milliseconds. */
const TIMEOUT_MILLISECONDS = 5000;
const RUN_TASK = new Script("globalThis.mutationTask()");

/**
 * Mutants that are switched on together. Most cases kill none of them, and one run then clears them all.
 * When a case does differ, halving finds the mutants that make it differ on their own.
 */
export class Herd {
  #runProgram;

  constructor(mutants, loadRuntime) {
    this.mutants = mutants;
    this.loadRuntime = loadRuntime;
  }

  agreesOn({ program, python, expected }) {
    globalThis.mutationTask = () => {
      this.#runProgram ??= this.loadRuntime(this.mutants);
      return this.#runProgram(program, { python });
    };
    try {
      const actual = RUN_TASK.runInThisContext({ timeout: TIMEOUT_MILLISECONDS });
      return compareExecutions(program, expected, actual).verdict === "agree";
    } catch {
      return false;
    }
  }

  /** The herds that are left after a case on which this one differs. */
  cull(observed) {
    if (this.mutants.length === 1) return [];
    const middle = this.mutants.length >> 1;
    const halves = [this.mutants.slice(0, middle), this.mutants.slice(middle)].map((half) =>
      this.#with(half),
    );
    const left = halves.flatMap((half) => (half.agreesOn(observed) ? [half] : half.cull(observed)));
    if (left.length < 2) return left;
    // Two mutants that are each harmless may be harmful together, and then they stay apart.
    const reunited = this.#with(left.flatMap(({ mutants }) => mutants));
    return reunited.agreesOn(observed) ? [reunited] : left;
  }

  #with(mutants) {
    return new Herd(mutants, this.loadRuntime);
  }
}
