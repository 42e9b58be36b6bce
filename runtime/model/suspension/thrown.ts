import { facts } from "../../versions/facts.js";
import { type Args, None, PyTuple, type PyType, typeName, typeOf, types, type Value } from "../core.js";
import { caught, isException, isExceptionClass, type PyException, typeError } from "../errors.js";
import { decided } from "../observer.js";
import { isSubclass } from "../protocols/instance-checks.js";
import { createException } from "../protocols/raising.js";

/** The exception that the arguments of `throw` stand for, as at `throw_here` in _gen_throw. */
export function exceptionToThrow([kind = None, value = None, traceback = None]: Args): PyException {
  if (traceback !== None && typeOf(traceback) !== types.traceback)
    throw typeError("throw() third argument must be a traceback object");
  if (isExceptionClass(kind)) return instantiate(kind, value);
  if (!isException(kind)) {
    throw typeError(
      `exceptions must be classes or instances deriving from BaseException, not ${typeName(kind)}`,
    );
  }
  if (value !== None) throw typeError("instance exception may not have a separate value");
  return kind;
}

/** PyErr_NormalizeException. If making the exception fails, the failure is thrown in its place. */
function instantiate(type: PyType, value: Value): PyException {
  decided("generator.throw-class", type);
  try {
    if (isException(value) && isSubclass(value.type, type)) return value;
    const made = createException(
      type,
      value === None ? [] : value instanceof PyTuple ? value.items : [value],
    );
    // PyErr_Restore wants that very class.
    return made.type === type || facts.normalisesAtHandlers ? made : createException(type, [made]);
  } catch (thrown) {
    return caught(thrown);
  }
}
