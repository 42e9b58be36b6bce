import { execa } from "execa";
import type { Halt } from "../../program/observation.js";
import { formatSize, MAX_RESIDENT_BYTES } from "../limits.js";
import { usageOf } from "./usage.js";

const STDERR_TAIL_LENGTH = 2000;
const WATCH_MILLISECONDS = 100;
const LEAST_MILLISECONDS_PER_TICK = 20;
const DRAIN_MILLISECONDS = 1000;

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export interface Ending {
  /** What the end means for a case that was under way. */
  readonly halt: Halt;
  readonly cause: "success" | "failure" | "stopped" | "unstartable";
}

/** A subprocess in a group of its own, with a deadline, a cap on memory and the end of its standard error. */
export class Child {
  /** Settles once the process is gone and all of its output has been delivered. */
  readonly ended: Promise<Ending>;
  readonly #subprocess;
  #stderr = "";
  #stoppedFor: Halt | undefined;
  #exited = false;
  #starvedMilliseconds = 0;
  #deadline: { readonly seconds: number; millisecondsLeft: number } | undefined;

  constructor({ file, args, env }: Command, onOutput: (text: string) => void) {
    this.#subprocess = execa(file, args, {
      env,
      extendEnv: false,
      buffer: false,
      reject: false,
      detached: process.platform !== "win32",
    });
    this.#subprocess.stdout.setEncoding("utf8").on("data", onOutput);
    this.#subprocess.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL_LENGTH);
    });
    this.#subprocess.once("exit", () => this.#clearUp());
    this.ended = this.#watch();
  }

  get pid(): number | undefined {
    return this.#subprocess.pid;
  }

  write(text: string): void {
    this.#subprocess.stdin.write(text);
  }

  endInput(): void {
    this.#subprocess.stdin.end();
  }

  /** Stops the child after `seconds`, unless this is called again first. `undefined` lifts the deadline. */
  allow(seconds: number | undefined): void {
    this.#deadline = seconds === undefined ? undefined : { seconds, millisecondsLeft: seconds * 1000 };
  }

  stop(reason: string, kind: Halt["kind"] = "crash"): Promise<Ending> {
    this.#stoppedFor ??= { kind, reason };
    this.#killGroup();
    return this.ended;
  }

  async #watch(): Promise<Ending> {
    const watcher = setInterval(() => this.#enforceLimits(), WATCH_MILLISECONDS);
    const { exitCode, signal, code } = await this.#subprocess;
    clearInterval(watcher);
    const stderr = this.#stderr === "" ? {} : { stderr: this.#stderr };
    const crash = (reason: string): Halt => ({ kind: "crash", reason, ...stderr });
    if (this.pid === undefined) return { cause: "unstartable", halt: crash(describeSpawnError(code)) };
    if (this.#stoppedFor) return { cause: "stopped", halt: { ...this.#stoppedFor, ...stderr } };
    const reason = signal === undefined ? `exited with status ${exitCode}` : `killed by ${signal}`;
    return { cause: exitCode === 0 ? "success" : "failure", halt: crash(reason) };
  }

  /**
   * Time is counted in ticks, less what the child spent waiting for a core. So neither a loaded machine
   * nor a busy or suspended descry uses up a case's time.
   */
  #enforceLimits(): void {
    if (this.#deadline === undefined || this.#exited || this.pid === undefined) return;
    const { residentBytes, starvedMilliseconds } = usageOf(this.pid);
    const starved = Math.max(0, starvedMilliseconds - this.#starvedMilliseconds);
    this.#starvedMilliseconds = starvedMilliseconds;
    if (residentBytes > MAX_RESIDENT_BYTES) {
      void this.stop(`used more than ${formatSize(MAX_RESIDENT_BYTES)} of memory`);
    } else if (this.#deadline.millisecondsLeft <= 0) {
      void this.stop(`ran for more than ${this.#deadline.seconds} s`, "timeout");
    }
    this.#deadline.millisecondsLeft -= Math.max(WATCH_MILLISECONDS - starved, LEAST_MILLISECONDS_PER_TICK);
  }

  /** Whatever the child started would keep its pipes open, even from outside the group. */
  #clearUp(): void {
    this.#killGroup();
    this.#exited = true;
    const { stdout, stderr } = this.#subprocess;
    const closePipes = () => [stdout, stderr].map((pipe) => pipe.destroy());
    setTimeout(() => setImmediate(closePipes), DRAIN_MILLISECONDS).unref();
  }

  #killGroup(): void {
    if (this.#exited || this.pid === undefined) return;
    try {
      process.kill(process.platform === "win32" ? this.pid : -this.pid, "SIGKILL");
    } catch {
      // The group is empty already.
    }
  }
}

function describeSpawnError(code: string | undefined): string {
  if (code === "ENOENT") return "was not found";
  return code === "EACCES" ? "is not executable" : `could not be started (${code})`;
}
