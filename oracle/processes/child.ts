import { execa } from "execa";
import type { Halt } from "../../program/observation.js";
import { usageOf } from "./usage.js";
import { Watchdog } from "./watchdog.js";

const STDERR_TAIL_LENGTH = 4000;
/** How long output may go on once the child itself has ended. */
export const DRAIN_MILLISECONDS = 1000;

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** What takes a child's standard output: a listener, or the descriptor of an open file. */
export type Output = ((text: string) => void) | number;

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
  readonly #watchdog = new Watchdog(
    () => usageOf(this.pid ?? 0),
    ({ reason, kind }) => void this.stop(reason, kind),
  );

  constructor({ file, args, env }: Command, output: Output) {
    this.#subprocess = execa(file, args, {
      env,
      extendEnv: false,
      stdout: (typeof output === "number" ? output : "pipe") as "pipe",
      buffer: false,
      reject: false,
      detached: process.platform !== "win32",
    });
    if (typeof output === "function") this.#subprocess.stdout.setEncoding("utf8").on("data", output);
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
    if (!this.#exited && this.pid !== undefined) this.#watchdog.allow(seconds);
  }

  stop(reason: string, kind: Halt["kind"] = "crash"): Promise<Ending> {
    this.#stoppedFor ??= { kind, reason };
    this.#killGroup();
    return this.ended;
  }

  async #watch(): Promise<Ending> {
    const { exitCode, signal, code } = await this.#subprocess;
    const stderr = this.#stderr === "" ? {} : { stderr: this.#stderr };
    const crash = (reason: string): Halt => ({ kind: "crash", reason, ...stderr });
    if (this.pid === undefined)
      return { cause: "unstartable", halt: crash(describeSpawnError(code, this.#subprocess.spawnfile)) };
    if (this.#stoppedFor) return { cause: "stopped", halt: { ...this.#stoppedFor, ...stderr } };
    const reason = signal === undefined ? `exited with status ${exitCode}` : `killed by ${signal}`;
    return { cause: exitCode === 0 ? "success" : "failure", halt: crash(reason) };
  }

  /** Whatever the child started would keep its pipes open, even from outside the group. */
  #clearUp(): void {
    this.#killGroup();
    this.#exited = true;
    this.#watchdog.allow(undefined);
    const { stdout, stderr } = this.#subprocess;
    const closePipes = () => [stdout, stderr].map((pipe) => pipe?.destroy());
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

function describeSpawnError(code: string | undefined, file: string): string {
  if (code === "ENOENT")
    return /^~|\$/.test(file) ? "was not found: no shell expands ~ or $ in its name" : "was not found";
  return code === "EACCES" ? "is not executable" : `could not be started (${code})`;
}
