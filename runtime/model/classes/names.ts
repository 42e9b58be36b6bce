import { encodable, inKnownCharacters } from "../characters.js";
import { type Name, type PyType, textOf, types, type Value } from "../core.js";
import { attributeError, noteIfLong, suppressing, valueError } from "../errors.js";
import { shownName } from "../reruns/internals.js";

/** `__name__` */
export function shortName(type: PyType): string {
  return type.isHeap ? type.name : shownName(type, type.qualifiedName);
}

export function setName(type: PyType, name: Name): void {
  const text = encodable(String(name));
  if (text.includes("\0")) throw valueError("type name must not contain null characters");
  noteIfLong(text);
  type.name = text;
  type.givenName = typeof name === "string" ? undefined : name;
}

export function setQualifiedName(type: PyType, name: Name): void {
  type.qualifiedName = String(name);
  type.givenQualifiedName = typeof name === "string" ? undefined : name;
}

/** _PyType_GetTextSignatureFromInternalDoc */
export function textSignatureOf({ name, firstDoc = "" }: PyType): string | undefined {
  const bare = name.slice(name.lastIndexOf(".") + 1);
  if (!firstDoc.startsWith(bare)) return undefined;
  return /^\((?:(?!\n\n).)*?\)(?=\n--\n\n)/s.exec(firstDoc.slice(bare.length))?.[0];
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
