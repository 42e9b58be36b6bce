import type { Value } from "./core.js";
import { thread } from "./thread.js";

const FIRST_ADDRESS = 0x7000_0000n;

/** `id`. The numbers only look like CPython's, and are never compared with them. */
export function addressOf(value: Value): bigint {
  if (typeof value !== "object") return FIRST_ADDRESS * 2n + 16n * digest(`${typeof value}${value}`);
  const place = thread.places.get(value) ?? ++thread.placesTaken;
  thread.places.set(value, place);
  return FIRST_ADDRESS + 16n * BigInt(place);
}

/** The `%p` of a default `repr`. */
export function at(value: Value): string {
  return `at 0x${addressOf(value).toString(16)}`;
}

/** _Py_HashPointer */
export function hashAddress(value: Value): bigint {
  thread.hashedUnstably = true;
  return addressOf(value) >> 4n;
}

/** FNV-1a, kept large and within 31 bits. */
function digest(text: string): bigint {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return BigInt((state >>> 2) | (1 << 30));
}

/** Notes a hash that the program is about to see, if it would vary between runs of CPython. */
export function exposeHash(compute: () => bigint): bigint {
  thread.hashedUnstably = false;
  const result = compute();
  // A `__hash__` that merely used a dictionary on its way to a small number is still compared.
  if (thread.hashedUnstably && BigInt.asIntN(24, result) !== result) thread.unstableNumbers.add(result);
  return result;
}
