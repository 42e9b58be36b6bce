/** Assignment to `__class__` and `__bases__`, which may change anything except where things are stored. */

import { facts, messages } from "../../versions/facts.js";
import { holdsInline } from "../attributes/inline-values.js";
import { instanceDict } from "../attributes/instances.js";
import {
  extendsLayoutOf,
  isSubtype,
  type PyObject,
  PyTuple,
  PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { typeError } from "../errors.js";
import { uncollectedSubclasses, watchForFinalizer } from "../lifetimes.js";
import { decided } from "../observer.js";
import { refusal } from "../refusals.js";
import { refreshAllSlots } from "../slots/update.js";
import { bestBase } from "./layout.js";
import { computeMro } from "./mro.js";

/** object_set_class */
export function setClass(self: Value, type: Value | undefined): void {
  if (type === undefined)
    throw refusal("reassign.undeletable", typeOf(self), "__class__", "can't delete __class__ attribute");
  if (!(type instanceof PyType))
    throw refusal(
      "reassign.wrong-type",
      typeOf(self),
      "__class__",
      `__class__ must be set to a class, not '${typeName(type)}' object`,
    );
  const both = [typeOf(self), type];
  if (!both.every((each) => each.isHeap) && !both.every((each) => isSubtype(each, types.module))) {
    decided("reassign.immutable", type);
    throw typeError(messages.classAssignmentImmutable());
  }
  requireSameLayout(typeOf(self), type, "__class__");
  decided("reassign.class", type);
  // object_set_class moves the attributes into a real dictionary, even if there are none.
  if (holdsInline(self as PyObject)) instanceDict(self);
  typeOf(self).instanceCount--;
  type.countInstance();
  Object.assign(self, { type, wasReassigned: true });
}

/** type_set_bases */
export function setBases(type: PyType, value: Value): void {
  try {
    replaceBases(type, value);
  } catch (thrown) {
    decided("reassign.rolled-back", type);
    throw thrown;
  }
}

function replaceBases(type: PyType, value: Value): void {
  const bases = checkedBases(type, value);
  const base = bestBase(bases.items);
  requireSameLayout(type.base as PyType, base, "__bases__", facts.basesMayLoseStorage ? type : undefined);

  const before = { bases: type.bases, base: type.base };
  const changes: MroChange[] = [];
  Object.assign(type, { bases, base });
  try {
    recomputeMros(type, changes);
  } catch (thrown) {
    // Whatever an `mro()` has assigned in the meantime stays.
    for (const change of changes.reverse()) {
      if (change.type.mro === change.after) change.type.mro = change.before;
    }
    if (type.bases === bases) Object.assign(type, before);
    throw thrown;
  }
  if (type.bases !== bases) return;
  decided("reassign.bases", type, "__bases__");
  for (const parent of before.bases.items) parent.subclasses.delete(type);
  for (const parent of bases.items) parent.subclasses.add(type);
  refreshAllSlots(type);
  watchForFinalizer(type);
}

function checkedBases(type: PyType, value: Value): PyTuple<PyType> {
  const target = `${type.name}.__bases__`;
  const refuse = (message: string) => refusal("reassign.wrong-type", type, "__bases__", message);
  if (!(value instanceof PyTuple)) throw refuse(`can only assign tuple to ${target}, not ${typeName(value)}`);
  if (value.items.length === 0) throw refuse(`can only assign non-empty tuple to ${target}, not ()`);
  for (const base of value.items) {
    if (!(base instanceof PyType))
      throw refuse(`${target} must be tuple of classes, not '${typeName(base)}'`);
    if (isSubtype(base, type) || extendsLayoutOf(base, type)) {
      decided("reassign.cycle", type);
      throw typeError("a __bases__ item causes an inheritance cycle");
    }
  }
  return value;
}

interface MroChange {
  readonly type: PyType;
  readonly before: PyType["mro"];
  readonly after: PyType["mro"];
}

/** mro_hierarchy */
function recomputeMros(type: PyType, changes: MroChange[]): void {
  const before = type.mro;
  if (!computeMro(type)) return;
  changes.push({ type, before, after: type.mro });
  for (const subclass of uncollectedSubclasses(type)) recomputeMros(subclass, changes);
}

/** compatible_for_assignment. Given a `child`, `to` need only bring no storage that the child lacks. */
function requireSameLayout(from: PyType, to: PyType, attribute: string, child?: PyType): void {
  const refuse = (what: string) => {
    decided("reassign.layout-differs", to, attribute);
    return typeError(`${attribute} assignment: '${to.name}' ${what} differs from '${from.name}'`);
  };
  if (!child && from.layout.collected !== to.layout.collected) throw refuse("deallocator");
  const [fromRoot, toRoot] = [layoutRoot(from), layoutRoot(to)];
  const sameFields =
    fromRoot === toRoot || (fromRoot.base === toRoot.base && addSameFields(fromRoot, toRoot));
  const sameHeader = child ? headerIncludes(child, to) : headerIncludes(from, to) && headerIncludes(to, from);
  if (!sameFields || !sameHeader) throw refuse("object layout");
}

function headerIncludes({ layout }: PyType, { layout: other }: PyType): boolean {
  return (layout.hasManagedDict || !other.hasManagedDict) && (layout.hasManagedWeak || !other.hasManagedWeak);
}

/** Climbs while compatible_with_tp_base holds, to the class that gave the layout its present form. */
function layoutRoot(type: PyType): PyType {
  if (!type.base) return type;
  const [own, base] = [type.layout, type.base.layout];
  const sameSize = own.basicSize === base.basicSize && own.itemSize === base.itemSize;
  const sameExtras =
    own.dictOffset === base.dictOffset &&
    own.weakOffset === base.weakOffset &&
    own.collected === base.collected;
  return sameSize && (sameExtras || facts.basesMayLoseStorage) ? layoutRoot(type.base) : type;
}

/** same_slots_added */
function addSameFields(a: PyType, b: PyType): boolean {
  if (!a.isHeap || !b.isHeap) return false;
  const both = [a.layout, b.layout];
  let size = (a.base as PyType).layout.basicSize;
  if (both.every((layout) => layout.dictOffset === size)) size += facts.wordSize;
  if (both.every((layout) => layout.weakOffset === size)) size += facts.wordSize;
  if (a.layout.slotNames && b.layout.slotNames) {
    if (a.layout.slotNames.join() !== b.layout.slotNames.join()) return false;
    size += facts.wordSize * a.layout.slotNames.length;
  }
  return both.every((layout) => layout.basicSize === size);
}
