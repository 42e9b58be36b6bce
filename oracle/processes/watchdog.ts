import type { Halt } from "../../program/observation.js";
import { formatSize, MAX_RESIDENT_BYTES } from "../limits.js";
import type { Usage } from "./usage.js";

const TICK_MILLISECONDS = 50;
/** However little a tick was worth, so waiting for a core stretches a deadline at most five times. */
const LEAST_MILLISECONDS_PER_TICK = 10;

/**
 * Holds a process or a thread to a deadline and a cap on memory. Time is counted in ticks, less what was spent
 * waiting for a core. So neither a loaded machine nor a busy or suspended descry uses up a case's time.
 */
export class Watchdog {
  #timer: NodeJS.Timeout | undefined;
  #seconds = 0;
  #millisecondsLeft = 0;
  #starvedMilliseconds = 0;

  constructor(
    /** Called at each tick. It may call `allow`, if it sees progress. */
    private readonly measure: () => Usage,
    private readonly stop: (halt: Halt) => void,
  ) {}

  /** Calls `stop` after `seconds`, unless this is called again first. `undefined` ends the watch. */
  allow(seconds: number | undefined): void {
    if (seconds === undefined) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    } else {
      this.#seconds = seconds;
      this.#millisecondsLeft = seconds * 1000;
      this.#timer ??= setInterval(() => this.#tick(), TICK_MILLISECONDS);
    }
  }

  #tick(): void {
    const { residentBytes, starvedMilliseconds } = this.measure();
    const starved = Math.max(0, starvedMilliseconds - this.#starvedMilliseconds);
    this.#starvedMilliseconds = starvedMilliseconds;
    if (residentBytes > MAX_RESIDENT_BYTES) {
      this.stop({ kind: "crash", reason: `used more than ${formatSize(MAX_RESIDENT_BYTES)} of memory` });
    } else if (this.#millisecondsLeft <= 0) {
      this.stop({ kind: "timeout", reason: `ran for more than ${Number(this.#seconds.toFixed(1))} s` });
    }
    this.#millisecondsLeft -= Math.max(TICK_MILLISECONDS - starved, LEAST_MILLISECONDS_PER_TICK);
  }
}
