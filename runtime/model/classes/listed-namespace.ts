import type { PyType, Value } from "../core.js";
import type { PyDict } from "../dict.js";
import { otherNamespace, withoutSpecialNames } from "../reruns/listings.js";
import { thread } from "../thread.js";

/** A class's dictionary for listing its keys. Their order, and the implicit ones, are up to each implementation. */
export function listedNamespace(type: PyType): PyDict {
  return thread.choices.coversPrivateDetails ? otherNamespace(type) : type.dict;
}

/** The names of a module for listing. Which special ones it has is up to each implementation. */
export function listedGlobals(names: Value[]): Value[] {
  return thread.choices.chooseIfPrivate("the implicit names of a namespace", names, () =>
    withoutSpecialNames(names),
  );
}
