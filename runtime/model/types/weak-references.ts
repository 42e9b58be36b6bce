import { PyObject, typeName, typeOf, type Value } from "../core.js";
import { typeError } from "../errors.js";

/** Nothing is ever collected while a program runs, so a reference, once made, stays in its referent's list. */
const lists = new WeakMap<PyObject, PyObject[]>();

export function weakReferencesTo(referent: Value): PyObject[] {
  if (!(referent instanceof PyObject) || typeOf(referent).layout.weakOffset === 0) {
    throw typeError(`cannot create weak reference to '${typeName(referent)}' object`);
  }
  const list = lists.get(referent) ?? [];
  lists.set(referent, list);
  return list;
}
