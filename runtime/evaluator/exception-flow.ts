/** `raise`, `try` and `with`. */

import type { Handler, StatementOf } from "../../program/syntax.js";
import { isSubtype, None, PyObject, PyTuple, type PyType, typeOf, types, type Value } from "../model/core.js";
import {
  caught,
  chain,
  formatError,
  isException,
  isExceptionClass,
  PyException,
  runtimeError,
  suppressing,
  typeError,
} from "../model/errors.js";
import { decided } from "../model/observer.js";
import { call } from "../model/protocols/call.js";
import { ASYNC_WITH, enterContext, WITH } from "../model/protocols/context-managers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isSubclass } from "../model/protocols/instance-checks.js";
import { createException } from "../model/protocols/raising.js";
import { repr } from "../model/protocols/text.js";
import { refusal } from "../model/refusals.js";
import { Suspension } from "../model/suspension/body.js";
import { thread } from "../model/thread.js";
import { addNote } from "../model/types/exception-notes.js";
import { facts } from "../versions/facts.js";
import { assign } from "./assignment.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";
import { executeBlock, type Jump } from "./statements.js";
import { awaitValue } from "./suspension.js";

function instantiate(value: Value, complaint: string): PyException {
  const instance = isExceptionClass(value) ? call(value) : value;
  if (isException(instance)) return instance;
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
  if (cause !== undefined) {
    instance.cause =
      cause === None ? undefined : instantiate(cause, "exception causes must derive from BaseException");
    instance.suppressContext = true;
  }
  // A class whose `__new__` gives an instance of another is still the class that was raised.
  const type = isExceptionClass(value) ? value : instance.type;
  const error = facts.normalisesAtHandlers && type === instance.type ? instance : normalise(instance, type);
  // The traceback gains an entry, and so has a new head.
  error.traceback = undefined;
  chain(error, thread.handled);
  throw error;
}

/** PyErr_NormalizeException: if the class disowns the instance, it becomes the argument of a new one. */
function normalise(error: PyException, type = error.type): PyException {
  try {
    return isSubclass(error.type, type) ? error : wrap(error, type);
  } catch (thrown) {
    return caught(thrown);
  }
}

function wrap(error: PyException, type: PyType): PyException {
  try {
    return createException(type, [error]);
  } catch (thrown) {
    const failure = caught(thrown);
    if (facts.normalisesAtHandlers) return failure;
    // get_normalization_failure_note
    const shown = suppressing(types.BaseException, repr, error) ?? "<unknown>";
    suppressing(
      types.BaseException,
      addNote,
      failure,
      `Normalization failed: type=${type.name} args=${shown}`,
    );
    return failure;
  }
}

/** The exception as a handler gets it. */
export function received(thrown: unknown): PyException {
  return facts.normalisesAtHandlers ? normalise(caught(thrown)) : caught(thrown);
}

/** Gives the exception that `action` raises as its result, which a frame can come back to after it suspends. */
function attempt(env: Environment, action: () => Jump): Jump | PyException {
  return env.once(catching, action);
}

function catching(action: () => Jump): Jump | PyException {
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof Suspension) thrown.isGuarded = true;
    const error = received(thrown);
    error.traceback ??= new PyObject(types.traceback);
    return error;
  }
}

/** Runs `action` while `error` counts as the exception being handled. */
function handling(error: PyException, action: () => Jump): Jump {
  const outer = thread.handled;
  thread.handled = error;
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof Suspension) thrown.handled ??= error;
    throw facts.handlersHaveCleanup ? received(thrown) : thrown;
  } finally {
    thread.handled = outer;
  }
}

export function executeTry(node: StatementOf<"try">, env: Environment): Jump {
  if (node.finalBody.length === 0) return executeHandled(node, env);
  const outcome = attempt(env, () => executeHandled(node, env));
  if (outcome instanceof PyException)
    return handling(outcome, () => executeBlock(node.finalBody, env) ?? rethrow(outcome));
  return executeBlock(node.finalBody, env) ?? outcome;
}

function rethrow(error: PyException): never {
  throw error;
}

function executeHandled({ body, handlers, orElse }: StatementOf<"try">, env: Environment): Jump {
  if (handlers.length === 0) return executeBlock(body, env);
  const outcome = attempt(env, () => executeBlock(body, env));
  if (!(outcome instanceof PyException)) return outcome ?? executeBlock(orElse, env);
  return handling(outcome, () => {
    const handler = handlers.find(({ type }) => !type || env.once(matches, outcome, evaluate(type, env)));
    return handler ? executeHandler(handler, outcome, env) : rethrow(outcome);
  });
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
  env.once(() => env.write(name, error));
  const outcome = attempt(env, () => executeBlock(body, env));
  env.write(name, None);
  env.write(name, undefined);
  return outcome instanceof PyException ? rethrow(outcome) : outcome;
}

/** `depth` counts the managers that have been entered. */
export function executeWith(node: StatementOf<"with">, env: Environment, depth = 0): Jump {
  const item = node.items[depth];
  if (!item) return executeBlock(node.body, env);
  const form = node.isAsync ? ASYNC_WITH : WITH;
  const resultOf = (method: string, value: Value) => (node.isAsync ? awaitValue(value, env, method) : value);
  const manager = evaluate(item.manager, env);
  const { entered, exit } = env.once(enterContext, manager, form);
  env.journal?.hold(exit);
  const leave = (...args: Value[]) => resultOf(form.exit, env.once(call, exit, args));
  const value = resultOf(form.enter, entered);
  const outcome = attempt(env, () => {
    if (item.target) assign(item.target, value, env);
    return executeWith(node, env, depth + 1);
  });
  if (outcome instanceof PyException) {
    env.once(decided, "context.exit", typeOf(manager), form.exit);
    return handling(outcome, () =>
      isTrue(leave(outcome.type, outcome, outcome.traceback ?? None)) ? undefined : rethrow(outcome),
    );
  }
  leave(None, None, None);
  return outcome;
}
