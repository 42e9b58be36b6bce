import { facts } from "../versions/facts.js";
import type { Value } from "./core.js";
import { otherAddress, scramble } from "./reruns/numbers.js";
import { thread } from "./thread.js";

const FIRST_ADDRESS = 0x7000_0000n;

/** `id`. The numbers only look like CPython's, and are never compared with them. */
export function addressOf(value: Value): bigint {
  const place = placeOf(value);
  return thread.choices.choose("an address", FIRST_ADDRESS + 16n * place, (round) =>
    otherAddress(place, round),
  );
}

/** A number for the value that is the same in every run of a program. */
export function placeOf(value: Value): bigint {
  if (typeof value !== "object") return digest(`${typeof value}${value}`);
  const place = thread.places.get(value) ?? ++thread.placesTaken;
  thread.places.set(value, place);
  return BigInt(place);
}

/** The `%p` of a default `repr`. */
export function at(value: Value): string {
  return `at 0x${addressOf(value).toString(16)}`;
}

/** _Py_HashPointer */
export function hashAddress(value: Value): bigint {
  const address = addressOf(value);
  return BigInt.asIntN(
    8 * facts.wordSize,
    thread.choices.chooseIfPrivate("an address", address >> 4n, () => address),
  );
}

/** A hash that is fixed in CPython, by a formula that the language does not promise. */
export function privateHash(hash: bigint): bigint {
  return thread.choices.chooseIfPrivate("a hash", hash, (round) =>
    BigInt.asIntN(8 * facts.wordSize, scramble(hash, round)),
  );
}

/** FNV-1a, kept large and within 31 bits. */
function digest(text: string): bigint {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return BigInt((state >>> 2) | (1 << 30));
}
