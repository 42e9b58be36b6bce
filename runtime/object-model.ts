/**
 * Python's object model as a library, with its built-in values and no evaluator. Call `followPython` first.
 * Python exceptions are thrown as `PyException`s.
 */
import "./values/all.js";

export type { PythonBuild } from "../program/version.js";
export { pythonFunction } from "./library/building.js";
export { deleteAttribute, findAttribute, getAttribute, setAttribute } from "./model/attributes/access.js";
export { buildClass, type ClassBody } from "./model/classes/class-statement.js";
export {
  type Args,
  Ellipsis,
  type Kwargs,
  None,
  NotImplemented,
  PyCell,
  PyList,
  PyObject,
  PyTuple,
  PyType,
  tuple,
  typeOf,
  types,
  type Value,
} from "./model/core.js";
export { PyDict } from "./model/dict.js";
export { newError, PyException, Unsupported } from "./model/errors.js";
export { followPython } from "./model/native/bootstrap.js";
export type { Observer } from "./model/observer.js";
export { arithmetic, inPlaceArithmetic, unaryArithmetic } from "./model/protocols/arithmetic.js";
export { call } from "./model/protocols/call.js";
export { compare, hash } from "./model/protocols/comparison.js";
export { contains, getItem, length, setItem } from "./model/protocols/containers.js";
export { enterContext } from "./model/protocols/context-managers.js";
export { isTrue, toIndex } from "./model/protocols/conversion.js";
export { isInstance, isSubclass } from "./model/protocols/instance-checks.js";
export { getIterator, iterate, next } from "./model/protocols/iteration.js";
export { formatObject, repr, str } from "./model/protocols/text.js";
export { RULES, type RuleName } from "./model/rules.js";
export { type Frame, thread } from "./model/thread.js";
export { type CodeDetails, PyCode, PyFunction } from "./model/types/function.js";
