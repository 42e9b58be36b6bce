/** Set and dictionary displays. A run of plain items is evaluated whole before any of it is hashed. */

import type { DictEntry, Expression } from "../../program/syntax.js";
import { updateFromMapping } from "../library/unpacking.js";
import { types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { PySet } from "../values/set-algebra.js";
import { facts } from "../versions/facts.js";
import { evaluateItems, gather } from "./calls.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";

/** The first run, which may be empty, and then each unpacked operand and each later run. */
function split<Item>(
  items: readonly Item[],
  operandOf: (item: Item) => Expression | undefined,
  joinsLaterRuns: boolean,
): [first: Item[], rest: (Item[] | Expression)[]] {
  const first: Item[] = [];
  const rest: (Item[] | Expression)[] = [];
  for (const item of items) {
    const operand = operandOf(item);
    const last = rest.at(-1);
    if (operand) rest.push(operand);
    else if (!last) first.push(item);
    else if (joinsLaterRuns && Array.isArray(last)) last.push(item);
    else rest.push([item]);
  }
  return [first, rest];
}

export function evaluateSet(items: readonly Expression[], env: Environment): PySet {
  const setOf = (run: readonly Expression[]) => {
    const made = new PySet(types.set);
    for (const item of evaluateItems(run, env)) made.add(item);
    return made;
  };
  const operandOf = (item: Expression) => (item.kind === "starred" ? item.value : undefined);
  const [first, rest] = split(items, operandOf, facts.unpackingComesLast);
  const set = env.once(setOf, first);
  gather(
    rest,
    env,
    (part) => (Array.isArray(part) ? env.once(setOf, part) : evaluate(part, env)),
    (value) => set.update(value),
  );
  return set;
}

export function evaluateDict(entries: readonly DictEntry[], env: Environment): PyDict {
  const pairOf = ({ key, value }: DictEntry): [Value, Value] => [
    evaluate(key as Expression, env),
    evaluate(value, env),
  ];
  const dictOf = (run: readonly DictEntry[]) => PyDict.of(run.map(pairOf));
  const [first, rest] = split(entries, ({ key, value }) => (key ? undefined : value), true);
  const dict = env.once(dictOf, first);
  gather(
    rest,
    env,
    (part) => (Array.isArray(part) ? env.once(dictOf, part) : evaluate(part, env)),
    (value) => updateFromMapping(dict, value),
  );
  return dict;
}
