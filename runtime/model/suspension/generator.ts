/** The states of a generator, a coroutine or an asynchronous generator, as in genobject.c. */

import { facts } from "../../versions/facts.js";
import type { Name } from "../core.js";
import { type Args, isSubtype, None, PyObject, PyType, typeOf, types, type Value } from "../core.js";
import {
  caught,
  causedBy,
  chain,
  isError,
  newError,
  type PyException,
  runtimeError,
  typeError,
  valueError,
} from "../errors.js";
import { stopWatching, watchForDeath } from "../lifetimes.js";
import { nested } from "../limits.js";
import { decided } from "../observer.js";
import type { RuleName } from "../rules.js";
import type { PyCode } from "../types/function.js";
import { type Body, type Resumption, type Sent, Suspension } from "./body.js";
import { closeDelegate, findThrow } from "./delegation.js";
import { exceptionToThrow } from "./thrown.js";

/** An iterable coroutine is a generator that `types.coroutine` has made fit for `await`. */
export type GeneratorKind = "generator" | "iterable coroutine" | "coroutine" | "async generator";

/** What a generator takes from the function that made it. */
export interface Origin {
  readonly name: Name;
  readonly qualifiedName: Name;
  readonly code?: PyCode;
}

const TYPES: Record<GeneratorKind, PyType> = {
  generator: types.generator,
  "iterable coroutine": types.generator,
  coroutine: types.coroutine,
  "async generator": types.async_generator,
};

export class PyGenerator extends PyObject {
  name: Name;
  qualifiedName: Name;
  readonly code: PyCode | undefined;
  state: "created" | "suspended" | "running" | "closed" = "created";
  /** Stands for the frame object, once a program has asked for it. */
  frame: PyObject | undefined = undefined;
  /** It is closed, and shows its frame all the same. */
  keepsFrame = false;
  /** `ag_running_async`: one of its awaitables has started and not ended. */
  isAwaited = false;
  /** `ag_closed` */
  isClosing = false;
  /** For the search in lifetimes.ts, which does not see the private fields. */
  protected held: readonly unknown[];
  readonly #body: Body;
  #suspension: Suspension | undefined;
  /** The generator that last suspended with this one as its delegate. */
  #delegator: PyGenerator | undefined;

  constructor(
    readonly kind: GeneratorKind,
    { name, qualifiedName, code }: Origin,
    body: Body,
  ) {
    super(TYPES[kind]);
    this.name = name;
    this.qualifiedName = qualifiedName;
    this.code = code;
    this.#body = body;
    this.held = body.heldValues();
  }

  /** What messages call it. */
  get noun(): string {
    return this.kind === "iterable coroutine" ? "generator" : this.kind;
  }

  /** _PyGen_yf */
  get delegate(): Value | undefined {
    const isVisible = this.state === "suspended" || facts.runningGeneratorsShowDelegate;
    return isVisible ? this.#suspension?.delegate : undefined;
  }

  send(value: Value): Sent {
    if (this.state === "created" && value !== None) {
      decided("generator.not-started", this.type);
      if (facts.refusedSendEndsGenerator) this.settle(undefined);
      throw typeError(`can't send non-None value to a just-started ${this.noun}`);
    }
    decided(value === None ? "generator.resumed" : "generator.sent", this.type);
    return this.resume({ kind: "send", value });
  }

  /** _gen_throw. An asynchronous generator passes GeneratorExit on, since its delegate may need to await. */
  throw(args: Args, closesDelegate = true): Sent {
    const { delegate } = this;
    decided("generator.thrown", this.type);
    if (facts.throwChecksStateFirst) this.requireResumable();
    if (delegate !== undefined && closesDelegate && isExit(args[0] as Value)) {
      const failure = this.closeDelegate(delegate);
      if (failure) return this.resume({ kind: "throw", error: failure });
    } else if (delegate !== undefined) {
      const find = () => findThrow(delegate, closesDelegate);
      const throwInto = facts.throwRunsWhileFindingMethod ? this.whileDelegating(find) : find();
      if (throwInto) return this.forward(() => throwInto(args));
    }
    return this.resume({ kind: "throw", error: exceptionToThrow(args) });
  }

  /** gen_close */
  close(): Value {
    if (this.state === "closed") return None;
    decided("generator.closed", this.type);
    this.keepsFrame = this.state === "created" && facts.closeLeavesUnstartedFrame;
    const { delegate } = this;
    const failure = delegate === undefined ? undefined : this.closeDelegate(delegate);
    try {
      const { value, hasReturned } = this.resume({
        kind: "throw",
        error: failure ?? newError(types.GeneratorExit),
      });
      if (hasReturned) return facts.closeReturnsValue ? value : None;
    } catch (thrown) {
      if (isError(thrown, types.GeneratorExit)) return None;
      throw thrown;
    }
    throw this.ignoredExit();
  }

  ignoredExit(): PyException {
    return this.refuse("generator.ignored-exit", runtimeError(`${this.noun} ignored GeneratorExit`));
  }

