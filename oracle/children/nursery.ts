import { execa } from "execa";
import { Child, type Command } from "./child.js";

/** Reads lists of process groups, and kills those of the last list when its input ends. */
const REAPER = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

/**
 * Starts children that cannot outlive their owner. No handler runs when descry is killed or a thread is
 * terminated, but its pipes do close, so a shell waits for that. Windows ends children by itself.
 */
export class Nursery {
  readonly #children = new Set<Child>();
  readonly #reaper =
    process.platform === "win32"
      ? undefined
      : execa("/bin/sh", ["-c", REAPER], {
          stdio: ["pipe", "ignore", "ignore"],
          detached: true,
          reject: false,
        });

  spawn(command: Command, onOutput: (text: string) => void): Child {
    const child = new Child(command, onOutput);
    this.#children.add(child);
    this.#tellReaper();
    void child.ended.then(() => {
      this.#children.delete(child);
      this.#tellReaper();
    });
    return child;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#children].map((child) => child.stop("was closed")));
    this.#reaper?.stdin.end();
    await this.#reaper;
  }

  #tellReaper(): void {
    const groups = [...this.#children].flatMap(({ pid }) => (pid === undefined ? [] : [-pid]));
    this.#reaper?.stdin.write(`${groups.join(" ")}\n`);
  }
}
