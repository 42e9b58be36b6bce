import type { Kwargs, PyType } from "../model/core.js";
import { facts } from "../versions/facts.js";

/**
 * The keywords that a built-in's constructor must refuse. It lets them pass if a subclass overrides the
 * `other` half of construction, which may be where they are meant to go.
 */
export function unclaimedKeywords(
  type: PyType,
  builtIn: PyType,
  other: "new" | "init",
  kwargs: Kwargs,
): Kwargs {
  const isUnclaimed = facts.subclassesIgnoreKeywords
    ? type === builtIn
    : type.slots[other] === builtIn.slots[other];
  return isUnclaimed ? kwargs : undefined;
}