  /** Call before using the state. A delegator that has died will have closed this generator. */
  dependOnDelegators(): void {
    const delegator = this.#delegator;
    if (delegator?.state !== "suspended" || delegator.delegate !== this) return;
    watchForDeath(delegator, () => true);
    delegator.dependOnDelegators();
  }

  /** gen_send_ex2 */
  private resume(resumption: Resumption): Sent {
    this.dependOnDelegators();
    this.requireResumable();
    if (this.state === "closed") {
      decided("generator.exhausted", this.type);
      if (resumption.kind === "throw") throw resumption.error;
      return { value: None, hasReturned: true };
    }
    if (resumption.kind === "throw") {
      this.prepare(resumption.error);
      if (this.state === "created") throw this.endUnstarted(resumption.error);
    }
    const outcome = this.run(resumption);
    return outcome instanceof Suspension
      ? { value: outcome.yielded, hasReturned: false }
      : { value: outcome, hasReturned: true };
  }

  private requireResumable(): void {
    if (this.state === "running")
      throw this.refuse("generator.running", valueError(`${this.noun} already executing`));
    if (this.state === "closed" && this.kind === "coroutine")
      throw this.refuse("coroutine.reused", runtimeError("cannot reuse already awaited coroutine"));
  }

  private run(resumption: Resumption): Suspension | Value {
    let outcome: Suspension | Value | undefined;
    this.state = "running";
    this.#suspension = undefined;
    try {
      outcome = nested(() => this.#body.resume(resumption));
      return outcome;
    } catch (thrown) {
      throw this.escaping(caught(thrown));
    } finally {
      this.settle(outcome instanceof Suspension ? outcome : undefined);
    }
  }

  private endUnstarted(error: PyException): PyException {
    this.settle(undefined);
    return facts.unstartedGeneratorsConvertStop ? this.escaping(error) : error;
  }

  /** _PyErr_ChainStackItem. What the caller is handling plays no part. */
  private prepare(error: PyException): void {
    const handled = this.#suspension?.handled;
    error.traceback = undefined;
    if (!handled || !facts.thrownExceptionsGainContext) return;
    decided("generator.thrown-context", this.type);
    chain(error, handled);
  }

  /** PEP 479: an exception that escapes must not pass for the end of the iteration. */
  private escaping(error: PyException): PyException {
    const ends = [
      types.StopIteration,
      ...(this.kind === "async generator" ? [types.StopAsyncIteration] : []),
    ];
    const end = ends.find((type) => isError(error, type));
    return end
      ? causedBy(
          error,
          this.refuse("generator.stop-escapes", runtimeError(`${this.noun} raised ${end.name}`)),
        )
      : error;
  }

  private settle(suspension: Suspension | undefined): void {
    const delegate = suspension?.delegate;
    this.state = suspension ? "suspended" : "closed";
    this.#suspension = suspension;
    this.held = suspension ? [this.#body.heldValues(), delegate, suspension.handled] : [];
    if (delegate instanceof PyGenerator) delegate.#delegator = this;
    this.watch();
  }

  /** CPython closes a suspended generator when it dies. */
  private watch(): void {
    if (this.runsCodeOnClose()) watchForDeath(this, () => true);
    else stopWatching(this);
  }

  private runsCodeOnClose(): boolean {
    const { isGuarded = false, delegate } = this.#suspension ?? {};
    if (isGuarded || delegate === undefined) return isGuarded;
    if (delegate instanceof PyGenerator) return delegate.runsCodeOnClose();
    return typeOf(delegate).isHeap || typeOf(delegate).dict.has("close");
  }

  /** Gives what closing raised, which is then thrown into the frame. */
  private closeDelegate(delegate: Value): PyException | undefined {
    try {
      this.whileDelegating(() => closeDelegate(delegate));
      return undefined;
    } catch (thrown) {
      return caught(thrown);
    }
  }

  /** The frame hears of a `throw` only if the delegate ends by it. */
  private forward(throwInto: () => Sent): Sent {
    let sent: Sent;
    try {
      sent = this.whileDelegating(throwInto);
    } catch (thrown) {
      return this.resume({ kind: "throw", error: caught(thrown) });
    }
    if (sent.hasReturned) return this.resume({ kind: "delegate-returned", value: sent.value });
    this.watch();
    return sent;
  }

  private whileDelegating<T>(action: () => T): T {
    const { state } = this;
    this.dependOnDelegators();
    this.state = "running";
    try {
      return nested(action);
    } finally {
      this.state = state;
    }
  }

  private refuse(rule: RuleName, error: PyException): PyException {
    decided(rule, this.type);
    return error;
  }
}

/** PyErr_GivenExceptionMatches, for a class or an instance. */
function isExit(thrown: Value): boolean {
  return isSubtype(thrown instanceof PyType ? thrown : typeOf(thrown), types.GeneratorExit);
}
