import type { Tinypool } from "tinypool";
import type { Judge } from "../judge/judge.js";
import { limitPassed, startThread } from "../judge/thread.js";
import type { JobSetup } from "./job-task.js";
import type { Recipe, Slice } from "./plan.js";
import type { Survey } from "./survey.js";

/** While the oracle works through one slice, the thread is making the next. */
export const SLICES_PER_JOB = 3;

const PULSE_CHECKS_PER_TIMEOUT = 4;

/** A thread that compares the runtime with CPython on whole slices, for as long as the runtime behaves. */
export class Job {
  /** The slices that it has been given and has not finished. */
  load = 0;
  isAlive = true;
  private readonly thread: Tinypool;
  private readonly watchdog: NodeJS.Timeout;

  constructor({ python, timeout }: Judge["options"], recipe: Recipe) {
    const pulse = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const data: JobSetup = { recipe, python, timeoutSeconds: timeout, pulse };
    this.thread = startThread("harness/campaign/job-task.js", { data, tasksAtOnce: SLICES_PER_JOB });

    let last = 0;
    let stillFor = 0;
    const checkPulse = () => {
      const now = Atomics.load(pulse, 0);
      stillFor = now === last && now % 2 !== 0 ? stillFor + 1 : 0;
      last = now;
      if (stillFor >= PULSE_CHECKS_PER_TIMEOUT) void this.close();
    };
    this.watchdog = setInterval(checkPulse, (timeout * 1000) / PULSE_CHECKS_PER_TIMEOUT);
  }

  /** Gives nothing if the runtime hung or filled the heap, on this slice or on another. That ends the job. */
  async survey(slice: Slice): Promise<Survey | undefined> {
    this.load++;
    try {
      return await this.thread.run(slice);
    } catch (error) {
      if (this.isAlive && !limitPassed(error)) throw error;
      await this.close();
      return undefined;
    } finally {
      this.load--;
    }
  }

  async close(): Promise<void> {
    if (!this.isAlive) return;
    this.isAlive = false;
    clearInterval(this.watchdog);
    await this.thread.destroy();
  }
}
