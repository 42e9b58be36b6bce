/** What patterns ask of an object. */

import { messages } from "../../versions/facts.js";
import { findAttribute, getMethod } from "../attributes/access.js";
import { COLLECTION_FLAGS, collectionFlagsOf } from "../classes/collection-flags.js";
import {
  type Args,
  objectType,
  PyObject,
  PyTuple,
  PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { PyDict } from "../dict.js";
import { formatError } from "../errors.js";
import { SET_PROBING } from "../hash-table.js";
import { decided } from "../observer.js";
import { refusal } from "../refusals.js";
import { call } from "./call.js";
import { isInstance } from "./instance-checks.js";
import { repr } from "./text.js";

/** MATCH_SEQUENCE and MATCH_MAPPING */
export function matchesAs(kind: keyof typeof COLLECTION_FLAGS, subject: Value): boolean {
  const type = typeOf(subject);
  const hasFlag = (collectionFlagsOf(type) & COLLECTION_FLAGS[kind]) !== 0;
  decided(hasFlag ? `match.${kind}` : `match.not-${kind}`, type);
  return hasFlag;
}

/** match_keys: the value of each key, or nothing if one is absent. */
export function matchKeys(mapping: Value, keys: Args): Value[] | undefined {
  decided("match.keys", typeOf(mapping), "get");
  const get = getMethod(mapping, "get");
  const absent = new PyObject(objectType);
  const seen = new PyDict(types.dict, SET_PROBING);
  const values: Value[] = [];
  for (const key of keys) {
    if (seen.has(key)) {
      decided("match.duplicate-key", typeOf(mapping));
      throw formatError(types.ValueError, () => `mapping pattern checks duplicate key (${repr(key)})`);
    }
    seen.setDefault(key, key);
    const value = call(get, [key, absent]);
    if (value === absent) return undefined;
    values.push(value);
  }
  return values;
}

/** match_class: what each sub-pattern is matched against, or nothing if the subject is no instance or lacks one. */
export function matchClass(
  subject: Value,
  type: Value,
  positional: number,
  keywords: readonly string[],
): Value[] | undefined {
  if (!(type instanceof PyType))
    throw refusal("match.not-a-class", typeOf(type), "", messages.patternNotAClass());
  decided("match.class", type);
  if (!isInstance(subject, type)) return undefined;

  const seen = new Set<string>();
  const values: Value[] = [];
  for (const name of [...positionalNames(type, positional), ...keywords]) {
    const value = name === undefined ? subject : matchAttribute(subject, type, name, seen);
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}

/** The attribute that each position stands for. `undefined` is the subject itself. */
function positionalNames(type: PyType, count: number): readonly (Value | undefined)[] {
  if (count === 0) return [];
  const names = declaredNames(type) ?? (matchesItself(type) ? [undefined] : []);
  if (names.length >= count) return names.slice(0, count);
  const allowed = `${names.length} positional sub-pattern${names.length === 1 ? "" : "s"}`;
  throw refusal(
    "match.too-many-positions",
    type,
    "__match_args__",
    `${type.name}() accepts ${allowed} (${count} given)`,
  );
}

function declaredNames(type: PyType): Args | undefined {
  const names = findAttribute(type, "__match_args__");
  if (names === undefined) return undefined;
  if (!(names instanceof PyTuple) || names.type !== types.tuple)
    throw badMatchArgs(type, `${type.name}.__match_args__ must be a tuple (got ${typeName(names)})`);
  decided("match.positions", type, "__match_args__");
  return names.items;
}

const SELF_MATCHING = new Set("int float str bytes bytearray tuple list dict set frozenset".split(" "));

/** _Py_TPFLAGS_MATCH_SELF, which a class takes from the base whose layout it extends. */
function matchesItself(type: PyType): boolean {
  for (let layer: PyType | undefined = type; layer; layer = layer.base) {
    if (layer.isHeap || !SELF_MATCHING.has(layer.name)) continue;
    decided("match.self", type);
    return true;
  }
  return false;
}

/** match_class_attr */
function matchAttribute(subject: Value, type: PyType, name: Value, seen: Set<string>): Value | undefined {
  if (typeof name !== "string")
    throw badMatchArgs(type, `__match_args__ elements must be strings (got ${typeName(name)})`);
  if (seen.has(name))
    throw refusal(
      "match.repeated-attribute",
      type,
      name,
      `${type.name}() got multiple sub-patterns for attribute ${repr(name)}`,
    );
  seen.add(name);
  const value = findAttribute(subject, name);
  decided(value === undefined ? "match.missing-attribute" : "match.attribute", typeOf(subject), name);
  return value;
}

const badMatchArgs = (type: PyType, message: string) =>
  refusal("match.bad-match-args", type, "__match_args__", message);
