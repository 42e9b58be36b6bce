/** Where an instance keeps its slots, dictionary and weak references, and which layouts can be combined. */

import type { BuiltInShape } from "../../versions/built-ins.js";
import { facts, messages } from "../../versions/facts.js";
import { isSubtype, objectType, PyType, typeName, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { decided } from "../observer.js";
import { refusal } from "../refusals.js";

/** Sizes and offsets are in bytes. An offset of 0 means absent, and a negative one outside the object. */
export interface Layout {
  readonly basicSize: number;
  readonly itemSize: number;
  readonly dictOffset: number;
  readonly weakOffset: number;
  /** Whether the garbage collector tracks instances, which costs a header. */
  readonly collected: boolean;
  /** Whether the dictionary or the weak references live in a second header, before the object. */
  readonly hasManagedDict: boolean;
  readonly hasManagedWeak: boolean;
  /** The names that this class itself declared, sorted. Unset without `__slots__`. */
  readonly slotNames?: readonly string[];
}

/** What a class adds to the layout of its base. */
export interface Additions {
  readonly slotNames?: readonly string[];
  readonly dict: boolean;
  readonly weak: boolean;
}

export function builtInLayout({ sizes, collected }: BuiltInShape, base: PyType | undefined): Layout {
  if (!sizes) return { ...(base as PyType).layout, collected };
  const [basicSize, itemSize, dictOffset, weakOffset] = sizes;
  return {
    basicSize,
    itemSize,
    dictOffset,
    weakOffset,
    collected,
    hasManagedDict: false,
    hasManagedWeak: false,
  };
}

/** type_new_descriptors */
export function extendLayout(base: Layout, { slotNames, dict, weak }: Additions): Layout {
  const word = facts.wordSize;
  const managesDict = dict && (base.itemSize === 0 ? facts.managedDict : facts.managedDictOnVariableSize);
  const managesWeak = weak && facts.managedWeakReferences;
  let { dictOffset, weakOffset } = base;
  let size = base.basicSize + word * (slotNames?.length ?? 0);

  if (dict && !managesDict) {
    // The dictionary of a variable-sized object comes after its items, so it is found from the end.
    dictOffset = base.itemSize === 0 ? size : -word;
    size += word;
  }
  if (managesWeak) {
    weakOffset = -(2 + collectorWords()) * word;
  } else if (weak) {
    weakOffset = size;
    size += word;
  }
  if (managesDict) dictOffset = facts.managedDictOffsetIsMinusOne ? -1 : -size - 3 * word;

  return {
    basicSize: size,
    itemSize: base.itemSize,
    dictOffset,
    weakOffset,
    collected: facts.allClassesAreCollected || base.collected || size > base.basicSize,
    hasManagedDict: base.hasManagedDict || managesDict,
    hasManagedWeak: base.hasManagedWeak || managesWeak,
    slotNames,
  };
}

/** PyGC_Head. A free-threaded collector finds objects through the allocator, and needs none. */
function collectorWords(): number {
  return facts.freeThreaded ? 0 : 2;
}

/** _PyType_PreHeaderSize */
export function headerSize(layout: Layout): number {
  const managedWords = layout.hasManagedDict || layout.hasManagedWeak ? 2 : 0;
  return (managedWords + (layout.collected ? collectorWords() : 0)) * facts.wordSize;
}

/** best_base: the first base whose layout includes those of all the others. */
export function bestBase(bases: readonly Value[]): PyType {
  let best: PyType | undefined;
  for (const base of bases) {
    if (!(base instanceof PyType)) throw typeError(messages.basesMustBeTypes({ given: typeName(base) }));
    requireMro(base);
    if (base.isFinal)
      throw refusal("layout.invalid-base", base, "", `type '${base.name}' is not an acceptable base type`);
    if (best && isSubtype(solidBase(best), solidBase(base))) continue;
    if (best && !isSubtype(solidBase(base), solidBase(best))) {
      decided("layout.conflict", base);
      throw typeError("multiple bases have instance lay-out conflict");
    }
    if (best) decided("layout.later-base", base);
    best = base;
  }
  return best ?? objectType;
}

/** A class has no MRO while its own `mro()` runs for the first time. */
export function requireMro({ mro, name }: PyType): readonly PyType[] {
  if (!mro) throw typeError(`Cannot extend an incomplete type '${name}'`);
  return mro.items;
}

/** The nearest base that no program made. */
export function builtInBase(type: PyType): PyType {
  return type.isHeap ? builtInBase(type.base as PyType) : type;
}

/** solid_base: the nearest ancestor that adds storage of its own. */
export function solidBase(type: PyType): PyType {
  const solid = type.base ? solidBase(type.base) : objectType;
  return addsStorage(type, solid.layout) ? type : solid;
}

/** extra_ivars. A trailing word for weak references, then one for the dictionary, does not count. */
function addsStorage({ layout, isHeap }: PyType, base: Layout): boolean {
  let size = layout.basicSize;
  if (isHeap && layout.itemSize === 0) {
    if (base.weakOffset === 0 && layout.weakOffset + facts.wordSize === size) size -= facts.wordSize;
    if (base.dictOffset === 0 && layout.dictOffset + facts.wordSize === size) size -= facts.wordSize;
  }
  return size !== base.basicSize || layout.itemSize !== base.itemSize;
}
