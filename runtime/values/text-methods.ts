import type { Native } from "../model/native/signatures.js";
import type { TextKind } from "./text-kind.js";
import { letterMethods } from "./text-letters.js";
import { paddingMethods } from "./text-padding.js";
import { searchMethods } from "./text-search.js";
import { splittingMethods } from "./text-splitting.js";

/** The methods that `str` and `bytes` share. */
export function textMethods(kind: TextKind): Record<string, Native> {
  return {
    ...searchMethods(kind),
    ...splittingMethods(kind),
    ...paddingMethods(kind),
    ...letterMethods(kind),
  };
}
