import { PyObject, PyType, typeName, typeOf, types, type Value } from "../core.js";
import { Unsupported } from "../errors.js";
import { requireAlive } from "../lifetimes.js";
import { refusal } from "../refusals.js";
import { thread } from "../thread.js";

export class WeakReference extends PyObject {
  knownHash: bigint | undefined;
  readonly #referent: PyObject;

  constructor(
    type: PyType,
    referent: PyObject,
    /** Who made it. A class's bases hold it by a plain reference, and a container's has a callback. */
    readonly maker: "program" | "bases" | "container" = "program",
  ) {
    super(type);
    this.#referent = referent;
  }

  /** The referent, dead or alive. */
  get target(): PyObject {
    return this.#referent;
  }

  get referent(): PyObject {
    requireAlive([this.#referent], "a weak reference to an object");
    return this.#referent;
  }

  /** is_basic_ref */
  get isPlain(): boolean {
    return this.type === types.ReferenceType && this.maker !== "container";
  }
}

export function asReferent(referent: Value): PyObject {
  if (!(referent instanceof PyObject) || typeOf(referent).layout.weakOffset === 0)
    throw refusal(
      "weak-reference.refused",
      typeOf(referent),
      "__weakref__",
      `cannot create weak reference to '${typeName(referent)}' object`,
    );
  return referent;
}

/** Every reference that has been made to an object, including those that the program has dropped. */
function referencesMadeTo(referent: PyObject): WeakReference[] {
  const list =
    thread.weakReferences.get(referent) ??
    (referent instanceof PyType ? [new WeakReference(types.ReferenceType, referent, "bases")] : []);
  thread.weakReferences.set(referent, list);
  return list as WeakReference[];
}

/** get_basic_refs. Every plain reference to an object is one and the same. */
export function plainReferenceTo(referent: PyObject): WeakReference | undefined {
  const [first] = referencesMadeTo(referent);
  return first?.isPlain ? first : undefined;
}

/** insert_weakref: the plain reference comes first, and then the others, newest first. */
export function enlist(reference: WeakReference): WeakReference {
  const { target } = reference;
  referencesMadeTo(target).splice(plainReferenceTo(target) ? 1 : 0, 0, reference);
  return reference;
}

/** The first `most` references to an object, as the program may see them. */
export function weakReferencesTo(referent: PyObject, most = Infinity): WeakReference[] {
  // The interpreter's own caches, and those of `abc`, refer to classes.
  if (referent instanceof PyType && most > 1) throw new Unsupported("the list of weak references to a class");
  const references = referencesMadeTo(referent).slice(0, most);
  requireAlive(
    references.filter(({ maker }) => maker !== "bases"),
    "a weak reference",
  );
  return references;
}
