/** Finding a name along an MRO, and the descriptor protocol on what is found. */
import { type Name, type PyStr, type PyType, typeOf, types, type Value } from "../core.js";
import { suppressing } from "../errors.js";
import { hash } from "../protocols/comparison.js";
import { thread } from "../thread.js";

/** find_name_in_mro, for upkeep that is no part of any operation's story. */
export function findInMro(type: PyType, name: string): Value | undefined {
  for (const ancestor of type.mro?.items ?? []) {
    const found = ancestor.dict.get(name);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** _PyType_Lookup. `super` passes only the end of the MRO as `candidates`. */
export function lookUp(
  type: PyType,
  name: Name,
  candidates: readonly PyType[] = type.mro?.items ?? [],
): Value | undefined {
  const key = typeof name === "string" ? name : name.text;
  for (const ancestor of typeof name === "string" || hashesAsText(name) ? candidates : []) {
    const found = ancestor.dict.get(key);
    if (found === undefined) continue;
    thread.observer?.searched?.(type, key, candidates, ancestor);
    return found;
  }
  thread.observer?.searched?.(type, key, candidates);
  return undefined;
}

/** The name is hashed once for the whole MRO, and if that fails it is simply not found. */
function hashesAsText(name: PyStr): boolean {
  return suppressing(types.BaseException, () => hash(name)) === hash(name.text);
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
