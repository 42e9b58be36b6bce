/** `match` statements that say which case was taken, and what it captured. */

import {
  assign,
  call,
  dict,
  item,
  type Line,
  lambda,
  list,
  or,
  send,
  str,
  type Term,
} from "../../program/build.js";
import { mapping, match, matchCase, type PatternTerm, pattern } from "../../program/build-patterns.js";
import { namesBoundBy, patternsIn } from "../../program/patterns.js";
import type { Expression, Pattern, Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { Dice } from "../dice.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";
import { say } from "./own-classes.js";

/** What a pattern has captured. A starred name must hold a plain list or dictionary, so its type is shown too. */
export function captured(whole: Pattern): Term[] {
  const parts = patternsIn(whole);
  return namesBoundBy(whole).map((name) => {
    const binder = parts.find(
      (part) => "target" in part && part.target?.kind === "name" && part.target.name === name,
    );
    if (binder?.form === "mapping") return [call("type", name), call("list", send(name, "items"))];
    return binder?.form === "star" ? [call("type", name), name] : name;
  });
}

/** Tries the patterns in turn. It prints nothing if none matches. */
export function tryPatterns(subject: Term, ...patterns: PatternTerm[]): Statement {
  const cases = patterns
    .map(pattern)
    .map((one, index) => matchCase(one, say(`case ${index + 1}`, ...captured(one))));
  return match(subject, ...cases);
}

/** CPython takes a different route through the subject's methods for each of these. */
const SEQUENCE_PATTERNS: readonly PatternTerm[] = [
  [],
  ["*_"],
  ["_", "_"],
  ["first"],
  ["first", "second"],
  ["first", "second"],
  [0, "second"],
  ["*rest"],
  ["first", "*rest"],
  ["*rest", "last"],
  ["first", "*rest", "last"],
  ["first", "*_"],
  ["*_", "last"],
  ["*_", "first", "last"],
  ["_", "second", "*_"],
  ["first", "second", "*_", "last"],
];

const MAPPING_PATTERNS: readonly PatternTerm[] = [
  mapping([]),
  mapping([], "rest"),
  mapping([[0, "first"]]),
  mapping([[0, "first"]], "rest"),
  mapping([[7, "_"]]),
  mapping([[7, "first"]], "rest"),
  mapping([
    [0, 9],
    [1, "second"],
  ]),
  mapping([
    [1, "second"],
    [0, "first"],
  ]),
  mapping([
    [0, "_"],
    [1, "_"],
    [7, "_"],
  ]),
];

export type CollectionKind = "sequence" | "mapping";

const drawCollectionPattern = (dice: Dice, kind: CollectionKind): PatternTerm =>
  dice.pick(kind === "sequence" ? SEQUENCE_PATTERNS : MAPPING_PATTERNS);

/** One of the kind, and then whatever tells which kind the subject counts as. */
export const tryAsCollection = (dice: Dice, subject: Term, kind: CollectionKind): Statement =>
  tryPatterns(subject, drawCollectionPattern(dice, kind), kind === "sequence" ? mapping([]) : ["*_"]);

const CONTENTS = { sequence: list(0, 5), mapping: dict([0, 5], [1, null]) };

/** Methods that print their names, and answer for two items. `__len__` may disagree. */
export function collectionMethods({ dice }: CaseBuilder, kind: CollectionKind): Record<string, Line> {
  const contents = CONTENTS[kind];
  const method = (name: string, signature: string, result: Term): [string, Line] => {
    const shown = signature.includes("key") ? ["key"] : [];
    return [name, assign(name, lambda(signature, or(say(name, ...shown), result)))];
  };
  const common = [
    method("__len__", "self", dice.pick([2, 2, 2, 2, 1, 3])),
    method("__getitem__", "self, key", item(contents, "key")),
    method("__iter__", "self", call("iter", contents)),
  ];
  const forMappings = [
    method("get", "self, key, default", send(contents, "get", "key", "default")),
    method("keys", "self", dice.chance(0.8) ? list(0, 1) : list(1)),
    method("__contains__", "self, key", true),
    method("__missing__", "self, key", str("made")),
  ];
  return Object.fromEntries(kind === "sequence" ? common : [...common, ...forMappings]);
}

export const IMPORT_COLLECTION_ABCS: Statement = {
  kind: "importFrom",
  module: "collections.abc",
  names: [{ name: "Mapping" }, { name: "Sequence" }],
};

export const abcOf = (kind: CollectionKind) => (kind === "sequence" ? "Sequence" : "Mapping");

export const registerAs = (kind: CollectionKind, name: string): Expression =>
  show(send(abcOf(kind), "register", name));

/** A probe that prints if the subject matches. */
export const matchProbe = (subject: string, written: string, shown = "1"): string =>
  lines(`match ${subject}:`, `    case ${written}: print(${shown})`);
