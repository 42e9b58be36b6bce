/** Keeps each class's slots in step with the special methods along its MRO. */

import { rememberedByPart } from "../../../program/remembered.js";
import { findInMro } from "../attributes/lookup.js";
import { isSubtype, None, objectType, type PyType, textOf } from "../core.js";
import type { PyDict } from "../dict.js";
import { isBuiltInConstructor } from "../native/functions.js";
import { SlotWrapper } from "../native/slot-wrappers.js";
import { decided } from "../observer.js";
import { refuseToHash } from "../protocols/comparison.js";
import { type SlotDefinition, slotDefinitions, slotsFedBy } from "./definitions.js";
import type { Slot, SlotName, Slots } from "./slots.js";

/** inherit_slots, then fixup_slot_dispatchers */
export function fillSlots(type: PyType, base: PyType): void {
  const ancestors = type.mro?.items ?? [];
  // A slot whose methods nothing but `object` defines stays as it is there, which spares updating most.
  const endsInObject = ancestors.at(-1) === objectType;
  type.slots = endsInObject ? { ...objectType.slots } : copySlots(base.slots);
  type.slots.new = base.slots.new;
  const definitions = endsInObject ? slotsWithMethodsIn(ancestors.slice(0, -1)) : slotDefinitions();
  // What is inherited is about to be overwritten, but `isFedByWrapper` looks at it first.
  for (const { slot } of definitions) {
    if (slot !== "new")
      setSlot(type.slots, slot, ancestors.find((ancestor) => ancestor.slots[slot])?.slots[slot]);
  }
  for (const definition of definitions) updateSlot(type, definition);
}

/** In the order of their definitions, which decides between two slots that share a method. */
function slotsWithMethodsIn(classes: readonly PyType[]): SlotDefinition[] {
  const found: SlotDefinition[] = [];
  for (const { dict, isHeap } of classes) {
    for (const definition of isHeap ? slotsFedFrom(dict) : slotsFedFromBuiltIn(dict))
      if (!found.includes(definition)) found.push(definition);
  }
  const all = slotDefinitions();
  return found.sort((one, other) => all.indexOf(one) - all.indexOf(other));
}

function slotsFedFrom(dict: PyDict): SlotDefinition[] {
  const found: SlotDefinition[] = [];
  for (const { key } of dict.entries())
    for (const definition of slotsFedBy(textOf(key) ?? "")) found.push(definition);
  return found;
}

const slotsFedFromBuiltIn = rememberedByPart(slotsFedFrom);

/** update_slot and update_subclasses, after `name` was set or deleted on a class. */
export function refreshSlots(type: PyType, name: string): void {
  const definitions = slotsFedBy(name);
  if (definitions.length === 0) return;
  for (const definition of definitions) updateSlot(type, definition);
  for (const subclass of type.subclasses) {
    if (subclass.dict.has(name)) continue;
    decided("slots.propagated", subclass, name);
    refreshSlots(subclass, name);
  }
}

/** update_all_slots */
export function refreshAllSlots(type: PyType): void {
  for (const { methods } of slotDefinitions()) {
    for (const { name } of methods) refreshSlots(type, name);
  }
}

/**
 * update_one_slot. The slot calls a built-in function directly if every method that feeds it wraps that
 * one function. Otherwise it gets the dispatcher, which looks the methods up at each use.
 */
function updateSlot(type: PyType, { slot, dispatcher, methods }: SlotDefinition): void {
  let direct: Slot | undefined;
  let generic: Slot | undefined;
  let needsGeneric = false;

  for (const { name, wrapper } of methods) {
    const method = findInMro(type, name);
    if (method === undefined) continue;
    if (method instanceof SlotWrapper && method.name === name) {
      if (isFedByWrapper(type, slot, name)) generic = dispatcher;
      const fits = method.wrapper === wrapper && isSubtype(type, method.owner);
      if (fits && (direct === undefined || direct === method.wrapped)) direct = method.wrapped;
      else needsGeneric = true;
    } else if (slot === "new" && isBuiltInConstructor(method)) {
      // Keeping what is there means that the dispatcher outlives a deleted `__new__`.
      direct = type.slots.new;
    } else if (slot === "hash" && method === None) {
      direct = refuseToHash;
    } else {
      needsGeneric = true;
      generic = dispatcher;
    }
  }
  setSlot(type.slots, slot, direct && !needsGeneric ? direct : generic);
}

/** resolve_slotdups: `list.__add__` wraps concatenation, and must not make its subclasses numbers. */
function isFedByWrapper(type: PyType, slot: SlotName, name: string): boolean {
  const filled = slotsFedBy(name).filter((definition) => type.slots[definition.slot]);
  return filled.length !== 1 || filled[0]?.slot === slot;
}

export function setSlot(slots: Slots, name: SlotName, slot: Slot | undefined): void {
  (slots as Record<SlotName, Slot | undefined>)[name] = slot;
}

/**
 * A spread is faster, but V8 gives each spread of a spread a new hidden class, which slows every read of a
 * slot. So only the slots of `object`, which are made here, are ever spread.
 */
export function copySlots(slots: Slots): Slots {
  return Object.assign({}, slots);
}
