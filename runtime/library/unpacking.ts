/** What `*` and `**` do to a value, in a call or a display. */

import { findAttribute } from "../model/attributes/access.js";
import { fullName } from "../model/classes/names.js";
import { textOf, typeName, typeOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { isError, typeError } from "../model/errors.js";
import { functionLabel } from "../model/protocols/call.js";
import { isSequence, mergeMapping } from "../model/protocols/containers.js";
import { toArray } from "../model/protocols/iteration.js";
import { str } from "../model/protocols/text.js";
import { lacking } from "../model/refusals.js";
import { starredAlias } from "../values/type-expressions.js";
import { facts, messages } from "../versions/facts.js";

export function isIterable(value: Value): boolean {
  return typeOf(value).slots.iter !== undefined || isSequence(value);
}

/** LIST_EXTEND */
export function spread(iterable: Value, callee: Value | undefined): Value[] {
  const alias = starredAlias(iterable);
  if (alias) return [alias];
  if (isIterable(iterable)) return toArray(iterable);
  const given = typeName(iterable);
  throw lacking(
    iterable,
    "__iter__",
    callee !== undefined && facts.everyStarNamesCallee
      ? messages.starNotIterable({ callee: () => functionLabel(callee), given })
      : messages.starInDisplayNotIterable({ given }),
  );
}

export function mergeKeyword(all: PyDict, name: string | undefined, given: Value, callee: Value): void {
  const complaint = () =>
    messages.doubleStarNotMapping({ callee: () => functionLabel(callee), given: typeName(given) });
  const more =
    name === undefined ? unpackMapping(new PyDict(), given, complaint) : PyDict.of([[name, given]]);
  const repeated = [...more.entries()].find((entry) => all.has(entry.key, more.hashOf(entry)))?.key;
  if (repeated !== undefined) {
    const shown = (facts.repeatedKeywordsAreConverted ? undefined : textOf(repeated)) ?? str(repeated);
    throw typeError(`${functionLabel(callee)} got multiple values for keyword argument '${shown}'`);
  }
  all.merge(more);
}

/** DICT_UPDATE */
export function updateFromMapping(target: PyDict, mapping: Value): void {
  unpackMapping(target, mapping, () =>
    messages.displayNotMapping({ given: typeName(mapping), fullGiven: () => fullName(typeOf(mapping)) }),
  );
}

function unpackMapping(target: PyDict, mapping: Value, complaint: () => string): PyDict {
  try {
    mergeMapping(target, mapping);
    return target;
  } catch (thrown) {
    if (!isError(thrown, types.AttributeError)) throw thrown;
    throw facts.doubleStarChecksKeys && findAttribute(mapping, "keys") !== undefined
      ? thrown
      : typeError(complaint());
  }
}
