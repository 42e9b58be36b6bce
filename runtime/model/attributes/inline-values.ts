/**
 * Whether CPython holds an instance's attributes in the object itself. Deleting one then takes a route of its
 * own, which shows in the `name` and `obj` of the AttributeError when it is missing. And a name of a subclass
 * of `str` makes CPython build the dictionary, and hash the name for it.
 */
import { facts } from "../../versions/facts.js";
import { builtInBase } from "../classes/layout.js";
import { objectType, type PyObject, PyTuple, type PyType, type Value } from "../core.js";

/** SHARED_KEYS_MAX_SIZE */
const MOST_SHARED_KEYS = 30;

/** The names for which every instance of a class has a place. */
export class SharedKeys {
  private readonly names = new Set<string>();
  private room = MOST_SHARED_KEYS;

  /** _PyObject_InitInlineValues: each instance leaves less room, so that later ones waste less. */
  noteInstance(): void {
    if (this.room > 1) this.room--;
  }

  /** insert_into_splitdictkeys */
  admits(name: Value): boolean {
    if (typeof name !== "string") return false;
    if (this.names.has(name)) return true;
    if (this.room === 0) return false;
    this.room--;
    this.names.add(name);
    return true;
  }
}

/** type_ready_managed_dict and _PyDict_NewKeysForClass */
export function shareKeys(type: PyType): void {
  if (!hasRoomInline(type)) return;
  type.sharedKeys = new SharedKeys();
  const known = facts.staticAttributesSeedSharedKeys && type.dict.get("__static_attributes__");
  if (!(known instanceof PyTuple)) return;
  // One place is kept free.
  for (const name of known.items.slice(0, MOST_SHARED_KEYS - 1)) type.sharedKeys.admits(name);
}

/** Whether the object still holds its attributes itself, and could hold `name` too. Asking reserves its place. */
export function holdsInline({ type, dict, wasReassigned }: PyObject, name?: Value): boolean {
  if (!type.sharedKeys || wasReassigned || (dict && !dict.sharedKeys)) return false;
  return name === undefined || type.sharedKeys.admits(name);
}

/** Whether reading by a name of a subclass of `str` builds the dictionary. From 3.13 the class alone decides. */
export function buildsDictForOtherNames(self: PyObject): boolean {
  return facts.inlineValuesNeed === "plain base" ? holdsInline(self) : self.type.sharedKeys !== undefined;
}

function hasRoomInline(type: PyType): boolean {
  if (!type.layout.hasManagedDict) return false;
  switch (facts.inlineValuesNeed) {
    case "plain base":
      return builtInBase(type) === objectType;
    case "no fields":
      return type.layout.basicSize === objectType.layout.basicSize;
    case "fixed size":
      return type.layout.itemSize === 0;
  }
}
