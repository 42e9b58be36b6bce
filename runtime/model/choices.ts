/**
 * Where Python leaves a result to chance or to the implementation, the runtime has to choose. Every such choice
 * goes through here, so that a program can be run again with others to see what depends on them. Those others
 * are in `reruns/`, which changes nothing in an ordinary run.
 */
import type { Varying } from "../../program/observation.js";

/** One run's departure from the usual choices. */
export interface Variation {
  readonly what: Varying;
  /** Counts from 0. Each round chooses differently. */
  readonly round: number;
}

export class Choices {
  /** What the run has had to choose so far. */
  readonly consulted = new Set<Varying>();
  /** The most elements that have been put in order. */
  mostArranged = 0;

  constructor(
    /** Whether CPython's private details count as choices too. */
    readonly coversPrivateDetails = false,
    public variation?: Variation,
  ) {}

  /** Notes that a choice is being made. Gives the round if this run is to choose differently. */
  consult(what: Varying): number | undefined {
    this.consulted.add(what);
    return this.variation?.what === what ? this.variation.round : undefined;
  }

  /** The `usual` value, unless this run is to choose differently. */
  choose<Chosen>(what: Varying, usual: Chosen, other: (round: number) => Chosen): Chosen {
    const round = this.consult(what);
    return round === undefined ? usual : other(round);
  }

  /** Runs `action` with the usual choice of `what`, for the runtime's own use of it. */
  asUsual<Result>(what: Varying, action: () => Result): Result {
    const { variation } = this;
    if (variation?.what === what) this.variation = undefined;
    try {
      return action();
    } finally {
      this.variation = variation;
    }
  }

  /** As `choose`, for what CPython fixes but another implementation is free to change. */
  chooseIfPrivate<Chosen>(what: Varying, usual: Chosen, other: (round: number) => Chosen): Chosen {
    return this.coversPrivateDetails ? this.choose(what, usual, other) : usual;
  }
}
