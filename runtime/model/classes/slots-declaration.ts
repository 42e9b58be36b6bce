/** What `__slots__`, or the lack of it, adds to instances, and the descriptors that reach it. */

import { facts, messages } from "../../versions/facts.js";
import { exposeDict, instanceDict, replaceDict } from "../attributes/instances.js";
import { bind, findInMro } from "../attributes/lookup.js";
import { sortedTexts } from "../characters.js";
import {
  isStr,
  isSubtype,
  None,
  objectType,
  type PyObject,
  type PyType,
  textOf,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import type { PyDict } from "../dict.js";
import { attributeError, type PyException, typeError, valueError } from "../errors.js";
import type { Field } from "../native/definitions.js";
import { FieldDescriptor } from "../native/fields.js";
import { decided } from "../observer.js";
import { toTupleItems } from "../protocols/iteration.js";
import { repr } from "../protocols/text.js";
import { refusal } from "../refusals.js";
import { asReferent, weakReferencesTo } from "../types/weak-references.js";
import { type Additions, builtInBase } from "./layout.js";
import { fullName, isIdentifier, mangle } from "./names.js";

/** type_new_slots */
export function readSlots(
  className: string,
  namespace: PyDict,
  base: PyType,
  bases: readonly PyType[],
): Additions {
  const mayAddDict = base.layout.dictOffset === 0;
  const mayAddWeak = base.layout.weakOffset === 0;
  const isVariableSize = base.layout.itemSize !== 0;
  const declaration = namespace.get("__slots__");
  if (declaration === undefined) return { dict: mayAddDict, weak: mayAddWeak && !isVariableSize };

  decided("slots.declared", base);
  const items = isStr(declaration) ? [declaration] : toTupleItems(declaration);
  if (isVariableSize && items.length > 0 && !facts.variableSizeTakesSomeSlots) refuseSlots(base);

  const names: string[] = [];
  let dict = false;
  let weak = false;
  for (const item of items) {
    const name = slotName(item, base);
    if (name === "__dict__") {
      if (dict || !mayAddDict) throw invalidSlot(base, "__dict__ slot disallowed: we already got one");
      dict = true;
    } else if (name === "__weakref__") {
      if (weak || !mayAddWeak) throw invalidSlot(base, messages.secondWeakSlot());
      weak = true;
    } else {
      names.push(mangle(className, name));
      if (names.at(-1) !== name) decided("slots.private", base, name);
    }
  }
  for (const name of names) refuseClassVariable(name, namespace, base);

  // The other bases' instances must not lose what they had.
  const takesWeak = mayAddWeak && (!isVariableSize || facts.variableSizeTakesSomeSlots);
  const hasDict = dict || (mayAddDict && bases.some((other) => other.layout.dictOffset !== 0));
  if (hasDict && !dict) decided("slots.other-base", base);
  return {
    slotNames: sortedTexts(names),
    dict: hasDict,
    weak: weak || (takesWeak && bases.some((other) => other.layout.weakOffset !== 0)),
  };
}

/** The check in type_new_descriptors, which comes after the class has taken its names. */
export function requireRoomForSlots(base: PyType, { slotNames = [] }: Additions): void {
  if (base.layout.itemSize !== 0 && slotNames.length > 0 && !isSubtype(base, types.tuple)) refuseSlots(base);
}

function refuseSlots(base: PyType): never {
  decided("slots.variable-size", base);
  throw typeError(messages.slotsOnVariableSize({ base: base.name }));
}

function invalidSlot(base: PyType, message: string): PyException {
  return refusal("slots.invalid", base, "__slots__", message);
}

/** valid_identifier */
function slotName(item: Value, base: PyType): string {
  const name = textOf(item);
  if (name === undefined) throw invalidSlot(base, `__slots__ items must be strings, not '${typeName(item)}'`);
  if (!isIdentifier(name)) throw invalidSlot(base, "__slots__ must be identifiers");
  return name;
}

function refuseClassVariable(name: string, namespace: PyDict, base: PyType): void {
  // These leave the namespace before the descriptors enter it.
  const isTakenOut =
    name === "__qualname__" ||
    name === "__classcell__" ||
    (name === "__classdictcell__" && facts.classDictCell);
  if (isTakenOut || !namespace.has(name)) return;
  decided("slots.class-variable", base, name);
  throw valueError(`${repr(name)} in __slots__ conflicts with class variable`);
}

/** type_add_members. Of two slots with one name, the second takes room but cannot be reached. */
export function addMemberDescriptors(type: PyType, base: PyType): void {
  type.layout.slotNames?.forEach((name, index) => {
    const descriptor = new FieldDescriptor(
      types.member_descriptor,
      type,
      name,
      memberAt(memberPosition(base, index), name),
    );
    type.dict.setDefault(name, descriptor);
  });
}

/** In words. A class's slots follow everything that its base stores. */
export function memberPosition(base: PyType, index: number): number {
  return base.layout.basicSize / facts.wordSize + index;
}

/** PyMember_GetOne and PyMember_SetOne for T_OBJECT_EX */
function memberAt(position: number, name: string): Field<PyObject> {
  return {
    get(self) {
      const value = self.members?.[position];
      decided(value === undefined ? "member.empty" : "member.read", self.type, name);
      if (value !== undefined) return value;
      throw attributeError(
        messages.emptySlot({ type: self.type.name, fullName: () => fullName(self.type), name }),
      );
    },
    set(self, value) {
      self.members ??= [];
      const isEmptyDelete = value === undefined && self.members[position] === undefined;
      decided(isEmptyDelete ? "member.empty" : "member.write", self.type, name);
      if (isEmptyDelete) throw attributeError(name);
      self.members[position] = value;
    },
  };
}

/** type_add_getset */
export function addStorageDescriptors(type: PyType, { dict, weak }: Additions): void {
  if (dict) type.dict.setDefault("__dict__", storageDescriptor(type, "__dict__"));
  if (weak) type.dict.setDefault("__weakref__", storageDescriptor(type, "__weakref__"));
}

const sharedDescriptors = new Map<string, FieldDescriptor>();

function storageDescriptor(type: PyType, name: "__dict__" | "__weakref__"): FieldDescriptor {
  const owner = facts.sharedStorageDescriptors ? objectType : type;
  const known = owner === objectType && sharedDescriptors.get(name);
  if (known) return known;
  const descriptor = new FieldDescriptor(
    types.getset_descriptor,
    owner,
    name,
    name === "__dict__" ? DICT : WEAKREF,
  );
  descriptor.doc = name === "__dict__" ? messages.dictDescriptorDoc() : messages.weakDescriptorDoc();
  if (owner === objectType) sharedDescriptors.set(name, descriptor);
  return descriptor;
}

/** subtype_dict and subtype_setdict */
const DICT: Field = {
  get(self) {
    const builtIn = builtInDictDescriptor(self);
    if (builtIn) return bind(builtIn, self, typeOf(self));
    requireDict(self);
    return exposeDict(self as PyObject);
  },
  set(self, value) {
    const builtIn = builtInDictDescriptor(self);
    if (builtIn) return builtIn.type.slots.descriptorSet?.(builtIn, self, value);
    requireDict(self);
    replaceDict(self as PyObject, value);
  },
};

/** get_builtin_base_with_dict: a class or a module keeps its own rules for `__dict__`, whatever is mixed in. */
function builtInDictDescriptor(self: Value): FieldDescriptor | undefined {
  const type = builtInBase(typeOf(self));
  return type.layout.dictOffset === 0 ? undefined : (findInMro(type, "__dict__") as FieldDescriptor);
}

function requireDict(self: Value): PyDict {
  const dict = instanceDict(self);
  if (!dict) throw attributeError("This object has no __dict__");
  return dict;
}

/** subtype_getweakref */
const WEAKREF: Field = {
  get(self) {
    if (typeOf(self).layout.weakOffset === 0) throw attributeError("This object has no __weakref__");
    return weakReferencesTo(asReferent(self), 1)[0] ?? None;
  },
};
