/** Finding a name along an MRO, and the descriptor protocol on what is found. */
import { type Name, type PyStr, type PyType, typeOf, types, type Value } from "../core.js";
import { suppressing } from "../errors.js";
import { hash, isEqual } from "../protocols/comparison.js";
import { thread } from "../thread.js";

/** find_name_in_mro, for upkeep that is no part of any operation's story. */
export function findInMro(type: PyType, name: string): Value | undefined {
  for (const ancestor of type.mro?.items ?? []) {
    const found = ancestor.dict.get(name);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** _PyType_Lookup */
export function lookUp(type: PyType, name: Name): Value | undefined {
  const mro = type.mro?.items ?? [];
  if (typeof name === "string") return lookUpAmong(mro, type, name);
  // The name is hashed once for the whole MRO. If that or a comparison fails, it is simply not found.
  return suppressing(types.BaseException, () => lookUpAmong(mro, type, name, hash(name)));
}

/** Searches these classes of the MRO of `type`. `super` passes only its end, and no hash. */
export function lookUpAmong(
  candidates: readonly PyType[],
  type: PyType,
  name: Name,
  knownHash?: bigint,
): Value | undefined {
  const key = typeof name === "string" ? name : name.text;
  for (const ancestor of candidates) {
    const found = typeof name === "string" ? ancestor.dict.get(key) : heldBy(ancestor, name, knownHash);
    if (found === undefined) continue;
    thread.observer?.searched?.(type, key, candidates, ancestor);
    return found;
  }
  thread.observer?.searched?.(type, key, candidates);
  return undefined;
}

/** Goes by the text, since a hash table in the dictionary of a built-in type would outlast the program. */
function heldBy({ dict }: PyType, name: PyStr, nameHash = hash(name)): Value | undefined {
  const found = nameHash === hash(name.text) ? dict.get(name.text) : undefined;
  return found !== undefined && isEqual(name.text, name) ? found : undefined;
}

export function hasGetter(attribute: Value): boolean {
  return typeOf(attribute).slots.descriptorGet !== undefined;
}

/** PyDescr_IsData */
export function isDataDescriptor(attribute: Value): boolean {
  return typeOf(attribute).slots.descriptorSet !== undefined;
}

/** Applies `__get__`, if the attribute's type has one. Reading from a class passes no instance. */
export function bind(attribute: Value, instance: Value | undefined, owner: Value): Value {
  const get = typeOf(attribute).slots.descriptorGet;
  return get ? get(attribute, instance, owner) : attribute;
}

/** Py_TPFLAGS_METHOD_DESCRIPTOR: calling it with the instance first is as good as binding it. */
export function isMethodLike(attribute: Value): boolean {
  const type = typeOf(attribute);
  return type === types.function || type === types.method_descriptor || type === types.wrapper_descriptor;
}
