/** What a callable is, asked without the names of built-in types or their reprs, which are private to CPython. */

import {
  type Argument,
  assign,
  call,
  compare,
  decorated,
  def,
  defineClass,
  dict,
  dot,
  each,
  item,
  keyword,
  type Line,
  lambda,
  list,
  loop,
  parameters,
  returns,
  send,
  starred,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { defineAndUse, guarded, say, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

const entry = (name: string) => item("Kit.__dict__", str(name));

const WRAPPED = [
  ["g", "classmethod"],
  ["h", "staticmethod"],
] as const;

const OWN_READS: readonly Term[] = [
  "kit.f",
  "kit.f",
  "kit.f",
  "Kit.f",
  "kit.g",
  "Kit.g",
  "kit.h",
  "Kit.h",
  "Kit.__new__",
  "kit.__new__",
  call("getattr", "kit", str("f")),
];

const BUILTIN_READS: readonly Term[] = [
  "len",
  "items.append",
  "items.append",
  "list.append",
  "items.__len__",
  "kit.__ne__",
  "dict.fromkeys",
];

const CALLABLE_TYPES = ["types.FunctionType", "types.MethodType", "types.BuiltinMethodType"];

function askWhatItIs(builder: CaseBuilder): void {
  const { dice } = builder;
  const members = usableMembers(builder, [
    assign("f", lambda("self", 1)),
    ...WRAPPED.map(([name, wrapper]) => assign(name, call(wrapper, lambda("*args", 1)))),
    def("__new__", "cls", returns(call("object.__new__", "cls"))),
    ...dice.some([assign("__eq__", lambda("self, other", true))], 0.6),
  ]);
  const own = dice.sample(OWN_READS, 3);
  const builtin =
    builder.has("builtin-descriptors") && builder.has("builtin-special-methods")
      ? dice.sample(BUILTIN_READS, 2)
      : [];
  const reads = [...own, ...builtin];
  const kinds = builder.usable(CALLABLE_TYPES);
  const [first = "kit.f"] = own;
  const questions: (Line | Line[])[] = [
    list(...reads.map((read) => compare(read, "==", read))),
    list(...own.map((read) => compare(read, "is", read))),
    list(...reads.map((read) => compare(call("hash", read), "==", call("hash", read)))),
    list(
      compare("kit.f", "==", dot(call("Kit"), "f")),
      compare("kit.f", "!=", first),
      compare("kit.f", "in", list("kit.f")),
    ),
    each(each(call("isinstance", "read", "kind"), "kind", kinds), "read", reads),
    each(list(call("callable", "read"), call("isinstance", "read", "staticmethod")), "read", [
      entry("__new__"),
      entry("f"),
      entry("g"),
    ]),
    each(show(call("getattr", "read", str("__self__"), null)), "read", own),
    // A target that wrongly allows this has changed nothing but the case's own objects.
    assign(dot(dice.pick(["kit.f", "kit.g"]), "tag"), 1),
    show(call(call("types.MethodType", dice.pick<Term>([first, "Kit.f", 1]), "kit"))),
    show(call("types.MethodType", dice.pick<Term>([1, null, str("f")]), "kit")),
  ];
  defineAndUse(
    builder,
    [defineClass("Kit", [], ...members), assign(["kit", "items"], [call("Kit"), list()])],
    dice.sample(questions, 6),
  );
}

/** Only the type of a value decides whether it binds. A class that has `__get__` is no descriptor itself. */
function shelveCallables(builder: CaseBuilder): void {
  const values = builder.usable<Term>([
    "classmethod",
    "staticmethod",
    "property",
    "int",
    "len",
    "show",
    "A",
    lambda("", 0),
    call("type", "show"),
    dot(list(), "append"),
    call("staticmethod", "show"),
    call("types.MethodType", "show", 1),
    ...builder.descriptorClasses.map(({ name }) => name),
  ]);
  const same = (holder: Term) => compare(dot(holder, "x"), "is", "value");
  builder.add(
    loop(
      "value",
      builder.dice.sample(values, 4),
      defineClass("Shelf", [], assign("x", "value")),
      call("print", same("Shelf"), same(call("Shelf"))),
    ),
  );
}

/** Each wrapper passes its arguments on to whatever it wraps, which may bind some of its own. */
function wrapCallables(builder: CaseBuilder): void {
  const echo = lambda("*args", "args");
  const wrapped = builder.usable<Term>([
    dot(call("Echo"), "f"),
    call("Echo"),
    call("staticmethod", echo),
    call("classmethod", echo),
  ]);
  const members = usableMembers(builder, [assign("f", echo), assign("__call__", echo)]);
  const [name, wrapper] = builder.dice.pick([WRAPPED[0], ...WRAPPED]);
  builder.add(
    defineClass("Echo", [], ...members),
    loop(
      "value",
      wrapped,
      defineClass("Shelf", [], assign(name, call(wrapper, "value"))),
      guarded(say(wrapper, send("Shelf", name, 1), send(call("Shelf"), name, 1))),
    ),
  );
}

const SIGNATURES = [
  "x, y=2",
  "x=1, *args, **kwargs",
  "x=1, y=2, **kwargs",
  "x, *args, y=2",
  "x=1, /, **kwargs",
  "/, x=1, **kwargs",
];

const ARGUMENTS: readonly (readonly Argument[])[] = [
  [],
  [3, 4, 5],
  [keyword("x", 3)],
  [keyword("x", 3)],
  [3, keyword("y", 4)],
  [3, keyword("x", 4)],
  [keyword("y", 4), keyword("x", 3)],
  [keyword("self", 3)],
  [keyword("cls", 3)],
  [starred(list(3)), { value: dict([str("y"), 4]) }],
];

interface Callee {
  readonly name: string;
  readonly first: string;
  readonly wrapper?: string;
  readonly reads: readonly Term[];
}

const TAKER = call("Taker");

const CALLEES: readonly Callee[] = [
  { name: "f", first: "self", reads: [dot(TAKER, "f"), call("getattr", TAKER, str("f"))] },
  { name: "f", first: "cls", wrapper: "classmethod", reads: [dot(TAKER, "f"), "Taker.f"] },
  { name: "f", first: "first=0", wrapper: "staticmethod", reads: [dot(TAKER, "f"), "Taker.f"] },
  { name: "__call__", first: "self", reads: [TAKER] },
  { name: "__init__", first: "self", reads: ["Taker"] },
  { name: "__new__", first: "cls", reads: ["Taker"] },
];

/** Arguments reach each kind of inherited method whole, after the one that binding adds. */
function passArguments(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, first, wrapper, reads } = dice.prefer(CALLEES, (callee) => callee.name === "f", 0.4);
  const rest = dice.pick(SIGNATURES);
  const signature = `${first}, ${first.includes("=") ? rest.replace(/^x,/, "x=1,") : rest}`;
  const seen = parameters(signature).map(({ name, passing }) =>
    passing === "varKeyword" ? call("sorted", send(name, "items")) : name,
  );
  const method = def(name, signature, say(name, ...seen));
  defineAndUse(
    builder,
    [
      defineClass("Giver", [], wrapper ? decorated(wrapper, method) : method),
      defineClass("Taker", ["Giver"]),
    ],
    dice.sample(ARGUMENTS, 3).map((given) => show(call(dice.pick(reads), ...given))),
  );
}

export const CALLABLE_STEPS: readonly StepGenerator[] = [
  { name: "ask-what-a-callable-is", weight: 2.3, generate: askWhatItIs },
  { name: "shelve-callables", weight: 1.4, generate: shelveCallables },
  { name: "wrap-callables", weight: 0.5, generate: wrapCallables },
  { name: "pass-arguments", weight: 2.5, generate: passArguments },
];
