import { scramble } from "./choices.js";
import type { Value } from "./core.js";
import { Unsupported } from "./errors.js";
import { placeOf } from "./identity.js";
import { thread } from "./thread.js";

const WHAT = "a size or an offset";

/** A size or an offset that CPython fixes, and another implementation need not share. */
export function privateSize(owner: Value, size: number | bigint): bigint {
  return otherSize(owner, thread.choices.consultIfPrivate(WHAT)) ?? BigInt(size);
}

/** A size that changes as CPython itself runs. */
export function unstableSize(owner: Value, size: number): bigint {
  return otherSize(owner, thread.choices.consult(WHAT)) ?? BigInt(size);
}

/** A size or a count that the runtime does not know. Any number will do where it is not compared. */
export function unknownSize(owner: Value, what: string): bigint {
  if (!thread.choices.coversPrivateDetails) throw new Unsupported(what);
  return unstableSize(owner, 1);
}

/** The first round makes all sizes zero, and so equal. The others make them unequal, in either order. */
function otherSize(owner: Value, round: number | undefined): bigint | undefined {
  if (round === undefined) return undefined;
  return round === 0 ? 0n : scramble(placeOf(owner), round - 1) >> 48n;
}
