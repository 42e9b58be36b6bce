import { type Args, type Kwargs, type PyType, types, type Value } from "../model/core.js";
import { expectPositional } from "../model/native/signatures.js";
import { facts } from "../versions/facts.js";

/**
 * The one optional argument of the likes of `list`. Keywords are refused unless a subclass overrides the
 * `other` half of construction, which may be where they are meant to go.
 */
export function soleArgument(
  type: PyType,
  builtIn: PyType,
  other: "new" | "init",
  args: Args,
  kwargs: Kwargs,
): Value | undefined {
  const isUnclaimed = facts.subclassesIgnoreKeywords
    ? type === builtIn
    : type.slots[other] === builtIn.slots[other];
  if (isUnclaimed) expectPositional(builtIn.name, [], kwargs, 0, 0);
  // frozenset_new alone names the subclass.
  return expectPositional(builtIn === types.frozenset ? type.name : builtIn.name, args, undefined, 0, 1)[0];
}
