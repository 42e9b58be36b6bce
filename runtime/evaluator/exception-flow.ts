/** `raise`, `try` and `with`. */

import type { Block, Handler, StatementOf, WithItem } from "../../program/syntax.js";
import { isSubtype, None, PyObject, PyTuple, PyType, typeOf, types, type Value } from "../model/core.js";
import { caught, formatError, PyException, runtimeError, typeError } from "../model/errors.js";
import { decided } from "../model/observer.js";
import { call } from "../model/protocols/call.js";
import { enterContext } from "../model/protocols/context-managers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isSubclass } from "../model/protocols/instance-checks.js";
import { repr } from "../model/protocols/text.js";
import { refusal } from "../model/refusals.js";
import { thread } from "../model/thread.js";
import { facts } from "../versions/facts.js";
import { assign } from "./assignment.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";
import { executeBlock, type Jump } from "./statements.js";

function isExceptionClass(value: Value): value is PyType {
  return value instanceof PyType && isSubtype(value, types.BaseException);
}

function instantiate(value: Value, complaint: string): PyException {
  const instance = isExceptionClass(value) ? call(value) : value;
  if (instance instanceof PyException) return instance;
  if (instance === value) throw typeError(complaint);
  throw formatError(
    types.TypeError,
    () =>
      `calling ${repr(value)} should have returned an instance of BaseException, not ${repr(typeOf(instance))}`,
  );
}

export function executeRaise({ exception, cause }: StatementOf<"raise">, env: Environment): never {
  if (!exception) throw thread.handled ?? runtimeError("No active exception to reraise");
  return raise(evaluate(exception, env), cause && evaluate(cause, env));
}

/** do_raise */
export function raise(value: Value, cause?: Value): never {
  const instance = instantiate(value, "exceptions must derive from BaseException");
  const error = facts.normalisesAtHandlers ? instance : normalise(instance);
  if (cause !== undefined) {
    error.cause =
      cause === None ? undefined : instantiate(cause, "exception causes must derive from BaseException");
    error.suppressContext = true;
  }
  // The traceback gains an entry, and so has a new head.
  error.traceback = undefined;
  const { handled } = thread;
  if (handled && handled !== error) {
    unlink(error, handled);
    error.context = handled;
  }
  throw error;
}

/** PyErr_NormalizeException: if the metaclass disowns the instance, it becomes the argument of a new one. */
function normalise(error: PyException): PyException {
  try {
    return isSubclass(error.type, error.type)
      ? error
      : instantiate(call(error.type, [error]), "exceptions must derive from BaseException");
  } catch (thrown) {
    return caught(thrown);
  }
}

/** The exception as a handler gets it. */
export function received(thrown: unknown): PyException {
  return facts.normalisesAtHandlers ? normalise(caught(thrown)) : caught(thrown);
}

/** Keeps a chain of contexts from becoming a cycle. */
function unlink(error: PyException, head: PyException): void {
  const seen = new Set<PyException>();
  for (let link: PyException | undefined = head; link && !seen.has(link); link = link.context) {
    seen.add(link);
    if (link.context === error) link.context = undefined;
  }
}

/** Runs `action` while the thrown exception counts as the one being handled. */
function handling<T>(thrown: unknown, action: (error: PyException) => T): T {
  const error = received(thrown);
  error.traceback ??= new PyObject(types.traceback);
  const outer = thread.handled;
  thread.handled = error;
  try {
    return action(error);
  } catch (escaped) {
    throw facts.handlersHaveCleanup ? received(escaped) : escaped;
  } finally {
    thread.handled = outer;
  }
}

export function executeTry(node: StatementOf<"try">, env: Environment): Jump {
  if (node.finalBody.length === 0) return executeHandled(node, env);
  let jump: Jump;
  try {
    jump = executeHandled(node, env);
  } catch (thrown) {
    return handling(thrown, (error) => executeBlock(node.finalBody, env) ?? rethrow(error));
  }
  return executeBlock(node.finalBody, env) ?? jump;
}

function rethrow(error: PyException): never {
  throw error;
}

function executeHandled({ body, handlers, orElse }: StatementOf<"try">, env: Environment): Jump {
  if (handlers.length === 0) return executeBlock(body, env);
  let jump: Jump;
  try {
    jump = executeBlock(body, env);
  } catch (thrown) {
    return handling(thrown, (error) => {
      const handler = handlers.find(({ type }) => !type || matches(error, evaluate(type, env)));
      return handler ? executeHandler(handler, error, env) : rethrow(error);
    });
  }
  return jump ?? executeBlock(orElse, env);
}

/** PyErr_GivenExceptionMatches, which asks no `__subclasscheck__`. */
function matches(error: PyException, expected: Value): boolean {
  const classes: readonly Value[] = expected instanceof PyTuple ? expected.items : [expected];
  if (!classes.every(isExceptionClass))
    throw refusal(
      "except.not-a-class",
      typeOf(expected),
      "",
      "catching classes that do not inherit from BaseException is not allowed",
    );
  // Between built-in exceptions, a `try` only serves to show what was raised.
  if (error.type.isHeap || classes.some(({ isHeap }) => isHeap)) decided("except.match", error.type);
  return classes.some((type) => isSubtype(error.type, type));
}

function executeHandler({ name, body }: Handler, error: PyException, env: Environment): Jump {
  if (name === undefined) return executeBlock(body, env);
  env.write(name, error);
  try {
    return executeBlock(body, env);
  } catch (thrown) {
    throw received(thrown);
  } finally {
    env.write(name, None);
    env.write(name, undefined);
  }
}

export function executeWith([item, ...inner]: readonly WithItem[], body: Block, env: Environment): Jump {
  if (!item) return executeBlock(body, env);
  const manager = evaluate(item.manager, env);
  const { entered, exit } = enterContext(manager);
  let jump: Jump;
  try {
    if (item.target) assign(item.target, entered, env);
    jump = executeWith(inner, body, env);
  } catch (thrown) {
    decided("context.exit", typeOf(manager), "__exit__");
    return handling(thrown, (error) =>
      isTrue(call(exit, [error.type, error, error.traceback ?? None])) ? undefined : rethrow(error),
    );
  }
  call(exit, [None, None, None]);
  return jump;
}
