import { Choices } from "./choices.js";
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
  /** Limits are next checked once `stepsLeft` is below this. */
  nextCheck = 0;
  passedLimit: (() => string | undefined) | undefined = undefined;
  choices = new Choices();
  /** Names of classes that CPython cuts short in its messages, each at a width of its own. */
  readonly longNames = new Set<string>();
  /** How often the stack has run out. */
  overflows = 0;
  /** The objects that have been asked for their addresses, numbered afresh in each run. */
  readonly places = new WeakMap<object, number>();
  placesTaken = 0;
  /** By referent. They belong to the run, since a built-in type outlives it. */
  readonly weakReferences = new WeakMap<PyObject, PyObject[]>();
}

export let thread = new Thread();

export function startThread(): void {
  thread = new Thread();
}
