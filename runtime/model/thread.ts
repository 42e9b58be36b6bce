import type { Instability } from "../../program/observation.js";
import type { PyObject, PyType, Value } from "./core.js";
import type { PyDict } from "./dict.js";
import type { PyException } from "./errors.js";
import type { Observer } from "./observer.js";

/** What the object model and the built-ins need to know of running code. An evaluator supplies it. */
export interface Frame {
  readonly globals: PyDict;
  readonly line?: number;
  locals(): Value;
  /** The defining class and the first argument, for `super()` without arguments. */
  superArguments(): [PyType, Value];
}

/** The state of the one running program, as in PyThreadState. */
class Thread {
  frame: Frame | undefined = undefined;
  /** The exception that an `except` block is handling, which becomes the context of the next. */
  handled: PyException | undefined = undefined;
  observer: Observer | undefined = undefined;
  /** Calls in progress, built-in ones included. */
  depth = 0;
  stepsLeft = Number.POSITIVE_INFINITY;
  /** Set on reading something that varies between runs of CPython itself. */
  instability: Instability | undefined = undefined;
  /** Whether a hash that CPython would seed, or take from an address, has been computed. */
  hashedUnstably = false;
  /** The objects that have been asked for their addresses, numbered afresh in each run. */
  readonly places = new WeakMap<object, number>();
  placesTaken = 0;
  /** By referent. They belong to the run, since a built-in type outlives it. */
  readonly weakReferences = new WeakMap<PyObject, PyObject[]>();
  /** The addresses, and the hashes that are seeded or taken from them, that the program has seen. */
  readonly unstableNumbers = new Set<bigint>();
}

export let thread = new Thread();

export function startThread(): void {
  thread = new Thread();
}
