import { Script } from "node:vm";
import { compareExecutions } from "../../dist/harness/compare/compare.js";

/** A mutant that loops for ever is killed, as it is in Stryker's own runner. A case takes milliseconds. */
const TIMEOUT_MILLISECONDS = 4000;
/** A herd that is wrongly thought to hang is only split, so it gets less time. */
const HERD_TIMEOUT_MILLISECONDS = 1000;
const RUN_TASK = new Script("globalThis.mutationTask()");

/**
 * Mutants that are switched on together. Most cases kill none of them, and one run then clears them all.
 * When a case does differ, halving finds the mutants that make it differ on their own.
 */
export class Herd {
  #runProgram;

  constructor(mutants, runtimes) {
    this.mutants = mutants;
    this.runtimes = runtimes;
  }

  agreesOn({ program, python, expected }) {
    globalThis.mutationTask = () => {
      this.#runProgram ??= this.runtimes.runnerFor(this.mutants);
      return this.#runProgram(program, { python });
    };
    const timeout = this.mutants.length > 1 ? HERD_TIMEOUT_MILLISECONDS : TIMEOUT_MILLISECONDS;
    try {
      const actual = RUN_TASK.runInThisContext({ timeout });
      return compareExecutions(program, expected, actual).verdict === "agree";
    } catch {
      return false;
    }
  }

  /** The herds that are left after a case on which this one differs. */
  cull(observed) {
    const left = this.#bisect(observed);
    if (left.length < 2) return left;
    // Two mutants that are each harmless may be harmful together, and then they stay apart.
    const reunited = this.#with(left.flatMap(({ mutants }) => mutants));
    return reunited.agreesOn(observed) ? [reunited] : this.#pack(left, observed);
  }

  /** As few herds as first fit can make. */
  #pack(pieces, observed) {
    const packed = [];
    for (const piece of pieces) {
      const joined = packed.map(({ mutants }) => this.#with([...mutants, ...piece.mutants]));
      const fit = joined.findIndex((herd) => herd.agreesOn(observed));
      if (fit < 0) packed.push(piece);
      else packed[fit] = joined[fit];
    }
    return packed;
  }

  #bisect(observed) {
    if (this.mutants.length === 1) return this.#isToBlame(observed) ? [] : [this];
    return this.#halves().flatMap((half) => (half.agreesOn(observed) ? [half] : half.#bisect(observed)));
  }

  /** The difference may instead come from damage that an earlier mutant did to the shared runtime. */
  #isToBlame(observed) {
    if (this.mutants.some(this.runtimes.isStatic) || this.#with([]).agreesOn(observed)) return true;
    this.runtimes.replaceShared();
    const differs = !this.agreesOn(observed);
    this.runtimes.replaceShared();
    return differs;
  }

  #halves() {
    const middle = this.mutants.length >> 1;
    return [this.mutants.slice(0, middle), this.mutants.slice(middle)].map((half) => this.#with(half));
  }

  #with(mutants) {
    return new Herd(mutants, this.runtimes);
  }
}
