import type { Expression } from "../../program/syntax.js";
import { ARITHMETIC_STEMS } from "./hooks.js";
import { splitPrivate } from "./tree/inspect.js";

/**
 * A family lists things that most faults treat alike, the plainest first. Each member is a list of words
 * (names and operators) that must change together: `-`, `__sub__` and `__rsub__` become `+`, `__add__`
 * and `__radd__`.
 */
type Family = readonly (readonly string[])[];

const family = (...members: string[]): Family => members.map((member) => member.split(" "));

const BUILT_IN_BASES = "int tuple list dict str Exception float bytes set frozenset".split(" ");

export const isBuiltInBase = (base: Expression): boolean =>
  base.kind === "name" && BUILT_IN_BASES.includes(base.name);

export const FAMILIES: readonly Family[] = [
  Object.entries(ARITHMETIC_STEMS).map(([symbol, stem]) => [
    symbol,
    `__${stem}__`,
    `__r${stem}__`,
    `__i${stem}__`,
  ]),
  family("< __lt__ > __gt__", "== __eq__ == __eq__", "!= __ne__ != __ne__", "<= __le__ >= __ge__"),
  family("__set__", "__delete__"),
  [["in"], ["not in"]],
  [["is"], ["is not"]],
  family(...BUILT_IN_BASES),
  family("len", "callable"),
  family("__init__", "__new__"),
  family(
    "ValueError",
    "TypeError",
    "KeyError",
    "IndexError",
    "RuntimeError",
    "LookupError",
    "ZeroDivisionError",
  ),
  family("__mro__", "__bases__", "__base__"),
  family("copy __copy__", "deepcopy __deepcopy__"),
  family("Enum", "IntEnum", "Flag", "IntFlag"),
];

const RANKS = new Map(
  FAMILIES.flatMap((members) => members.flatMap((words, rank) => words.map((word) => [word, rank] as const))),
);

/** How far down its family a word stands. A private name stands below its public form. */
export function rankOf(word: string): number {
  return RANKS.get(word) ?? (splitPrivate(word).prefix ? 1 : 0);
}
