import type { Halt } from "../../program/observation.js";

/** A run of the runtime that took its worker down. */
export interface Fatality {
  /** Stands for the case. */
  readonly digest: number;
  readonly step: number;
  readonly halt: Halt;
}

const [PULSE, DIGEST, STEP, MILLISECONDS] = [0, 1, 2, 3];
const CELLS = 4;

/** Memory that a worker shares with the pool, so that what its runtime is doing can be seen from outside. */
export class Heartbeat {
  #lastPulse = 0;

  constructor(
    readonly cells = new Uint32Array(new SharedArrayBuffer(CELLS * Uint32Array.BYTES_PER_ELEMENT)),
  ) {}

  /** The pulse goes up as `work` starts and again as it ends, so it is odd in between. */
  during<Result>(digest: number, seconds: number, work: () => Result): Result {
    this.cells[DIGEST] = digest;
    this.cells[STEP] = 0;
    this.cells[MILLISECONDS] = seconds * 1000;
    Atomics.add(this.cells, PULSE, 1);
    try {
      return work();
    } finally {
      Atomics.add(this.cells, PULSE, 1);
    }
  }

  finishStep(): void {
    Atomics.add(this.cells, STEP, 1);
  }

  /** The time that the runtime now has, if it has started or ended a run since the last call. */
  secondsIfMoved(): number | undefined {
    const pulse = Atomics.load(this.cells, PULSE);
    const hasMoved = pulse !== this.#lastPulse;
    this.#lastPulse = pulse;
    if (pulse % 2 === 0) return Number.POSITIVE_INFINITY;
    return hasMoved ? Atomics.load(this.cells, MILLISECONDS) / 1000 : undefined;
  }

  /** Nothing, if the runtime was not running. */
  fatality(halt: Halt): Fatality | undefined {
    const [pulse = 0, digest = 0, step = 0] = this.cells;
    return pulse % 2 === 0 ? undefined : { digest, step, halt };
  }
}
