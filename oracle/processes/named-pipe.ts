import { closeSync, constants, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { type Child, DRAIN_MILLISECONDS, type Ending } from "./child.js";

const POLL_MILLISECONDS = 2;
/** What a pipe holds on Linux. Elsewhere it may be a quarter of this. */
const PIPE_BYTES = 2 ** 16;

/**
 * Takes a child's output in few reads. Node would give the child a socket, and wake for every write to it.
 * MicroPython writes each piece of a `print` by itself, which then costs more than running its cases.
 */
export class NamedPipe {
  /** False once some process has outlived its run and kept the pipe, since it could write into the next. */
  isFree = true;
  readonly #bytes = Buffer.alloc(PIPE_BYTES);

  private constructor(private readonly path: string) {}

  /** Gives nothing where there are no such pipes. */
  static async make(path: string): Promise<NamedPipe | undefined> {
    if (process.platform === "win32") return undefined;
    const { failed } = await execa("mkfifo", [path], { reject: false, stdio: "ignore" });
    return failed ? undefined : new NamedPipe(path);
  }

  /** `start` gets the end for writing. This settles once the child has ended and all that it wrote is delivered. */
  async run(start: (descriptor: number) => Child, onOutput: (text: string) => void): Promise<Ending> {
    const reading = openSync(this.path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const child = this.#lend(start);
      await this.#follow(reading, child, onOutput);
      return await child.ended;
    } finally {
      closeSync(reading);
    }
  }

  #lend(start: (descriptor: number) => Child): Child {
    const writing = openSync(this.path, constants.O_WRONLY);
    try {
      return start(writing);
    } finally {
      closeSync(writing);
    }
  }

  async #follow(reading: number, child: Child, onOutput: (text: string) => void): Promise<void> {
    const decoder = new StringDecoder();
    let giveUpAt = Number.POSITIVE_INFINITY;
    void child.ended.then(() => {
      giveUpAt = performance.now() + DRAIN_MILLISECONDS;
    });
    for (;;) {
      const isLate = performance.now() > giveUpAt;
      const length = this.#take(reading);
      if (length === 0) return onOutput(decoder.end());
      if (length) onOutput(decoder.write(this.#bytes.subarray(0, length)));
      if (isLate) break;
      await ((length ?? 0) >= PIPE_BYTES / 4 ? setImmediate() : sleep(POLL_MILLISECONDS));
    }
    this.isFree = false;
  }

  /** The number of bytes, which is 0 at the end, or nothing if there are none yet. */
  #take(reading: number): number | undefined {
    try {
      return readSync(reading, this.#bytes);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EAGAIN") return undefined;
      throw error;
    }
  }
}
