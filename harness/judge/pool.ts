import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize } from "node:v8";
import { Tinypool } from "tinypool";
import { Watchdog } from "../../oracle/processes/watchdog.js";
import { SetupError } from "../../oracle/setup-error.js";
import { NO_COSTS } from "../../program/driver.js";
import type { Halt } from "../../program/observation.js";
import { type Fatality, Heartbeat } from "../worker/heartbeat.js";
import type { WorkerData, WorkerSetup } from "../worker/setup.js";
import type { Order, Outcome, Tasks } from "../worker/tasks.js";

export const THREAD_LIMITS = {
  // Python's recursion limit of 1000 takes about 16 MB of the host's stack.
  stackSizeMb: 64,
  maxOldGenerationSizeMb: 512,
  // The runtime's objects die young, and a roomy space for those spares most of them from being copied.
  maxYoungGenerationSizeMb: 48,
};

/** A worker that is too busy to end its processes in this time is ended, and they go with it. */
const CLOSING_MILLISECONDS = 2000;
/** A task that outlives this many workers is taken to be what ends them. */
const MOST_LOSSES = 100;

/** The threads that run and compare cases. More start only while those that there are have work. */
export class Pool {
  /** As the last worker to finish a task had them. */
  costs = NO_COSTS;
  #workers: Worker[] = [];
  /** Each time that the runtime has taken a worker down. */
  #fatalities: readonly Fatality[] = [];
  #isClosed = false;

  constructor(
    private readonly setup: WorkerSetup,
    /** The most workers. It may be raised at any time. */
    public size: number,
  ) {}

  /** A task whose worker is lost runs again on another. */
  async call<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[1],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    for (let losses = 0; losses < MOST_LOSSES; losses++) {
      if (this.#isClosed) throw new Error("The judge has been closed.");
      const outcome = await this.#leastBusy().perform({ name, input, fatalities: this.#fatalities });
      if (!outcome) continue;
      if ("setupError" in outcome) throw new SetupError(...outcome.setupError);
      this.costs = outcome.costs;
      return deserialize(outcome.result);
    }
    throw new Error("workers keep running out of memory");
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#workers.map((worker) => worker.close()));
  }

  #leastBusy(): Worker {
    const [leastBusy] = this.#workers.toSorted((one, other) => one.load - other.load);
    if (leastBusy && (leastBusy.load === 0 || this.#workers.length >= this.size)) return leastBusy;
    const worker = new Worker(this.setup, (fatality) => {
      this.#workers = this.#workers.filter((other) => other !== worker);
      if (fatality) this.#fatalities = [...this.#fatalities, fatality];
    });
    this.#workers.push(worker);
    return worker;
  }
}

/** One thread. The runtime runs inside it, so a hang or a full heap there is the end of it. */
class Worker {
  load = 0;
  #isAlive = true;
  readonly #heartbeat = new Heartbeat();
  readonly #thread: Tinypool;
  readonly #watchdog = new Watchdog(
    () => {
      const seconds = this.#heartbeat.secondsIfMoved();
      if (seconds !== undefined) this.#watchdog.allow(seconds);
      // A runtime that hangs keeps a core busy, so time in which this process had none does not count.
      const { user, system } = process.cpuUsage();
      return { residentBytes: 0, starvedMilliseconds: performance.now() - (user + system) / 1000 };
    },
    (halt) => this.#lose(halt),
  );

  constructor(
    setup: WorkerSetup,
    private readonly onLoss: (fatality: Fatality | undefined) => void,
  ) {
    this.#thread = new Tinypool({
      filename: createRequire(import.meta.url).resolve("#built/harness/worker/tasks.js"),
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      workerData: { ...setup, heartbeat: this.#heartbeat.cells } satisfies WorkerData,
      // Waiting on an atomic would stop the thread's event loop, which its child processes need.
      useAtomics: false,
      resourceLimits: THREAD_LIMITS,
      // Options of the user's own program, such as --input-type, may be refused in a thread.
      execArgv: [],
    });
    this.#thread.on("error", (error) => {
      // A thread that is being ended may yet answer a task that has been given up.
      if (this.#isAlive) throw error;
    });
  }

  /** Gives nothing if the worker is lost first. */
  async perform(order: Order): Promise<Outcome | undefined> {
    if (this.load++ === 0) this.#watchdog.allow(Number.POSITIVE_INFINITY);
    try {
      return await this.#thread.run(order);
    } catch (error) {
      if (this.#isAlive && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      this.#lose({
        kind: "crash",
        reason: `used more than ${THREAD_LIMITS.maxOldGenerationSizeMb} MB of memory`,
      });
      return undefined;
    } finally {
      if (--this.load === 0) this.#watchdog.allow(undefined);
    }
  }

  async close(): Promise<void> {
    const closing = this.perform({ name: "close", input: undefined, fatalities: [] }).catch(() => {});
    await Promise.race([closing, sleep(CLOSING_MILLISECONDS, undefined, { ref: false })]);
    this.#isAlive = false;
    await this.#thread.destroy();
  }

  #lose(halt: Halt): void {
    if (!this.#isAlive) return;
    this.#isAlive = false;
    this.onLoss(this.#heartbeat.fatality(halt));
    void this.#thread.destroy();
  }
}
