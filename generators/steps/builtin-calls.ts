/** Calls of built-in types and functions, with fitting arguments or not. */

import { call, dict, dot, keyword, list, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { drawArguments, withEachValue } from "../parts/builtin-objects.js";
import { show } from "../show.js";

const CONSTRUCTORS: readonly Term[] = [
  dot(list(), "sort"),
  "sum",
  "property",
  "types.MappingProxyType",
  "property",
  "classmethod",
  "staticmethod",
  "super",
  "object",
  "types.MethodType",
  "types.MappingProxyType",
  call("type", call("iter", list())),
  call("type", "callable"),
  call("type", null),
];

const KEYWORDS = ["fget", "fgt", "fxet", "fdet", "FSET", "doc", "docs", "mapping"];

function callConstructor(builder: CaseBuilder): void {
  const { dice } = builder;
  const type = dice.pick(CONSTRUCTORS);
  const given = [...drawArguments(builder), ...dice.some([keyword(dice.pick(KEYWORDS), dict())], 0.4)];
  const step = dice.weighted([
    [7, show(call(type, ...given))],
    [2, withEachValue(call("print", show(call(type, "value"))))],
    [1, show(call("object.__new__", type))],
  ]);
  builder.add(step);
}

/** A callable of each shape of signature, with a fitting value for each parameter in order. */
const SIGNATURES: readonly (readonly [callee: Term, Readonly<Record<string, Term>>])[] = [
  ["property", { fget: null, fset: null, fdel: null, doc: null }],
  ["sum", { iterable: [], start: 1 }],
  ["sorted", { iterable: [], key: null, reverse: true }],
  ["round", { number: 1, ndigits: 1 }],
  ["pow", { base: 2, exp: 2, mod: 3 }],
  ["int", { x: str("1"), base: 2 }],
  [dot(list(), "sort"), { key: null, reverse: true }],
  [dot(1, "to_bytes"), { length: 1, byteorder: str("big"), signed: false }],
  ["types.MappingProxyType", { mapping: dict() }],
  ["object.__subclasshook__", { subclass: "int" }],
  ["object.__setattr__", { self: call("object"), name: str("x"), value: 1 }],
];

const MISSPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name.toUpperCase(),
  (name) => `${name}s`,
  (name) => `${name}___`,
  (name) => `x${name.slice(1)}`,
  (name) => `${name.slice(0, 1)}x${name.slice(2)}`,
  (name) => `${name.slice(0, -2)}et`,
];

/** Fitting values, but too many, too few, twice over or under the wrong names. */
function miscall(builder: CaseBuilder): void {
  const { dice } = builder;
  const [callee, parameters] = dice.pick(SIGNATURES);
  const entries = Object.entries(parameters);
  const misspelt = (name: string) => (dice.chance(0.35) ? dice.pick(MISSPELLINGS)(name) : name);
  for (let calls = 0; calls < 2; calls++) {
    const byPosition = [...Object.values(parameters), 1].slice(0, dice.between(0, entries.length + 1));
    const named = dice.sample([...entries, ["spare", 1] as const], dice.pick([0, 1, 1, 1, 2, 5]));
    // Two names may be misspelt alike.
    const byName = new Map(named.map(([name, value]) => [misspelt(name), value]));
    builder.add(
      show(call(callee, ...byPosition, ...[...byName].map(([name, value]) => keyword(name, value)))),
    );
  }
}

export const BUILTIN_CALL_STEPS: readonly StepGenerator[] = [
  { name: "call-builtin-type", weight: 0, generate: callConstructor },
  { name: "miscall-builtin", weight: 0, generate: miscall },
];
