/** Starting may take this share of a process's time. */
const OVERHEAD = 0.1;
/** Spawning costs descry time too, so even the quickest target gets this much work at once. */
const SHORTEST_BATCH_SECONDS = 0.15;
/** A longer batch would hold up progress and lose much to a crash. */
const LONGEST_BATCH_SECONDS = 30;

/** Sizes are in characters of source. A generated case has about 4,500. */
const FIRST_SIZE = 25_000;
/** Below this, the script's own functions take longer than its cases, and noise in the time to start passes for work. */
const SMALLEST_SIZE = 12_000;
/** Compilers slow down on a larger module. */
const LARGEST_SIZE = 500_000;
/** A small batch says little about a much larger one. */
const MOST_GROWTH = 4;

/** A script may have been refused for another reason than its size, so each run that works raises the limit. */
const RECOVERY = 1.05;

/** A run counts as at most this many times slower than expected. */
const MOST_SLOWDOWN = 4;

/** Older runs count for this much less at each new one. */
const FADING = 0.8;

/** Learns what a target costs to start and to run, how much it can hold, and how often it stops early. */
export class Pace {
  /** The quickest run so far. */
  startSeconds = Number.POSITIVE_INFINITY;
  #trustedSize = FIRST_SIZE;
  #capacity = LARGEST_SIZE;
  #recent = { size: 0, seconds: 0 };
  /** How much source has been reached, and how often a case has stopped its script. */
  #reached = { size: 0, stops: 0 };

  get isKnown(): boolean {
    return Number.isFinite(this.startSeconds);
  }

  get batchSize(): number {
    const seconds = Math.min(
      Math.max(this.startSeconds / OVERHEAD, SHORTEST_BATCH_SECONDS),
      LONGEST_BATCH_SECONDS,
    );
    const wanted = Math.min(seconds / this.secondsFor(1), this.#sizeForStops);
    return Math.min(Math.max(wanted, SMALLEST_SIZE), this.#trustedSize, this.#capacity);
  }

  /** The cases behind a crash have been compiled in vain. At this size, that costs about as much as the starts do. */
  get #sizeForStops(): number {
    const { size, stops } = this.#reached;
    if (stops < 2) return Number.POSITIVE_INFINITY;
    return 2 * Math.sqrt(((size / stops) * this.startSeconds) / this.secondsFor(1));
  }

  /** The time that so much source takes, once the target has started. */
  secondsFor(size: number): number {
    return this.#recent.size === 0 ? 0 : (size * this.#recent.seconds) / this.#recent.size;
  }

  noteRun(size: number, seconds: number): void {
    this.startSeconds = Math.min(this.startSeconds, seconds);
    this.#trustedSize = Math.max(this.#trustedSize, size * MOST_GROWTH);
    if (size < Math.min(SMALLEST_SIZE, this.#capacity) / 2) return;
    this.#capacity = Math.min(LARGEST_SIZE, this.#capacity * RECOVERY);
    const recent = this.#recent;
    // One slow case says nothing of the next, and would stretch every deadline.
    const most = recent.seconds > 0 ? MOST_SLOWDOWN * this.secondsFor(size) + this.startSeconds : seconds;
    this.#recent = {
      size: recent.size * FADING + size,
      seconds: recent.seconds * FADING + Math.min(seconds - this.startSeconds, most),
    };
  }

  noteReached(size: number, hasStopped: boolean): void {
    const reached = this.#reached;
    const kept = hasStopped ? FADING : 1;
    this.#reached = { size: reached.size * kept + size, stops: reached.stops * kept + Number(hasStopped) };
  }

  noteTooLarge(size: number): void {
    this.#capacity = Math.min(this.#capacity, size / 2);
  }
}
