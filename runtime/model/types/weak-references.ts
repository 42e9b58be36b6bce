import { PyObject, PyType, typeName, typeOf, types, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { thread } from "../thread.js";

export class WeakReference extends PyObject {
  knownHash: bigint | undefined;

  constructor(
    type: PyType,
    readonly referent: Value,
  ) {
    super(type);
  }
}

/** Nothing is ever collected while a program runs, so a reference, once made, stays in its referent's list. */
export function weakReferencesTo(referent: Value): PyObject[] {
  if (!(referent instanceof PyObject) || typeOf(referent).layout.weakOffset === 0) {
    throw typeError(`cannot create weak reference to '${typeName(referent)}' object`);
  }
  // A class starts with the reference that its bases hold it by.
  const list =
    thread.weakReferences.get(referent) ??
    (referent instanceof PyType ? [new WeakReference(types.ReferenceType, referent)] : []);
  thread.weakReferences.set(referent, list);
  return list;
}
