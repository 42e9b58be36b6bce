/** What built-in objects tell of how CPython is made. The language promises none of it. */
import type { PyType } from "../core.js";
import { thread } from "../thread.js";

/** Built-in iterators, and the kinds of built-in callable and descriptor. */
const INTERNAL_TYPE = /iterator$|_descriptor$|^(reversed|method-wrapper|builtin_function_or_method)$/;
const OTHER_NAMES = ["one", "another"];

export const INTERNALS = "the internals of a built-in object";

/** One of a type's names, as a program sees it. */
export function shownName(type: PyType, name: string): string {
  if (type.isHeap || !INTERNAL_TYPE.test(type.name)) return name;
  return thread.choices.chooseIfPrivate(INTERNALS, name, (round) => OTHER_NAMES[round] ?? name);
}
