import { type Args, type PyType, typeName } from "../core.js";
import { isException, type PyException, typeError } from "../errors.js";
import { call } from "./call.js";
import { repr } from "./text.js";

/** _PyErr_CreateException */
export function createException(type: PyType, args: Args): PyException {
  const made = call(type, args);
  if (isException(made)) return made;
  throw typeError(
    `calling ${repr(type)} should have returned an instance of BaseException, not ${typeName(made)}`,
  );
}
