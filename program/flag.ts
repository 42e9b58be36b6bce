/** A signal that crosses threads. Unlike an `AbortSignal`, it can be sent in a message, but must be polled. */
export type Flag = Int32Array;

/** A number that threads share, at index 0. */
export function sharedCounter(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export function newFlag(): Flag {
  return sharedCounter();
}

export function raiseFlag(flag: Flag): void {
  Atomics.store(flag, 0, 1);
}

export function isRaised(flag: Flag | undefined): boolean {
  return flag !== undefined && Atomics.load(flag, 0) === 1;
}
