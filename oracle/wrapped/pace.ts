/** Starting may take this share of a process's time. */
const OVERHEAD = 0.1;
/** Spawning costs descry time too, so even the quickest target gets this much work at once. */
const SHORTEST_BATCH_SECONDS = 0.15;
/** A longer batch would hold up progress and lose much to a crash. */
const LONGEST_BATCH_SECONDS = 30;

/** Sizes are in characters of source. A generated case has about 2,500. */
const FIRST_SIZE = 25_000;
/** Below this, the script's own functions take longer than its cases, and noise in the time to start passes for work. */
const SMALLEST_SIZE = 12_000;
/** Compilers slow down on a larger module. */
const LARGEST_SIZE = 500_000;
/** A small batch says little about a much larger one. */
const MOST_GROWTH = 4;

/** Learns what a target costs to start and to run, and how much it can hold. */
export class Pace {
  /** The quickest run so far. */
  startSeconds = Number.POSITIVE_INFINITY;
  #trustedSize = FIRST_SIZE;
  #capacity = LARGEST_SIZE;
  /** Sums in which older runs count for less. */
  #recent = { size: 0, seconds: 0 };

  get isKnown(): boolean {
    return Number.isFinite(this.startSeconds);
  }

  get batchSize(): number {
    const seconds = Math.min(
      Math.max(this.startSeconds / OVERHEAD, SHORTEST_BATCH_SECONDS),
      LONGEST_BATCH_SECONDS,
    );
    return Math.min(Math.max(seconds / this.secondsFor(1), SMALLEST_SIZE), this.#trustedSize, this.#capacity);
  }

  /** The time that so much source takes, once the target has started. */
  secondsFor(size: number): number {
    return this.#recent.size === 0 ? 0 : (size * this.#recent.seconds) / this.#recent.size;
  }

  noteRun(size: number, seconds: number): void {
    this.startSeconds = Math.min(this.startSeconds, seconds);
    this.#trustedSize = Math.max(this.#trustedSize, size * MOST_GROWTH);
    if (size < Math.min(SMALLEST_SIZE, this.#capacity) / 2) return;
    const recent = this.#recent;
    this.#recent = {
      size: recent.size * 0.8 + size,
      seconds: recent.seconds * 0.8 + seconds - this.startSeconds,
    };
  }

  noteTooLarge(size: number): void {
    this.#capacity = Math.min(this.#capacity, size / 2);
  }
}
