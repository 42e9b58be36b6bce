import type { Case } from "../../program/case.js";
import type { Failure } from "../compare/comparison.js";
import { faultKey } from "../compare/fault.js";
import type { Judge } from "../judge/judge.js";
import { type FailingCase, minimise } from "../shrink/minimise.js";

/** A difference that a corpus entry is expected to show on this target and oracle, and has just shown. */
export interface KnownDifference extends FailingCase {
  readonly file: string;
  readonly reason: string;
  /** The text of the entry. */
  readonly source: string;
  readonly isShrunk: boolean;
}

const RUNS_PER_SHRINK = 500;

/** The faults that a corpus knows. A failure is one of them only if it has the very same key. */
export class KnownFaults {
  readonly #byKey = new Map<string, KnownDifference[]>();

  constructor(private readonly known: readonly KnownDifference[]) {
    for (const entry of known) this.#add(entry, entry);
  }

  get isEmpty(): boolean {
    return this.known.length === 0;
  }

  find(failing: Pick<Case, "program">, failure: Failure): KnownDifference | undefined {
    return this.findAll(failing, failure)[0];
  }

  findAll({ program }: Pick<Case, "program">, failure: Failure): readonly KnownDifference[] {
    return this.isEmpty ? [] : (this.#byKey.get(faultKey(program, failure)) ?? []);
  }

  /** A fault is identified by its shrunk step, so what people have added by hand is shrunk too. */
  async shrinkEntries(judge: Judge, signal: AbortSignal): Promise<void> {
    const long = this.known.filter(({ isShrunk, failure }) => !isShrunk && failure.verdict !== "timeout");
    const shrunk = await Promise.all(
      long.map((entry) => minimise(judge, entry, { budget: RUNS_PER_SHRINK, signal })),
    );
    for (const [at, entry] of long.entries()) this.#add(shrunk[at] ?? entry, entry);
  }

  #add({ case: { program }, failure }: FailingCase, entry: KnownDifference): void {
    const key = faultKey(program, failure);
    this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), entry]);
  }
}
