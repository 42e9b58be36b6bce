/**
 * The hash of `str` and `bytes` under PYTHONHASHSEED=0, as the oracle has it. The number is never compared,
 * but it decides how often a lookup comes across a key, and so how often that key's `__eq__` is called.
 */
import { scramble } from "../model/reruns/numbers.js";
import { thread } from "../model/thread.js";
import { facts } from "../versions/facts.js";

const MOST_REMEMBERED = 4096;
const remembered = new Map<string, bigint>();

/** _Py_HashBytes */
export function hashText(text: string): bigint {
  if (text === "") return 0n;
  const hash = hashWithoutSeed(text);
  const round = thread.choices.consult("a hash");
  if (round === undefined) return hash;
  // The low bits decide the probes, which are compared when private details are.
  const kept = thread.choices.coversPrivateDetails ? 0n : BigInt(4 * facts.wordSize);
  return BigInt.asIntN(8 * facts.wordSize, hash ^ (scramble(hash, round) << kept));
}

function hashWithoutSeed(text: string): bigint {
  // Pyodide, the one 32-bit build that the runtime follows, is built without SipHash.
  if (facts.wordSize === 4) return fnv(storedBytes(text));
  const key = `${facts.sipHashRounds}/${text}`;
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const whole = remembered.get(key) ?? sipHash(storedBytes(text), facts.sipHashRounds);
  remembered.set(key, whole);
  return BigInt.asIntN(64, whole);
}

/** A string is stored with one, two or four bytes for each character, as its widest needs. */
function storedBytes(text: string): number[] {
  const points = Array.from(text, (character) => character.codePointAt(0) as number);
  const widest = points.reduce((a, b) => Math.max(a, b));
  const shifts = widest < 0x100 ? [0] : widest < 0x10000 ? [0, 8] : [0, 8, 16, 24];
  return points.flatMap((point) => shifts.map((shift) => (point >>> shift) & 0xff));
}

/** fnv in pyhash.c. It takes whole words first, but always leaves the last one to four bytes over. */
function fnv(bytes: readonly number[]): bigint {
  const view = new DataView(Uint8Array.from(bytes).buffer);
  let state = view.getUint8(0) << 7;
  for (let at = 0; at < bytes.length; ) {
    const isWord = at + 4 < bytes.length;
    state = Math.imul(state, 1_000_003) ^ (isWord ? view.getInt32(at, true) : view.getUint8(at));
    at += isWord ? 4 : 1;
  }
  return BigInt(state ^ bytes.length);
}

const wrap = (word: bigint) => BigInt.asUintN(64, word);
const rotate = (word: bigint, bits: bigint) => wrap(word << bits) | (word >> (64n - bits));

/** SipHash with a key of zero. */
function sipHash(bytes: readonly number[], [perWord, atEnd]: readonly number[]): bigint {
  let [a, b, c, d] = [0x736f6d6570736575n, 0x646f72616e646f6dn, 0x6c7967656e657261n, 0x7465646279746573n];
  const mix = (rounds = 0) => {
    for (let round = 0; round < rounds; round++) {
      [a, c] = [wrap(a + b), wrap(c + d)];
      [b, d, a] = [rotate(b, 13n) ^ a, rotate(d, 16n) ^ c, rotate(a, 32n)];
      [c, a] = [wrap(c + b), wrap(a + d)];
      [b, d, c] = [rotate(b, 17n) ^ c, rotate(d, 21n) ^ a, rotate(c, 32n)];
    }
  };
  for (let start = 0; start <= bytes.length; start += 8) {
    const part = bytes.slice(start, start + 8);
    const length = part.length < 8 ? wrap(BigInt(bytes.length) << 56n) : 0n;
    const word = part.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n) | length;
    d ^= word;
    mix(perWord);
    a ^= word;
  }
  c ^= 0xffn;
  mix(atEnd);
  return a ^ b ^ c ^ d;
}
