/**
 * The runtime counts no references, so it cannot tell when an object dies. It can show that one is still alive,
 * by finding a path to it. Where the answer depends on an object that it cannot find, the case is unsupported.
 */

import { findInMro } from "./attributes/lookup.js";
import { PyObject, PyType } from "./core.js";
import { Unsupported } from "./errors.js";
import { thread } from "./thread.js";
import { WeakReference } from "./types/weak-references.js";

/** Running code that keeps values alive, such as a frame. */
export interface Holder {
  /** The holder that was innermost when this one began. */
  outerHolder?: Holder;
  heldValues(): readonly unknown[];
}

let innermost: Holder | undefined;

/** The classes that have had a `__del__` at any time. */
let finalizedClasses = new Set<PyType>();

/** Objects whose death may run a program's code, each with a test of whether it would now. */
let watched = new Map<PyObject, () => boolean>();

export function forgetLifetimes(): void {
  watched = new Map();
  innermost = undefined;
  finalizedClasses = new Set();
}

export function hold(holder: Holder): void {
  holder.outerHolder = innermost;
  innermost = holder;
}

export function release(holder: Holder): void {
  innermost = holder.outerHolder;
  holder.outerHolder = undefined;
}

/** For values that CPython has on its stack, or in a C variable, while `action` runs. */
export function holding<T>(values: readonly unknown[], action: () => T): T {
  const holder: Holder = { heldValues: () => values };
  hold(holder);
  try {
    return action();
  } finally {
    release(holder);
  }
}

/**
 * The objects that are certainly alive, nearest first. Each field of an object counts as a strong reference, so a
 * weak one belongs in a host `Set` or a `#private` field. What only a host closure holds is not found.
 */
function* liveObjects(): Generator<PyObject> {
  const found = new Set<unknown>();
  for (let holder = innermost; holder; holder = holder.outerHolder)
    for (const value of holder.heldValues()) found.add(value);
  const awaitingKey = new Map<object, unknown[]>();
  for (const item of found) {
    if (typeof item !== "object" || item === null || isImmortal(item)) continue;
    if (item instanceof PyObject) yield item;
    const parts: unknown[] = item instanceof Map ? [...item.values()] : Object.values(item);
    const key = weakKeyOf(item);
    if (key && !found.has(key) && !isImmortal(key)) awaitingKey.set(key, [parts, awaitingKey.get(key) ?? []]);
    else for (const part of parts) if (typeof part === "object") found.add(part);
    found.add(awaitingKey.get(item));
  }
}

/** An entry of a `WeakKeyDictionary` lives only as long as its key. */
function weakKeyOf(item: object): PyObject | undefined {
  const { key } = item as { key?: unknown };
  return key instanceof WeakReference && key.maker === "container" ? key.target : undefined;
}

function isImmortal(item: object): boolean {
  return item instanceof PyType && !item.isHeap;
}

/** Those of the objects to which there is no path. One search serves them all. */
function notFound(objects: Iterable<PyObject>): Set<PyObject> {
  // An engine that uses the model alone names no holders, and collects nothing.
  const missing = new Set(innermost ? [...objects].filter((object) => !isImmortal(object)) : []);
  if (missing.size === 0) return missing;
  for (const object of liveObjects()) if (missing.delete(object) && missing.size === 0) break;
  return missing;
}

export function areAlive(objects: Iterable<PyObject>): boolean {
  return notFound(objects).size === 0;
}

/** A class is in a cycle with itself, so one that is unreachable stays a subclass until the collector happens to run. */
export function uncollectedSubclasses({ subclasses }: PyType): PyType[] {
  const [all, lost] = [[...subclasses], notFound(subclasses)];
  if (lost.size === 0) return all;
  return thread.choices.choose("the time of a collection", all, () => all.filter((each) => !lost.has(each)));
}

export function requireAlive(objects: Iterable<PyObject>, what: string): void {
  if (!areAlive(objects)) throw new Unsupported(`${what} that may have been collected`);
}

/** Call when a class may have gained a `__del__`, for itself or for its descendants. */
export function watchForFinalizer(type: PyType): void {
  if (findInMro(type, "__del__") !== undefined) finalizedClasses.add(type);
  for (const subclass of type.subclasses) watchForFinalizer(subclass);
}

export function watchForDeath(object: PyObject, wouldShow: () => boolean): void {
  watched.set(object, wouldShow);
}

export function stopWatching(object: PyObject): void {
  watched.delete(object);
}

/** Forgets the watched objects that may have died unseen. */
function requireWatchedAlive(): void {
  const missing = notFound(watched.keys());
  for (const [object, wouldShow] of watched) {
    if (!missing.has(object)) continue;
    watched.delete(object);
    if (wouldShow()) throw new Unsupported(`the end of a ${object.type.name} that may have been collected`);
  }
}

/** Call at the end of a step. If every instance that has a `__del__` is still alive, CPython has run none. */
export function requireNoFinalizerDue(): void {
  if (watched.size > 0) requireWatchedAlive();
  let missing = 0;
  for (const type of finalizedClasses) missing += type.instanceCount;
  if (missing === 0) return;
  for (const object of liveObjects()) if (finalizedClasses.has(object.type) && --missing === 0) return;
  // A run that skips this step should not have to skip every later one.
  finalizedClasses.clear();
  throw new Unsupported("__del__ of an object that may have been collected");
}
