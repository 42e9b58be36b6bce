/** What passes between a generator and the code that it runs. An evaluator supplies the code. */

import type { Value } from "../core.js";
import type { PyException } from "../errors.js";

export type Resumption =
  | { readonly kind: "send"; readonly value: Value }
  | { readonly kind: "throw"; readonly error: PyException }
  /** The delegate has ended behind the frame's back, in answer to `throw`. */
  | { readonly kind: "delegate-returned"; readonly value: Value };

/** Where a frame has stopped. */
export class Suspension {
  /** The exception that the frame itself is handling there. */
  handled: PyException | undefined = undefined;
  /** Whether a `try` or `with` would see an exception that is thrown in. */
  isGuarded = false;

  constructor(
    readonly yielded: Value,
    /** The operand of the `yield from` or `await` that the value came through. */
    readonly delegate?: Value,
  ) {}
}

export interface Body {
  /** Runs to the next suspension, or gives what the frame returns. The first resumption sends `None`. */
  resume(resumption: Resumption): Suspension | Value;
  /** What the frame certainly keeps alive while it waits. */
  heldValues(): readonly unknown[];
}

/** PySendResult, for a generator or any other iterator. */
export interface Sent {
  readonly value: Value;
  readonly hasReturned: boolean;
}
