/**
 * How a frame stops and goes on, though the evaluator is made of plain host functions.
 *
 * To suspend, a frame throws a `Suspension`, which unwinds the host's stack. To resume, it runs its body again from
 * the top. Its journal has the result of everything that was finished on the way to the `yield`, so that run does
 * nothing new until it is back there. When a part finishes, its result replaces the entries of all inside it, and a
 * loop drops those of each round. The journal is thus the frame's stack of values, and does not grow with its history.
 *
 * This puts one duty on the evaluator: between two parts of a node, whatever has an effect, or makes an object that
 * is filled in later, goes through `Environment.once`. Statements and expressions do so by themselves. A frame that
 * cannot suspend has no journal.
 */

import type { Value } from "../model/core.js";
import type { Resumption } from "../model/suspension/body.js";

const UNFINISHED = Symbol("unfinished");

/** Other entries may outlast CPython's reference to their value, so they are no evidence that it is alive. */
class Held {
  constructor(readonly value: Value) {}
}

export class Journal {
  private readonly entries: unknown[] = [];
  private position = 0;
  private resumption: Resumption | undefined = undefined;

  /** Goes back to the top. The suspension that is reached first is the one that waits for `resumption`. */
  replay(resumption: Resumption): void {
    this.position = 0;
    this.resumption = this.entries.length > 0 ? resumption : undefined;
  }

  /** Nothing, if the frame has come to this suspension for the first time. */
  takeResumption(): Resumption | undefined {
    const { resumption } = this;
    this.resumption = undefined;
    return resumption;
  }

  /** An exception is not recorded, so whatever catches one must itself be inside a `once`. */
  once<Given extends unknown[], T>(action: (...args: Given) => T, ...args: Given): T {
    const index = this.position++;
    if (index === this.entries.length) this.entries.push(UNFINISHED);
    else if (this.entries[index] !== UNFINISHED) return this.entries[index] as T;
    const result = action(...args);
    this.truncate(index + 1);
    this.entries[index] = result;
    return result;
  }

  /** Runs `round`, and forgets it if it gives nothing. */
  round<T>(round: () => T | undefined): T | undefined {
    const start = this.position;
    const result = round();
    if (result === undefined) this.truncate(start);
    return result;
  }

  /** For a value that CPython has on its stack until the current statement or expression ends. */
  hold(value: Value): void {
    this.once(() => new Held(value));
  }

  heldValues(): readonly Held[] {
    return this.entries.filter((entry) => entry instanceof Held);
  }

  private truncate(length: number): void {
    this.entries.length = length;
    this.position = length;
  }
}
