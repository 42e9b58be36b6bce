import { setMaxListeners } from "node:events";

/** Once anything has failed, this share of the time is kept for shrinking. */
const SHRINKING_SHARE = 0.25;
/** Without this much, a short campaign would confirm nothing. */
const LEAST_SHRINKING_SECONDS = 3;
/** Of the time that is left for shrinking, this share is kept for confirming what has been shrunk. */
const CONFIRMING_SHARE = 0.15;
/** For the last cases to run again in one process. */
const TOGETHER_SHARE = 0.15;
const LEAST_TOGETHER_SECONDS = 3;
const PROBING_SHARE = 0.5;
/** Without this much, a short campaign would steer otherwise than a long one. */
const LEAST_PROBING_SECONDS = 3;

/** Divides a campaign's time among its stages. Every signal also follows the campaign's own. */
export class TimeLimit {
  readonly probing: AbortSignal;
  readonly searching: AbortSignal;
  /** Ends a search that has failures to shrink. */
  readonly searchingAfterFailure: AbortSignal;
  /** Ends a search whose last cases are to run again in one process. */
  readonly searchingBeforeTogether: AbortSignal;
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #start = performance.now();

  constructor(
    private readonly seconds: number | undefined,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.probing = this.#after(seconds && Math.max(seconds * PROBING_SHARE, LEAST_PROBING_SECONDS));
    this.searching = this.#after(seconds);
    this.searchingAfterFailure = this.#after(seconds && seconds * (1 - SHRINKING_SHARE));
    this.searchingBeforeTogether = this.#after(seconds && seconds * (1 - TOGETHER_SHARE));
  }

  get secondsTaken(): number {
    return (performance.now() - this.#start) / 1000;
  }

  /** For cases that must finish although time is up. A target that keeps hanging gets no longer than this. */
  startOvertime(graceSeconds: number): AbortSignal {
    return this.#after(this.seconds && Math.max(this.seconds - this.secondsTaken, 0) + graceSeconds);
  }

  /** For the cases that run again in one process. Failures keep most of what is left for their shrinking. */
  startRunningTogether(hasFailures: boolean): AbortSignal {
    if (this.seconds === undefined) return this.#after(undefined);
    const left = Math.max(this.seconds - this.secondsTaken, 0);
    return this.#after(hasFailures ? left / 3 : Math.max(left, LEAST_TOGETHER_SECONDS));
  }

  startShrinking(): { shrinking: AbortSignal; confirming: AbortSignal } {
    const after = (share: number) =>
      this.#after(
        this.seconds && Math.max((this.seconds - this.secondsTaken) * share, LEAST_SHRINKING_SECONDS),
      );
    return { shrinking: after(1 - CONFIRMING_SHARE), confirming: after(1) };
  }

  close(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  #after(seconds: number | undefined): AbortSignal {
    const controller = new AbortController();
    if (seconds !== undefined) this.#timers.push(setTimeout(() => controller.abort(), seconds * 1000));
    const signal = this.signal ? AbortSignal.any([this.signal, controller.signal]) : controller.signal;
    // Every shrink listens to it.
    setMaxListeners(0, signal);
    return signal;
  }
}
