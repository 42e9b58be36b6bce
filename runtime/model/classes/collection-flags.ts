/** Whether instances match sequence or mapping patterns. A flag of the type says so, and its methods do not. */

import type { PyType } from "../core.js";
import { decided } from "../observer.js";

/** Py_TPFLAGS_SEQUENCE and Py_TPFLAGS_MAPPING */
export const COLLECTION_FLAGS = { sequence: 1 << 5, mapping: 1 << 6 };

const BUILT_IN_FLAGS = new Map([
  ...["list", "tuple", "range", "memoryview"].map((name) => [name, COLLECTION_FLAGS.sequence] as const),
  ...["dict", "mappingproxy"].map((name) => [name, COLLECTION_FLAGS.mapping] as const),
]);

export function collectionFlagsOf(type: PyType): number {
  if (type.isHeap) return type.collectionFlags;
  return BUILT_IN_FLAGS.get(type.name) ?? (type.base ? collectionFlagsOf(type.base) : 0);
}

/** inherit_patma_flags. It runs once, so a later change of `__bases__` makes no difference. */
export function inheritCollectionFlags(type: PyType): void {
  for (const ancestor of type.mro?.items.slice(1) ?? []) type.collectionFlags ||= collectionFlagsOf(ancestor);
}

/** set_collection_flag_recursive */
export function registerCollection(type: PyType, flags: number): void {
  if (!type.isHeap || type.collectionFlags === flags) return;
  decided("match.registered", type);
  type.collectionFlags = flags;
  for (const subclass of type.subclasses) registerCollection(subclass, flags);
}
