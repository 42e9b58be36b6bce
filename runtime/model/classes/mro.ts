/** The method resolution order: C3, and a metaclass's right to replace it. */

import { facts, messages } from "../../versions/facts.js";
import { findAttribute } from "../attributes/access.js";
import { isSubtype, None, PyTuple, PyType, textOf, typeName, typeType, type Value } from "../core.js";
import { PyDict } from "../dict.js";
import { type PyException, typeError } from "../errors.js";
import { decided } from "../observer.js";
import { toTupleItems } from "../protocols/iteration.js";
import { repr } from "../protocols/text.js";
import { refusal } from "../refusals.js";
import { callMethod } from "../slots/special-methods.js";
import { thread } from "../thread.js";
import { requireMro, solidBase } from "./layout.js";
import { fullName } from "./names.js";

/** mro_implementation */
export function linearise(type: PyType): PyType[] {
  const bases = type.bases.items;
  const lines = bases.map(requireMro);
  if (lines.length < 2) {
    decided("mro.single-base", type);
    return [type, ...(lines[0] ?? [])];
  }
  const repeated = bases.find((base, index) => bases.includes(base, index + 1));
  if (repeated) {
    decided("mro.duplicate-base", type);
    const name = className(repeated);
    throw typeError(name === undefined ? "duplicate base class" : `duplicate base class ${name}`);
  }
  return [type, ...merge(type, [...lines, bases])];
}

/** pmerge: keeps taking the first head that is in no line's tail. */
function merge(type: PyType, lines: readonly (readonly PyType[])[]): PyType[] {
  const merged: PyType[] = [];
  // Before 3.10, `mro()` may have left a base with no MRO at all.
  let remaining = lines.filter((line) => line.length > 0);
  while (remaining.length > 0) {
    const heads = remaining.map((line) => line[0] as PyType);
    const next = heads.find((head) => !remaining.some((line) => line.includes(head, 1)));
    thread.observer?.merged?.(type, remaining, next);
    if (!next) throw inconsistent(type, heads);
    merged.push(next);
    remaining = remaining
      .map((line) => (line[0] === next ? line.slice(1) : line))
      .filter((line) => line.length > 0);
  }
  decided("mro.merge", type);
  return merged;
}

/** set_mro_error */
function inconsistent(type: PyType, heads: readonly PyType[]): PyException {
  decided("mro.inconsistent", type);
  // Repeats are dropped by a real dictionary, so a metaclass's `__hash__` and `__eq__` have their say.
  const distinct = PyDict.of(heads.map((head) => [head, None])).keys();
  const names = distinct.map((head) => className(head) ?? "?");
  return typeError(messages.inconsistentMro({ bases: names.join(", ") }));
}

/** class_name */
function className(type: Value): string | undefined {
  return textOf(findAttribute(type, "__name__") ?? repr(type));
}

/**
 * mro_internal. Gives `false` if `mro()` itself caused a new MRO to be set, by assigning to `__bases__`:
 * the inner assignment wins.
 */
export function computeMro(type: PyType): boolean {
  const before = type.mro;
  const mro = type.type === typeType ? linearise(type) : askMetaclass(type);
  if (type.mro !== before) return false;
  type.mro = new PyTuple(mro);
  return true;
}

/** mro_invoke and mro_check */
function askMetaclass(type: PyType): PyType[] {
  decided("mro.metaclass", type.type, "mro");
  const entries = toTupleItems(callMethod(type, "mro"));
  if (entries.length === 0 && facts.refusesEmptyMro)
    throw refusal("mro.invalid", type, "mro", "type MRO must not be empty");
  const complain = (problem: string) =>
    refusal("mro.invalid", type, "mro", messages.badMro({ type: () => fullName(type), problem }));
  return entries.map((entry) => {
    if (!(entry instanceof PyType)) throw complain(`a non-class ('${typeName(entry)}')`);
    if (!isSubtype(solidBase(type), solidBase(entry)))
      throw complain(`base with unsuitable layout ('${entry.name}')`);
    return entry;
  });
}
