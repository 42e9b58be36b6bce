import { facts } from "../versions/facts.js";
import { byteLength } from "../versions/widths.js";
import {
  type Args,
  hasType,
  isSubtype,
  PyObject,
  type PyTuple,
  PyType,
  tupleOf,
  types,
  type Value,
} from "./core.js";
import { computed } from "./sameness.js";
import { thread } from "./thread.js";

/** A Python exception. It is thrown as it is: anything else that is thrown is not the program's to catch. */
export class PyException extends PyObject {
  args: PyTuple;
  cause: PyException | undefined;
  context: PyException | undefined;
  suppressContext = false;
  traceback: PyObject | undefined;
  /** The fields of particular exception types, such as `StopIteration.value`. */
  fields: Record<string, Value | undefined> = {};

  constructor(type: PyType, args: Args) {
    super(type);
    this.args = tupleOf(args);
    thread.observer?.madeError?.(this);
  }
}

/** The program needs a part of Python that is not modelled. */
export class Unsupported extends Error {
  readonly line: number | undefined;

  constructor(what: string, line = thread.frame?.line) {
    super(what);
    this.line = line;
  }
}

/** The program needs more work or memory than the runtime gives it, though CPython may well finish it. */
export class LimitExceeded extends Unsupported {
  constructor(limit: string) {
    super(`going past the runtime's limit on ${limit}`);
  }
}

/** Up to this many bytes, each message has a class's name as CPython cuts it. */
const LONGEST_KNOWN_NAME = 100;

/** Call with each name that a class is given. */
export function noteIfLong(name: string): void {
  if (byteLength(name) > LONGEST_KNOWN_NAME) thread.longNames.add(name);
}

function requireKnownWidths(message: Value | undefined): void {
  for (const name of thread.longNames)
    if (typeof message === "string" && message.includes(name))
      throw new Unsupported(`a message that holds a name of over ${LONGEST_KNOWN_NAME} bytes`);
}

/** PyErr_SetObject, for built-in exception types. */
export function newError(type: PyType, ...args: Value[]): PyException {
  requireKnownWidths(args[0]);
  const error = new PyException(type, args.map(computed));
  error.context = thread.handled;
  return error;
}

/** PyErr_Format, for a message that holds a `repr`, which may itself raise. */
export function formatError(type: PyType, message: () => string): PyException {
  if (facts.failedReprReplacesError) return newError(type, message());
  const text = suppressing(types.BaseException, message);
  return text === undefined ? newError(type) : newError(type, text);
}

export function typeError(message: string): PyException {
  return newError(types.TypeError, message);
}

export function valueError(message: string): PyException {
  return newError(types.ValueError, message);
}

export function attributeError(message: string): PyException {
  return newError(types.AttributeError, message);
}

export function runtimeError(message: string): PyException {
  return newError(types.RuntimeError, message);
}

export function overflowError(message: string): PyException {
  return newError(types.OverflowError, message);
}

/** _PyErr_FormatFromCause */
export function causedBy(cause: PyException, error: PyException): PyException {
  return Object.assign(error, { cause, context: cause, suppressContext: true });
}

/** The part of _PyErr_SetObject that sets the context, and keeps a chain of contexts from becoming a cycle. */
export function chain(error: PyException, handled: PyException | undefined): void {
  if (!handled || handled === error) return;
  const seen = new Set<PyException>();
  for (let link: PyException | undefined = handled; link && !seen.has(link); link = link.context) {
    seen.add(link);
    if (link.context === error) link.context = undefined;
  }
  error.context = handled;
}

/** PyExceptionClass_Check */
export function isExceptionClass(value: Value): value is PyType {
  return (
    value instanceof PyType && (value.isHeap ? value.hasExceptionFlag : isSubtype(value, types.BaseException))
  );
}

/** PyExceptionInstance_Check */
export function isException(value: Value): value is PyException {
  return value instanceof PyException && isExceptionClass(value.type);
}

/** PyErr_ExceptionMatches. For BaseException it is PyErr_Occurred, which does not look at the MRO. */
export function isError(thrown: unknown, type: PyType): thrown is PyException {
  return thrown instanceof PyException && (type === types.BaseException || hasType(thrown, type));
}

/** Calls `action` with `args`, and gives `undefined` in place of an exception of the given type. */
export function suppressing<Given extends unknown[], T>(
  type: PyType,
  action: (...args: Given) => T,
  ...args: Given
): T | undefined {
  try {
    return action(...args);
  } catch (thrown) {
    if (isError(thrown, type)) return undefined;
    throw thrown;
  }
}

/** The Python exception that was thrown. Anything else goes on its way. */
export function caught(thrown: unknown): PyException {
  if (thrown instanceof PyException) return thrown;
  // The host's stack may be too small for Python's own limit to be reached first.
  if (thrown instanceof RangeError && thrown.message.includes("call stack")) return recursionError();
  throw thrown;
}

export function recursionError(): PyException {
  thread.overflows++;
  return newError(types.RecursionError, "maximum recursion depth exceeded");
}
