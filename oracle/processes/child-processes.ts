import { execa } from "execa";
import { Child, type Command, type Output } from "./child.js";

/** Reads lists of process groups, and kills those of the last list when its input ends. */
const REAPER = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

function startReaper() {
  return execa("/bin/sh", ["-c", REAPER], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    reject: false,
  });
}

/**
 * Starts children that cannot outlive their owner. No handler runs when descry is killed or a thread is
 * terminated, but its pipes do close, so a shell waits for that. Windows ends children by itself.
 */
export class ChildProcesses {
  isClosed = false;
  readonly #children = new Set<Child>();
  #reaper: ReturnType<typeof startReaper> | undefined;

  spawn(command: Command, output: Output): Child {
    if (this.isClosed) throw new Error("the interpreter is closed");
    if (process.platform !== "win32") this.#reaper ??= startReaper();
    const child = new Child(command, output);
    this.#children.add(child);
    this.#tellReaper();
    void child.ended.then(() => {
      this.#children.delete(child);
      this.#tellReaper();
    });
    return child;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.#children].map((child) => child.stop("was closed")));
    this.#reaper?.stdin.end();
    await this.#reaper;
  }

  #tellReaper(): void {
    const groups = [...this.#children].flatMap(({ pid }) => (pid === undefined ? [] : [-pid]));
    this.#reaper?.stdin.write(`${groups.join(" ")}\n`);
  }
}
