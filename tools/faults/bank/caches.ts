/** The runtime has no caches. These faults add one, as a faster implementation would, and forget one way to spoil it. */

import { edit } from "../../edit.js";
import { fault } from "../patch.js";

/** Remembers each class's ordinary attributes in `holder`, and runs `forget` when a class changes. */
function attributeCache({ holder = "type.mro", forget }: { holder?: string; forget: string }) {
  return [
    edit(
      "attributes/lookup.ts",
      "const key = typeof name",
      `
      if (type.isHeap && candidates === type.mro?.items && typeof name === "string" && !name.startsWith("__")) {
        const cache = (${holder}.cache ??= new Map());
        if (!cache.has(name)) cache.set(name, findInMro(type, name));
        return cache.get(name);
      }
      const key = typeof name`,
    ),
    edit(
      "attributes/classes.ts",
      "refreshSlots(type, exact);",
      `refreshSlots(type, exact);
      const clear = (type) => ${holder}.cache?.delete(name);
      const clearBelow = (type, follows = () => true) => {
        clear(type);
        for (const heir of type.subclasses) if (follows(heir, type)) clearBelow(heir, follows);
      };
      ${forget}`,
    ),
  ];
}

export const CACHE_FAULTS = [
  fault(
    "cache-stale-in-subclasses",
    "A change to a class spoils only its own cache",
    ...attributeCache({ forget: "clear(type);" }),
  ),
  fault(
    "cache-stale-in-grandchildren",
    "A change to a class reaches only its direct subclasses",
    ...attributeCache({ forget: "[type, ...type.subclasses].forEach(clear);" }),
  ),
  fault(
    "cache-stale-through-second-base",
    "A class listens for changes to its first base only",
    ...attributeCache({ forget: "clearBelow(type, (heir, parent) => heir.bases.items[0] === parent);" }),
  ),
  fault(
    "cache-stale-after-delete",
    "Deleting a class attribute spoils no cache",
    ...attributeCache({ forget: "if (value !== undefined) clearBelow(type);" }),
  ),
  fault(
    "cache-stale-after-bases-assignment",
    "Assigning __bases__ spoils no cache",
    ...attributeCache({ holder: "type", forget: "clearBelow(type);" }),
  ),
  fault(
    "descriptor-kind-remembered",
    "Whether a value is a data descriptor is decided once",
    edit(
      "attributes/lookup.ts",
      "return typeOf(attribute).slots.descriptorSet !== undefined;",
      "const isData = typeOf(attribute).slots.descriptorSet !== undefined; return typeOf(attribute).isHeap ? (attribute.isData ??= isData) : isData;",
    ),
  ),
  fault(
    "hot-read-skips-metaclass",
    "After eight reads of a class attribute, the metaclass is no longer asked",
    edit(
      "attributes/classes.ts",
      "const fromMetatype = lookUp(metatype, name);",
      `
      const reads = type.isHeap && !String(name).startsWith("__") ? (type.reads ??= new Map()) : new Map();
      reads.set(name, (reads.get(name) ?? 0) + 1);
      const fromMetatype = reads.get(name) > 8 && type.dict.has(name) ? undefined : lookUp(metatype, name);`,
    ),
  ),
  fault(
    "special-method-does-not-reach-subclasses",
    "A special method set on a class updates only that class's slots",
    edit("slots/update.ts", "if (subclass.dict.has(name)) continue;", "continue;"),
  ),
  fault(
    "deleted-special-method-keeps-slot",
    "Slots are updated when a method is set, not when it is deleted",
    edit(
      "attributes/classes.ts",
      "refreshSlots(type, exact);",
      "if (value !== undefined) refreshSlots(type, exact);",
    ),
  ),
  fault(
    "bases-assignment-keeps-slots",
    "Assigning __bases__ leaves the old special methods in force",
    edit("classes/reassignment.ts", "refreshAllSlots(type);", ""),
  ),
  fault(
    "bases-assignment-skips-descendants",
    "Assigning __bases__ recomputes only that class's MRO",
    edit("classes/reassignment.ts", "recomputeMros(subclass, changes);", ";"),
  ),
];
