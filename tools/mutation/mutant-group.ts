import { Script } from "node:vm";
import { failureOf, type ObservedCase, type Runtime } from "../observed-cases.js";
import type { Mutant } from "./mutants.js";
import type { MutableRuntimes } from "./runtimes.js";

/** A mutant that loops for ever is killed, as it is in Stryker's own runner. A case takes milliseconds. */
const TIMEOUT_MILLISECONDS = 4000;
/** A group that is wrongly thought to hang is only split, so it gets less time. */
const GROUP_TIMEOUT_MILLISECONDS = 250;
const RUN_TASK = new Script("globalThis.mutationTask()");

/**
 * Mutants that are switched on together. Most cases kill none of them, and one run then clears them all.
 * When a case does differ, halving finds the mutants that make it differ on their own.
 */
export class MutantGroup {
  #runtime: Runtime | undefined;

  constructor(
    readonly mutants: readonly Mutant[],
    private readonly runtimes: MutableRuntimes,
  ) {}

  agreesOn(observed: ObservedCase): boolean {
    const mutationTask = () => {
      this.#runtime ??= this.runtimes.runtimeWith(this.mutants);
      return failureOf(this.#runtime, observed) === undefined;
    };
    Object.assign(globalThis, { mutationTask });
    const timeout = this.mutants.length > 1 ? GROUP_TIMEOUT_MILLISECONDS : TIMEOUT_MILLISECONDS;
    try {
      return RUN_TASK.runInThisContext({ timeout });
    } catch {
      return false;
    }
  }

  /** The groups that are left after a case on which this one differs. */
  survivorsOf(observed: ObservedCase): MutantGroup[] {
    const left = this.#bisect(observed);
    if (left.length < 2) return left;
    // Two mutants that are each harmless may be harmful together, and then they stay apart.
    const rejoined = this.#with(left.flatMap(({ mutants }) => mutants));
    return rejoined.agreesOn(observed) ? [rejoined] : this.#pack(left, observed);
  }

  /** As few groups as first fit can make. */
  #pack(pieces: readonly MutantGroup[], observed: ObservedCase): MutantGroup[] {
    const packed: MutantGroup[] = [];
    for (const piece of pieces) {
      const joined = packed.map(({ mutants }) => this.#with([...mutants, ...piece.mutants]));
      const fit = joined.findIndex((group) => group.agreesOn(observed));
      packed[fit < 0 ? packed.length : fit] = joined[fit] ?? piece;
    }
    return packed;
  }

  #bisect(observed: ObservedCase): MutantGroup[] {
    if (this.mutants.length === 1) return this.#isToBlame(observed) ? [] : [this];
    return this.#halves().flatMap((half) => (half.agreesOn(observed) ? [half] : half.#bisect(observed)));
  }

  /** The difference may instead come from a busy machine, or from damage that an earlier mutant did to the shared runtime. */
  #isToBlame(observed: ObservedCase): boolean {
    if (this.#with(this.mutants).agreesOn(observed)) return false;
    if (this.mutants.some(this.runtimes.isStatic) || this.#with([]).agreesOn(observed)) return true;
    this.runtimes.replaceShared();
    const differs = !this.agreesOn(observed);
    this.runtimes.replaceShared();
    return differs && this.#with([]).agreesOn(observed);
  }

  #halves(): MutantGroup[] {
    const middle = this.mutants.length >> 1;
    return [this.mutants.slice(0, middle), this.mutants.slice(middle)].map((half) => this.#with(half));
  }

  #with(mutants: readonly Mutant[]): MutantGroup {
    return new MutantGroup(mutants, this.runtimes);
  }
}
