/** Built-in functions and statements, on an object that has several of the hooks which they might ask. */

import {
  and,
  assign,
  binary,
  call,
  chain,
  choose,
  compare,
  defineClass,
  del,
  dict,
  each,
  fstring,
  item,
  keyword,
  type Line,
  lambda,
  list,
  or,
  send,
  slice,
  str,
  type Term,
  unary,
  update,
  when,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { say } from "../parts/own-classes.js";
import { reportingHook, resultOf } from "../parts/special-methods.js";
import { show } from "../show.js";

/** The hooks that an implementation might call, of which the first is always defined, and the operation. */
type Use = readonly [hooks: string, ...lines: Line[]];

const S = "subject";
const OTHER = call("Rivals");
const PAIR = list(S, OTHER);
const ORDER = "__lt__ __gt__ __le__ __ge__ __eq__";
const ITEMS = "__getitem__ __iter__ __len__";
const TEXT = "__repr__ __str__ __format__";
const NUMBER = "__index__ __int__ __float__";

const shown = (hooks: string, ...values: Term[]): Use[] => values.map((value) => [hooks, show(value)]);
const listed = (callee: string, ...given: Term[]) => call("list", call(callee, ...given));

/** Each family is as likely as any other. */
const FAMILIES: readonly (readonly Use[])[] = [
  shown(
    ORDER,
    call("sorted", PAIR),
    call("sorted", PAIR),
    call("sorted", PAIR, keyword("reverse", true)),
    call("min", PAIR),
    call("max", PAIR),
    compare([S], "<", [OTHER]),
  ),
  shown(
    ORDER,
    compare(1, "<", S),
    compare(1, ">=", S),
    compare(1.5, ">", S),
    compare(str("s"), "<=", S),
    chain(1, "<", S, "<", 2),
  ),
  shown(
    "__eq__ __ne__ __hash__",
    compare(null, "!=", S),
    compare(1, "==", S),
    compare(list(S), "!=", list(1)),
    send(list(1, S), "count", 1),
    send(PAIR, "index", OTHER),
    send(dict([S, 1]), "get", OTHER),
  ),
  // What holds for numbers is no ground for a compiler to rewrite an expression.
  [
    ...shown(
      "__eq__ __ne__",
      list(unary("not", compare(S, "==", 1)), unary("not", compare(S, "!=", 1))),
      list(compare(S, "==", S), compare(S, "!=", S)),
    ),
    ...shown(ORDER, list(unary("not", compare(S, "<", 1)), choose(compare(S, ">=", 1), 1, 2))),
    ["__ne__ __eq__", when(unary("not", compare(S, "==", 1)), say("unequal"))],
    ...shown(
      "__mul__ __add__ __pow__",
      list(binary(S, "*", 1), binary(S, "*", 2), binary(S, "+", 0), binary(S, "**", 2)),
    ),
    ...shown("__sub__ __add__ __neg__", list(binary(S, "-", 0), binary(S, "-", 1), binary(S, "+", -1))),
  ],
  shown("__rmul__ __index__ __mul__", binary(list(1), "*", S), binary(str("s"), "*", S), binary(S, "*", [1])),
  [
    ...shown(
      "__radd__ __add__ __iter__",
      call("sum", list(S)),
      binary(list(1), "+", S),
      binary(str("s"), "+", S),
      binary(true, "+", S),
    ),
    ["__iter__ __radd__", assign("total", list(1)), update("total", "+", S), show("total")],
  ],
  [
    ...shown("__getitem__ __len__", item(S, -1), item(S, -1), item(S, slice(-1, null)), item(S, [0, 1])),
    ["__setitem__ __len__", assign(item(S, -1), 1)],
    ["__delitem__ __len__", del(item(S, -1))],
  ],
  [
    ...shown(
      ITEMS,
      call("tuple", S),
      call("sorted", S),
      call("len", call("set", S)),
      listed("zip", S, S),
      listed("enumerate", S),
      listed("map", "show", S),
      call("max", S),
      call(lambda("*args", "args"), `*${S}`),
    ),
    [ITEMS, assign(["first"], S), show("first")],
    [ITEMS, assign(["first", "*rest"], S), show(["first", "rest"])],
    [`${ITEMS} __contains__`, compare(5, "not in", S)],
  ],
  [
    ...shown(
      "__len__ __bool__",
      call("any", list(S)),
      call("all", list(S)),
      listed("filter", null, list(S)),
      each(1, "_", [0], S),
      or(and(S, 1), 2),
    ),
    ["__bool__ __len__", when(unary("not", S), say("false"))],
  ],
  shown(
    NUMBER,
    listed("range", S),
    call("hex", S),
    item(str("ab"), S),
    item([1, 2], slice(S, null)),
    send(list(1, 2), "pop", S),
    binary(str("%d"), "%", S),
    call("int", S),
    call("repr", call("float", S)),
  ),
  [
    ...shown(
      TEXT,
      call("str", list(S)),
      call("str", dict([1, [S]])),
      binary(str("%s %r"), "%", [S, S]),
      send(str("{} {!r} {!s}"), "format", S, S, S),
      fstring(S, { format: [">3"] }),
    ),
    [TEXT, call("print", S)],
  ],
];

function offerRivalHooks(builder: CaseBuilder): void {
  const { dice } = builder;
  const uses = dice
    .sample(FAMILIES, 4)
    .map((family) => dice.pick(family))
    .map(([hooks, ...lines]) => ({
      hooks: hooks.split(" ").filter((_, index) => index === 0 || dice.chance(0.6)),
      lines,
    }))
    .filter(({ hooks, lines }) => builder.allows([...hooks.map(str), ...lines]));
  if (uses.length === 0) return;
  const names = new Set(uses.flatMap(({ hooks }) => hooks));
  builder.add(
    defineClass("Rivals", [], ...[...names].map((name) => reportingHook("Rivals", name, resultOf(name)))),
    assign(S, OTHER),
    ...uses.flatMap(({ lines }) => lines),
  );
}

export const RIVAL_HOOK_STEPS: readonly StepGenerator[] = [
  { name: "offer-rival-hooks", weight: 2.6, generate: offerRivalHooks },
];
