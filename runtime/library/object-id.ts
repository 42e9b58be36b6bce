/** `id`. A program may compare two of them, so equal ones must mean what they do in CPython. */
import { type PyObject, types, type Value } from "../model/core.js";
import { addressOf, placeOf } from "../model/identity.js";
import { areAlive } from "../model/lifetimes.js";
import { isIdentical } from "../model/sameness.js";
import { thread } from "../model/thread.js";
import { session } from "./session.js";

/** How many of the objects that were last asked for their ids may pass their addresses on. */
const MOST_REUSABLE = 8;

export function idOf(value: Value): bigint {
  const earlier = session.valuesWithIds;
  if (typeof value !== "object") {
    // Equal primitives get the same address, which is right only if they are one object.
    if (earlier.has(value)) isIdentical(value, value);
  } else if (!earlier.has(value)) {
    // Equal constants get different ones, which is right only if they are two.
    if (value.type === types.tuple || value.type === types.bytes)
      for (const other of earlier) isIdentical(value, other);
    if (thread.choices.consult("an address") !== undefined) reuseAddress(value);
  }
  earlier.add(value);
  return addressOf(value);
}

/** The allocator may give a new object the address of a dead one, so the runs that choose differently do. */
function reuseAddress(object: PyObject): void {
  if (thread.places.has(object)) return;
  const recent = session.recentObjectsWithIds;
  const dead = recent.findLastIndex((other) => !areAlive([other]));
  const [replaced] = dead < 0 ? [] : recent.splice(dead, 1);
  if (replaced) thread.places.set(object, Number(placeOf(replaced)));
  if (recent.push(object) > MOST_REUSABLE) recent.shift();
}
