import type { Value } from "./core.js";
import { Unsupported } from "./errors.js";
import { placeOf } from "./identity.js";
import { otherSize } from "./reruns/numbers.js";
import { thread } from "./thread.js";

const WHAT = "a size or an offset";

/** A size or an offset that CPython fixes, and another implementation need not share. */
export function privateSize(owner: Value, size: number | bigint): bigint {
  return thread.choices.chooseIfPrivate(WHAT, BigInt(size), (round) => otherSize(placeOf(owner), round));
}

/** A size that changes as CPython itself runs. */
export function unstableSize(owner: Value, size: number): bigint {
  return thread.choices.choose(WHAT, BigInt(size), (round) => otherSize(placeOf(owner), round));
}

/** A size or a count that the runtime does not know. Any number will do where it is not compared. */
export function unknownSize(owner: Value, what: string): bigint {
  if (!thread.choices.coversPrivateDetails) throw new Unsupported(what);
  return unstableSize(owner, 1);
}
