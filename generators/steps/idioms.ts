/** Short idioms in which a class leans on its built-in base, or spells out what is usually implied. */

import {
  assign,
  attempt,
  call,
  decorated,
  def,
  defineClass,
  del,
  dict,
  dot,
  each,
  item,
  keyword,
  type Line,
  list,
  returns,
  send,
  set,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { defineAndUse, say, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

const FIELD = dot("subject", "y");

/** A base, what it is made from, the methods that each hook may borrow, and the uses of those hooks. */
const BORROWINGS: readonly (readonly [string, Term, Record<string, string[]>, Line[]])[] = [
  [
    "dict",
    dict([str("x"), 1]),
    {
      __getattr__: ["get", "__getitem__"],
      __setattr__: ["__setitem__"],
      __delattr__: ["__delitem__", "pop"],
    },
    [show("subject.x"), assign(FIELD, 2), show(FIELD), del(FIELD), show(FIELD), call("len", "subject")],
  ],
  [
    "list",
    list(1, 2),
    { __call__: ["count", "__getitem__"], __int__: ["__len__"], __contains__: ["count"] },
    [call("subject", 1), call("int", "subject"), send("subject", "__contains__", 2)],
  ],
];

function borrowFromBase(builder: CaseBuilder): void {
  const { dice } = builder;
  const [base, contents, hooks, uses] = dice.pick(BORROWINGS);
  const members = Object.entries(hooks).map(([hook, methods]) => assign(hook, dot(base, dice.pick(methods))));
  const holder = defineClass("Holder", [base], ...usableMembers(builder, members));
  defineAndUse(builder, [holder, assign("subject", call("Holder", contents))], uses);
}

const MADE = returns(call("object.__new__", "cls"));

/** Class creation wraps these three by itself, unless they are wrapped already. */
const IMPLIED: readonly (readonly [hook: string, wrapper: string, rest: Line[], use: Line])[] = [
  ["__init_subclass__", "classmethod", [], defineClass("Below", ["Holder"])],
  ["__class_getitem__", "classmethod", [], item("Holder", 1)],
  ["__new__", "staticmethod", [MADE], show(call("Holder"))],
];

function spellOutWrappers(builder: CaseBuilder): void {
  for (const [hook, wrapper, rest, use] of builder.dice.sample(IMPLIED, 2)) {
    const method = decorated(wrapper, def(hook, "cls, *args", say(hook, "cls", "args"), ...rest));
    defineAndUse(builder, [defineClass("Holder", [], method)], [use]);
  }
}

/** What `object` and `type` hold for classes is not bound to an instance that reads it. */
function callForClass(builder: CaseBuilder): void {
  const subject = call("Holder");
  const uses = [
    send(subject, "__new__", "Holder"),
    send(subject, "__init_subclass__"),
    send(subject, "__subclasshook__", "int"),
    call("type.__prepare__", ...builder.dice.pick([[], [str("Made")], [keyword("flag", 1)]])),
  ];
  defineAndUse(builder, [defineClass("Holder", [])], uses.map(show));
}

/** A second `__init__` empties a list or a set, adds to a dictionary, and leaves the others alone. */
const REFILLS: readonly (readonly [first: Term, second: Term])[] = [
  [dict([1, 2]), dict([3, 4])],
  [list(1, 2), list(3)],
  [set(1, 2), list(3)],
  [[1, 2], list(3)],
];

function initialiseAgain(builder: CaseBuilder): void {
  for (const [first, second] of builder.dice.sample(REFILLS, 2)) {
    const again = send("subject", "__init__", ...builder.dice.some([second], 0.7));
    builder.add(assign("subject", first), list(again, call("sorted", "subject")));
  }
}

/** A KeyError holds the key itself, even a tuple, and so is no message. */
function missKey(builder: CaseBuilder): void {
  const key = builder.dice.pick<Term>([1, str("key"), [1, 2], null]);
  const miss = builder.dice.prefer<Line>(
    [item(dict(), key), del(item(dict(), key)), send(dict(), "pop", key), send(call("set"), "remove", key)],
    ({ kind }) => kind === "subscript",
    0.4,
  );
  builder.add(attempt(miss, "KeyError", call("print", each(show("part"), "part", "error.args"))));
}

export const IDIOM_STEPS: readonly StepGenerator[] = [
  { name: "borrow-from-base", weight: 0.3, generate: borrowFromBase },
  { name: "spell-out-wrappers", weight: 0.3, generate: spellOutWrappers },
  { name: "call-for-class", weight: 0.25, generate: callForClass },
  { name: "initialise-again", weight: 0.25, generate: initialiseAgain },
  { name: "miss-a-key", weight: 0.25, generate: missKey },
];
