/** The built-in functions that consume or make iterators. */

import {
  type Args,
  intOf,
  isStr,
  None,
  PyList,
  tupleOf,
  typeName,
  typeOf,
  types,
  unlessNone,
  type Value,
} from "../model/core.js";
import { newError, suppressing, typeError, valueError } from "../model/errors.js";
import {
  expectPositional,
  keywords,
  type Native,
  oneArgument,
  parseArguments,
  positional,
} from "../model/native/signatures.js";
import { arithmetic } from "../model/protocols/arithmetic.js";
import { call, isCallable } from "../model/protocols/call.js";
import { compare } from "../model/protocols/comparison.js";
import { isTrue } from "../model/protocols/conversion.js";
import { getIterator, iterate } from "../model/protocols/iteration.js";
import { lacking } from "../model/refusals.js";
import { PyBytes } from "../values/bytes.js";
import { iterateUntil } from "../values/iterators.js";
import { sorted } from "../values/list.js";
import { elementsOf } from "../values/set.js";
import { facts, messages } from "../versions/facts.js";

/** Whether some item has the given truth. */
function someIs(truth: boolean, iterable: Value): boolean {
  for (const item of iterate(iterable)) if (isTrue(item) === truth) return true;
  return false;
}

/** min_max */
function extreme(name: string, operator: "<" | ">"): Native<never> {
  return (_, args: Args, kwargs) => {
    expectPositional(name, args, undefined, 1, Infinity);
    const [key, fallback] = parseArguments(name, "* key? default?", [], kwargs);
    if (args.length > 1 && fallback !== undefined) {
      throw typeError(`Cannot specify a default for ${name}() with multiple positional arguments`);
    }
    let best: { item: Value; rank: Value } | undefined;
    for (const item of iterate(args.length > 1 ? tupleOf(args) : (args[0] as Value))) {
      const rank = unlessNone(key) === undefined ? item : call(key as Value, [item]);
      if (!best || isTrue(compare(rank, operator, best.rank))) best = { item, rank };
    }
    const result = best?.item ?? fallback;
    if (result === undefined) throw valueError(messages.emptyExtreme({ name }));
    return result;
  };
}

function roundedAway(total: number, item: Value): number {
  const whole = facts.sumCompensatesIntegers ? intOf(item) : undefined;
  const added = typeof item === "number" ? item : Number(whole ?? 0n);
  const rounded = total + added;
  return Math.abs(total) >= Math.abs(added) ? total - rounded + added : added - rounded + total;
}

/** builtin_sum_impl */
function sum(_: never, iterable: Value, start: Value = 0n): Value {
  const items = iterate(iterable);
  if (isStr(start)) throw typeError("sum() can't sum strings [use ''.join(seq) instead]");
  if (start instanceof PyBytes) throw typeError("sum() can't sum bytes [use b''.join(seq) instead]");
  let total: Value = start;
  // Neumaier's compensation for what each addition of floats rounds away.
  let lost = 0;
  for (const item of items) {
    const before = total;
    total = arithmetic(before, "+", item);
    if (facts.sumCompensates && typeof before === "number") lost += roundedAway(before, item);
  }
  return typeof total === "number" && lost !== 0 && Number.isFinite(lost) ? total + lost : total;
}

function next(_: never, iterator: Value, fallback?: Value): Value {
  const slot = typeOf(iterator).slots.next;
  if (!slot) throw lacking(iterator, "__next__", `'${typeName(iterator)}' object is not an iterator`);
  const item =
    fallback === undefined
      ? slot(iterator)
      : (suppressing(types.StopIteration, () => slot(iterator)) ?? fallback);
  if (item === undefined) throw newError(types.StopIteration);
  return item;
}

export const ITERATION_FUNCTIONS: Record<string, Native<never>> = {
  iter: positional(1, 2, (_, source, sentinel?: Value) => {
    if (sentinel === undefined) return getIterator(source);
    if (!isCallable(source)) throw typeError(messages.sentinelNeedsCallable());
    return iterateUntil(source, sentinel);
  }),
  next: positional(1, 2, next),
  any: oneArgument((_, iterable) => someIs(true, iterable)),
  all: oneArgument((_, iterable) => !someIs(false, iterable)),
  min: extreme("min", "<"),
  max: extreme("max", ">"),
  sum: keywords("iterable / start?", sum),
  sorted(_, args, kwargs) {
    const items = elementsOf(expectPositional("sorted", args, undefined, 1, 1)[0] ?? None);
    const [key, reverse] = kwargs ? parseArguments("sort", "* key? reverse?", [], kwargs) : [];
    return new PyList(sorted(items, key, reverse));
  },
};
