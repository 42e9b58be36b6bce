/** Asynchronous generators, and the awaitables through which they are driven. */

import { facts } from "../../versions/facts.js";
import { type Args, None, PyObject, type PyType, types, type Value } from "../core.js";
import { isError, newError, runtimeError } from "../errors.js";
import { implement } from "../native/definitions.js";
import { noArguments, oneArgument } from "../native/signatures.js";
import { decided } from "../observer.js";
import type { Sent } from "../suspension/body.js";
import type { PyGenerator } from "../suspension/generator.js";
import { stopIteration } from "../suspension/stop-iteration.js";
import { checkedException, resumableIterator, takingException } from "./generator.js";

const isEnd = (thrown: unknown) =>
  isError(thrown, types.StopAsyncIteration) || isError(thrown, types.GeneratorExit);

/** One call of `asend`, `athrow` or `aclose`. It passes on what the generator awaits, and ends with what it yields. */
abstract class Request extends PyObject {
  protected state: "new" | "started" | "ended" = "new";
  /** What messages call requests of this class. */
  protected abstract readonly names: string;

  constructor(
    type: PyType,
    readonly generator: PyGenerator,
    protected readonly method: "anext" | "athrow" | "aclose",
  ) {
    super(type);
  }

  abstract send(value: Value): Value;

  /** Makes the result of `throw` from what the generator does. */
  protected abstract thrown(resume: () => Sent): Value;

  /** async_gen_asend_throw and async_gen_athrow_throw */
  throw(args: Args): Value {
    this.requireUnended();
    if (this.state === "new" && facts.asyncRequestsKeepState) {
      this.requireIdle();
      this.start();
    }
    return this.thrown(() => this.generator.throw(checkedException("throw", args)));
  }

  /** async_gen_asend_close and async_gen_athrow_close */
  close(): Value {
    if (!facts.closeReachesAsyncGenerator) this.state = "ended";
    if (this.state === "ended") return None;
    try {
      this.throw([types.GeneratorExit]);
    } catch (thrown) {
      if (isEnd(thrown) || isError(thrown, types.StopIteration)) return None;
      throw thrown;
    }
    throw runtimeError("coroutine ignored GeneratorExit");
  }

  /** async_gen_unwrap_value */
  protected unwrap(resume: () => Sent, endsRequest: boolean): Value {
    const { generator } = this;
    try {
      const value = this.produced(resume());
      if (generator.delegate !== undefined) return value;
      decided("async-generator.yielded", generator.type);
      throw stopIteration(value);
    } catch (thrown) {
      generator.isClosing ||= isEnd(thrown);
      generator.isAwaited = false;
      if (endsRequest) this.state = "ended";
      throw thrown;
    }
  }

  protected produced({ value, hasReturned }: Sent): Value {
    if (hasReturned) throw newError(types.StopAsyncIteration);
    return value;
  }

  protected requireUnended(): void {
    if (this.state !== "ended") return;
    decided("coroutine.reused", this.type);
    throw runtimeError(`cannot reuse already awaited ${this.names}`);
  }

  protected requireIdle(isEndedByRefusal = true): void {
    if (!this.generator.isAwaited) return;
    if (isEndedByRefusal) this.state = "ended";
    decided("generator.running", this.generator.type);
    throw runtimeError(`${this.method}(): asynchronous generator is already running`);
  }

  protected start(): void {
    this.state = "started";
    this.generator.isAwaited = true;
  }

  protected end(): void {
    this.state = "ended";
    this.generator.isAwaited = false;
  }
}

class SendRequest extends Request {
  protected readonly names = "__anext__()/asend()";

  constructor(
    generator: PyGenerator,
    private readonly first: Value,
  ) {
    super(types.async_generator_asend, generator, "anext");
  }

  /** async_gen_asend_send */
  send(value: Value): Value {
    this.requireUnended();
    const isNew = this.state === "new";
    if (isNew) this.requireIdle(facts.asyncRequestsKeepState);
    this.start();
    return this.unwrap(() => this.generator.send(isNew && value === None ? this.first : value), true);
  }

  protected thrown(resume: () => Sent): Value {
    return this.unwrap(resume, true);
  }
}

class ThrowRequest extends Request {
  protected readonly names = "aclose()/athrow()";

  constructor(
    generator: PyGenerator,
    private readonly args: Args,
    method: "athrow" | "aclose",
  ) {
    super(types.async_generator_athrow, generator, method);
  }

  /** async_gen_athrow_send */
  send(value: Value): Value {
    const { generator } = this;
    this.requireUnended();
    if (generator.state === "closed") {
      this.state = "ended";
      throw newError(types.StopIteration);
    }
    const isClose = this.method === "aclose";
    // An `athrow` that has had to wait is left open when it ends, so it can be sent to again.
    if (this.state === "started") return this.advance(() => generator.send(value), isClose);
    this.requireIdle();
    if (generator.isClosing) {
      this.end();
      throw newError(types.StopAsyncIteration);
    }
    if (value !== None) throw runtimeError("can't send non-None value to a just-started coroutine");
    this.start();
    decided("async-generator.thrown", generator.type, this.method);
    generator.isClosing = isClose;
    const args = checkedException("athrow", this.args);
    return this.advance(() => generator.throw(args, false), true);
  }

  protected thrown(resume: () => Sent): Value {
    return this.advance(resume, facts.asyncRequestsKeepState);
  }

  /** For `aclose`, the end of the generator is success, and a value from it is a failure. */
  private advance(resume: () => Sent, endsRequest: boolean): Value {
    if (this.method === "athrow") return this.unwrap(resume, endsRequest);
    let value: Value;
    try {
      value = this.produced(resume());
    } catch (thrown) {
      if (endsRequest) this.end();
      throw isEnd(thrown) ? newError(types.StopIteration) : thrown;
    }
    if (this.generator.delegate !== undefined) return value;
    this.end();
    throw this.generator.ignoredExit();
  }
}

implement<PyGenerator>(types.async_generator, {
  slots: { aiter: (self) => self, anext: (self) => new SendRequest(self, None) },
  methods: {
    asend: oneArgument((self, value) => new SendRequest(self, value)),
    athrow: takingException(
      (self, args) =>
        new ThrowRequest(self, facts.athrowCountsAtOnce ? checkedException("athrow", args) : args, "athrow"),
    ),
    aclose: noArguments((self) => new ThrowRequest(self, [types.GeneratorExit], "aclose")),
  },
});

for (const type of [types.async_generator_asend, types.async_generator_athrow]) {
  implement<Request>(type, { slots: { await: (self) => self } });
  implement(
    type,
    resumableIterator<Request>({
      send: (self, value) => self.send(value),
      throw: (self, args) => self.throw(args),
      close: (self) => self.close(),
    }),
  );
}
