/**
 * Whether CPython holds an instance's attributes in the object itself. Deleting one then takes a route of its
 * own, which shows in the `name` and `obj` of the AttributeError when it is missing. And a name of a subclass
 * of `str` makes CPython build the dictionary, and hash the name for it.
 */
import { facts } from "../../versions/facts.js";
import { builtInBase } from "../classes/layout.js";
import { objectType, type PyObject, type PyType, type Value } from "../core.js";

/** SHARED_KEYS_MAX_SIZE */
const MOST_SHARED_KEYS = 30;

/** The names for which every instance of a class has a place. */
export class SharedKeys {
  private readonly names = new Set<string>();
  private room: number;

  constructor(instancesSoFar: number) {
    this.room = Math.max(1, MOST_SHARED_KEYS - instancesSoFar);
  }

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

function sharedKeysOf(type: PyType): SharedKeys {
  type.sharedKeys ??= new SharedKeys(type.instanceCount);
  return type.sharedKeys;
}

/** Whether the object still holds its attributes itself, and could hold these too. Asking reserves their places. */
export function holdsInline({ type, dict, wasReassigned }: PyObject, names: readonly Value[]): boolean {
  if (!hasRoomInline(type) || wasReassigned) return false;
  const keys = sharedKeysOf(type);
  for (const { key } of dict?.entries() ?? []) if (!keys.admits(key)) return false;
  return names.every((name) => keys.admits(name));
}

/** An attribute of one instance takes a place in all the others. */
export function reservePlaces(self: PyObject, names: readonly Value[] = []): void {
  holdsInline(self, names);
}

/** Whether reading by a name of a subclass of `str` builds the dictionary. From 3.13 the class alone decides. */
export function buildsDictForOtherNames(self: PyObject): boolean {
  return facts.inlineValuesNeed === "plain base" ? holdsInline(self, []) : hasRoomInline(self.type);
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
