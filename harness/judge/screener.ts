import type { Failure } from "../compare/comparison.js";
import type { Judge, Trial } from "./judge.js";

/** A batch that is held up by a hang does not hold up the next for longer than this, beyond a few times its usual time. */
const GRACE_SECONDS = 0.1;
const SLACK = 3;

interface Entry {
  readonly trial: Trial;
  resolve(failure: Promise<Failure | undefined>): void;
}

/**
 * Submits the trials of many searches at once, so that they share a script. Trials are held until they are as many
 * as those that are running. The searches so fall into two groups: one runs while the other makes its next candidates.
 */
export class Screener {
  #held: Entry[] = [];
  #running = 0;
  /** The length of their source. */
  #runningSize = 0;
  #soon: NodeJS.Immediate | undefined;
  #late: NodeJS.Timeout | undefined;

  constructor(private readonly judge: Judge) {}

  screen(trial: Trial): Promise<Failure | undefined> {
    return new Promise((resolve) => {
      this.#held.push({ trial, resolve });
      this.#consider();
    });
  }

  #consider(): void {
    if (this.#held.length === 0) return;
    this.#soon ??= setImmediate(() => {
      this.#soon = undefined;
      const { startSeconds, secondsPerCharacter } = this.judge.costs;
      const patience = GRACE_SECONDS + SLACK * (startSeconds + secondsPerCharacter * this.#runningSize);
      if (this.#held.length >= this.#running) this.#send();
      else this.#late ??= setTimeout(() => this.#send(), patience * 1000).unref();
    });
  }

  #send(): void {
    clearTimeout(this.#late);
    this.#late = undefined;
    for (const { trial, resolve } of this.#held.splice(0)) {
      const { length } = trial.testCase.source;
      const finish = () => {
        this.#running--;
        this.#runningSize -= length;
        this.#consider();
      };
      const failure = this.judge.screen(trial);
      this.#running++;
      this.#runningSize += length;
      failure.then(finish, finish);
      resolve(failure);
    }
  }
}
