import { inKnownCharacters } from "../characters.js";
import { type PyType, textOf, types, type Value } from "../core.js";
import { attributeError, suppressing } from "../errors.js";
import { shownName } from "../reruns/internals.js";

/** `__name__` */
export function shortName(type: PyType): string {
  return type.isHeap ? type.name : shownName(type, type.qualifiedName);
}

/** type_module */
export function moduleOf(type: PyType): Value {
  if (!type.isHeap) return type.name.slice(0, -type.qualifiedName.length - 1) || "builtins";
  const module = type.dict.get("__module__");
  if (module === undefined) throw attributeError("__module__");
  return module;
}

/** The name in the `repr` of a class and of its instances. */
export function displayName(type: PyType): string {
  const module = textOf(suppressing(types.AttributeError, () => moduleOf(type)));
  return module === undefined || module === "builtins"
    ? shownName(type, type.name)
    : `${module}.${type.qualifiedName}`;
}

/** PyType_GetFullyQualifiedName, the `%T` of newer messages. It raises if `__module__` was deleted. */
export function fullName(type: PyType): string {
  const module = textOf(moduleOf(type));
  const isImplied = module === undefined || module === "builtins" || module === "__main__";
  return isImplied ? type.qualifiedName : `${module}.${type.qualifiedName}`;
}

/** _Py_Mangle: inside class `A`, `__x` means `_A__x`. */
export function mangle(className: string, name: string): string {
  if (!name.startsWith("__") || name.endsWith("__") || name.includes(".")) return name;
  const stem = className.replace(/^_+/, "");
  return stem ? `_${stem}${name}` : name;
}

export function isIdentifier(text: string): boolean {
  return /^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(inKnownCharacters(text));
}
