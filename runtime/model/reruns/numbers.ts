/** The numbers that a rerun gives in place of the usual ones. A `place` tells one object from another. */
import { thread } from "../thread.js";

/**
 * 64 bits that look random, by SplitMix64's finaliser. An odd round has the complement of the round before it,
 * so two rounds are enough to change every bit and to reverse every order.
 */
export function scramble(number: bigint, round: number): bigint {
  let state = BigInt.asUintN(64, number + BigInt((round >> 1) + 1) * 0x9e3779b97f4a7c15n);
  state = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
  state = BigInt.asUintN(64, (state ^ (state >> 27n)) * 0x94d049bb133111ebn);
  state ^= state >> 31n;
  return round % 2 === 0 ? state : BigInt.asUintN(64, ~state);
}

const PLACE_BITS = 31n;

/** The high bits change the order and the number of digits. The low ones keep the addresses distinct. */
export function otherAddress(place: bigint, round: number): bigint {
  const high = (scramble(place, round) >> BigInt(48 + 4 * ((round >> 1) % 3))) << PLACE_BITS;
  const address = high | (place ^ (scramble(0n, round) >> (64n - PLACE_BITS)));
  return thread.choices.coversPrivateDetails ? address : 16n * address;
}

/** The first round makes all sizes zero, and so equal. The others make them unequal, in either order. */
export function otherSize(place: bigint, round: number): bigint {
  return round === 0 ? 0n : scramble(place, round - 1) >> 48n;
}

export function otherFlags(
  flags: bigint,
  documentedBits: readonly number[],
  place: bigint,
  round: number,
): bigint {
  const kept = thread.choices.coversPrivateDetails
    ? 0n
    : documentedBits.reduce((sum, bit) => sum | (1n << BigInt(bit)), 0n);
  return (flags & kept) | (BigInt.asUintN(32, scramble(place, round)) & ~kept);
}

/** Of the limit, in each round. The odd figures make a cycle of calls end at different points. */
const STACK_SHARES = [0.0415, 0.3125, 3];

/** How deep a program may go under a limit on recursion. */
export function usableDepth(limit: number): number {
  const { variation } = thread.choices;
  if (variation?.what !== "the depth of recursion") return limit;
  const share = STACK_SHARES[variation.round] ?? 1;
  // Only an implementation other than CPython may go deeper.
  return Math.floor(limit * (thread.choices.coversPrivateDetails ? share : Math.min(share, 1)));
}
