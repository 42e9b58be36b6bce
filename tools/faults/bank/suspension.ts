/** Mistakes in generators, coroutines and the statements that drive them. */

import { edit } from "../../edit.js";
import { fault, reported } from "../patch.js";

const GENERATOR = "suspension/generator.ts";
const DELEGATION = "suspension/delegation.ts";
const EXCEPTION_FLOW = "../evaluator/exception-flow.ts";

export const SUSPENSION_FAULTS = [
  reported(
    "mypyc/mypyc#688",
    "returned-tuple-is-spread",
    "A tuple that a generator returns becomes the arguments of StopIteration",
    edit(
      "suspension/stop-iteration.ts",
      "fields: { value }",
      "fields: { value: value.items ? (value.items[0] ?? None) : value }",
    ),
  ),
  reported(
    "brython-dev/brython#1967",
    "return-after-throw-is-lost",
    "A generator that returns in answer to throw() loses its value",
    edit(
      GENERATOR,
      ": { value: outcome, hasReturned: true }",
      ': { value: resumption.kind === "throw" ? None : outcome, hasReturned: true }',
    ),
  ),
  reported(
    "micropython/micropython#4527",
    "throw-refuses-none-value",
    "throw() refuses an instance that is followed by None",
    edit(
      GENERATOR,
      "error: exceptionToThrow(args)",
      "error: exceptionToThrow(args[1] === None && !(args[0] instanceof PyType) ? [args[0], 1n] : args)",
    ),
  ),
  reported(
    "cython/cython#1731",
    "generator-hides-handled-exception",
    "A resumed generator does not see the exception that its caller is handling",
    edit(
      "../evaluator/suspension.ts",
      "return env.run(body);",
      "const { handled } = thread; thread.handled = undefined; try { return env.run(body); } finally { thread.handled = handled; }",
    ),
    edit(
      "../evaluator/suspension.ts",
      "/** RETURN_GENERATOR */",
      'import { thread } from "../model/thread.js";',
    ),
  ),
  fault(
    "stop-iteration-escapes-generator",
    "StopIteration that is raised in a generator ends it quietly",
    edit(GENERATOR, "throw this.escaping(caught(thrown));", "throw thrown;"),
  ),
  fault(
    "close-allows-yield",
    "close() does not mind that the generator yields again",
    edit(GENERATOR, "throw this.ignoredExit();", "return None;"),
  ),
  fault(
    "delegate-throw-found-on-type",
    "yield from looks for throw on the iterator's class, and not on the iterator",
    edit(
      DELEGATION,
      'findAttribute(delegate, "throw")',
      'findAttribute(typeOf(delegate), "throw") && findAttribute(delegate, "throw")',
    ),
  ),
  fault(
    "exit-thrown-into-delegate",
    "GeneratorExit is passed to the throw of a delegate, which should be closed",
    edit(GENERATOR, "closesDelegate && isExit(args[0] as Value)", "false"),
  ),
  fault(
    "await-takes-plain-generator",
    "await accepts a generator that types.coroutine has not marked",
    edit(
      "protocols/awaiting.ts",
      "if (isCoroutine(value)) {",
      'if (isCoroutine(value) || value.kind === "generator") {',
    ),
  ),
  fault(
    "await-hook-not-inherited",
    "await finds __await__ only in the object's own class",
    edit(
      "protocols/awaiting.ts",
      "typeOf(value).slots.await;",
      'typeOf(value).dict.has("__await__") && typeOf(value).slots.await;',
    ),
  ),
  reported(
    "brython-dev/brython#1193",
    "async-exit-not-awaited",
    "async with calls __aexit__ after a normal end, but does not await the result",
    edit(EXCEPTION_FLOW, "leave(None, None, None);", "env.once(call, exit, [None, None, None]);"),
  ),
  reported(
    "brython-dev/brython#2943",
    "aclose-skips-cleanup",
    "aclose() marks an asynchronous generator as ended, and runs none of its code",
    edit(
      "types/async-generator.ts",
      "generator.isClosing = isClose;",
      "if (isClose) { generator.settle(undefined); this.end(); throw stopIteration(None); }",
    ),
  ),
  fault(
    "async-for-swallows-stop-in-body",
    "StopAsyncIteration from the body of async for ends the loop",
    edit(
      "../evaluator/statements.ts",
      "return executeLoop(node, env, () => assignNext(node, iterator, env));",
      `try { return executeLoop(node, env, () => assignNext(node, iterator, env)); }
      catch (thrown) { if (!node.isAsync || thrown.type !== types.StopAsyncIteration) throw thrown; }`,
    ),
  ),
];
