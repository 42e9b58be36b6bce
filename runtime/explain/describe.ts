/** Words for objects, found without running any of the program's hooks. */
import { findInMro, hasGetter, isDataDescriptor } from "../model/attributes/lookup.js";
import { memberPosition } from "../model/classes/slots-declaration.js";
import { None, PyObject, PyType, typeName, typeOf, types, type Value } from "../model/core.js";
import { FieldDescriptor } from "../model/native/fields.js";
import { PyFunction } from "../model/types/function.js";
import { PySuper } from "../model/types/super.js";
import { reprFloat } from "../values/float-text.js";
import { quote } from "../values/quoting.js";
import { facts } from "../versions/facts.js";
import type { LayoutEvent } from "./explanation.js";

const LONGEST_SHOWN = 40;

function shortened(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function describeValue(value: Value): string {
  if (typeof value === "string") return quote(shortened(value));
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return reprFloat(value);
  if (typeof value === "bigint") return shortened(String(value));
  if (value === None) return "None";
  if (value instanceof PyType) return `class ${value.name}`;
  if (value instanceof PyFunction) return `function ${value.qualifiedName}`;
  if (value instanceof PySuper && value.thisClass) return `super after ${value.thisClass.name}`;
  return `${typeName(value)} instance`;
}

/** What a class holds, and what kind of descriptor that is. */
export function describeAttribute(value: Value): string {
  const type = typeOf(value);
  if (value instanceof FieldDescriptor) {
    const index = value.owner.layout.slotNames?.indexOf(value.name) ?? -1;
    if (index >= 0) return `slot at offset ${offsetOf(value.owner, index)} (data descriptor)`;
  }
  const noun =
    type.isHeap || !hasGetter(value) || value instanceof PyFunction ? describeValue(value) : type.name;
  if (!hasGetter(value) && !isDataDescriptor(value)) return noun;
  const methods = ["__get__", "__set__", "__delete__"].filter((name) => findInMro(type, name) !== undefined);
  return `${noun} (${isDataDescriptor(value) ? "data" : "non-data"} descriptor${type.isHeap ? `: ${methods.join(", ")}` : ""})`;
}

export function describeInstanceDictionary(subject: Value, name: string): string | undefined {
  if (subject instanceof PyType || typeOf(subject) === types.super) return undefined;
  if (!(subject instanceof PyObject) || subject.type.layout.dictOffset === 0) return "there is none";
  const value = subject.dict?.get(name);
  return value === undefined ? `has no ${name}` : `holds ${describeValue(value)}`;
}

function offsetOf(type: PyType, index: number): number {
  return memberPosition(type.base as PyType, index) * facts.wordSize;
}

export function describeLayout(type: PyType): LayoutEvent {
  const { basicSize, dictOffset, weakOffset } = type.layout;
  const fields = [
    { offset: dictOffset, name: "__dict__" },
    { offset: weakOffset, name: "__weakref__" },
  ].filter(({ offset }) => offset !== 0);
  let owner = type;
  for (; owner.isHeap; owner = owner.base as PyType) {
    for (const [index, name] of (owner.layout.slotNames ?? []).entries()) {
      fields.push({ offset: offsetOf(owner, index), name: `${owner.name}.${name}` });
    }
  }
  fields.push({ offset: 0, name: `the fields of ${owner.name}` });
  return {
    kind: "layout",
    class: type.name,
    base: type.base?.name ?? "",
    mro: type.mro?.items.map(({ name }) => name) ?? [],
    basicSize,
    fields: fields.sort((a, b) => a.offset - b.offset),
  };
}
