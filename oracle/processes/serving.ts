import { readSync, writeSync } from "node:fs";

/*
 * The standard streams of a server written in JavaScript. They are used synchronously, so that what a case
 * printed is out before it hangs or crashes.
 */

const NEWLINE = 0x0a;

export function* readLines(): Generator<string> {
  let pending = Buffer.alloc(0);
  const chunk = Buffer.alloc(2 ** 16);
  for (;;) {
    const length = whenReady(() => readSync(0, chunk));
    if (length === 0) return;
    pending = Buffer.concat([pending, chunk.subarray(0, length)]);
    for (let end = pending.indexOf(NEWLINE); end !== -1; end = pending.indexOf(NEWLINE)) {
      yield pending.toString("utf8", 0, end);
      pending = pending.subarray(end + 1);
    }
  }
}

export function writeAll(descriptor: 1 | 2, bytes: Uint8Array): number {
  for (let written = 0; written < bytes.length; ) {
    written += whenReady(() => writeSync(descriptor, bytes, written));
  }
  return bytes.length;
}

/** Node makes a pipe non-blocking once anything touches `process.stdin` or `process.stdout`. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
