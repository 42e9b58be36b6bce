/** The operations that CPython specialises, each with the name that a class defines to take part in it. */

import {
  assign,
  binary,
  call,
  choose,
  compare,
  del,
  dict,
  dot,
  each,
  fstring,
  item,
  keyword,
  type Line,
  list,
  send,
  set,
  slice,
  str,
  type Term,
  unary,
  update,
  within,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { Dice } from "../dice.js";
import { show } from "../show.js";

export interface Site {
  readonly name: string;
  /** The parameters with which a function of that name is specialised for. */
  readonly signature: string;
  /** What such a function may return, if not just anything. Each function has its own `number`. */
  readonly result?: ((number: number) => Term) | undefined;
  /** An expression gives a value to look at. */
  readonly uses: (receiver: string) => Line[];
  /** What is found under the name is then called, so it is most often a function. */
  readonly isCalled?: boolean;
  /** It is most often a number, a string or a list. */
  readonly isPlain?: boolean;
  /** The class itself defines the name, even where the class is the receiver. */
  readonly isOfClass?: boolean;
}

const truthOf = (value: Term) => choose(value, str("true"), str("false"));
const starred = (...items: Term[]): Expression => ({ kind: "starred", value: list(...items) });

/** Each way of passing a function what its signature asks for, beside `self`. */
function callsOf(callee: Term, signature = "self"): Expression[] {
  const one = [[1], [1], [keyword("other", 1)], [starred(1)], [{ value: dict([str("other"), 1]) }]];
  return (signature === "self" ? [[], [], [starred()]] : one).map((given) => call(callee, ...given));
}

/** These are specialised for a built-in type, and must notice when a class takes its place. */
function valueUses(value: Expression): Line[] {
  return [
    item(value, 0),
    assign(item(value, 0), 1),
    truthOf(value),
    compare(value, "==", value),
    binary(value, "+", value),
  ];
}

function attributeSites(name: string): [weight: number, site: Site][] {
  const read = (uses: Site["uses"]): Site => ({ name, signature: "self", uses });
  const called = (uses: Site["uses"], signature = "self"): Site => ({
    name,
    signature,
    uses,
    isCalled: true,
  });
  const inherited = (it: string) => dot(call("super", "Child", it), name);
  return [
    [10, read((it) => [dot(it, name)])],
    [4, read((it) => [assign(dot(it, name), "turn"), dot(it, name), update(dot(it, name), "+", 1)])],
    [1, read((it) => [del(dot(it, name)), assign(dot(it, name), 1), call("getattr", it, str(name))])],
    [4, read((it) => [inherited(it), call("Child.read", it)])],
    [3, { ...read((it) => valueUses(dot(it, name))), isPlain: true }],
    [5, called((it) => callsOf(dot(it, name)))],
    [3, called((it) => callsOf(dot(it, name), "self, other"), "self, other")],
    [5, called((it) => [...callsOf(inherited(it)), call("Child.run", it)])],
  ];
}

const hook = (name: string, signature: string, uses: Site["uses"], result?: Site["result"]): Site => ({
  name: `__${name}__`,
  signature,
  uses,
  result,
  isCalled: name !== "class",
});

const isEven = (number: number) => number % 2 === 0;
const subscripts = (it: string) => [0, str("k"), str("z"), slice(0, 1)].map((key) => item(it, key));
const attributeUses = (it: string) => [dot(it, "x"), dot(it, "x"), dot(it, "z"), send(it, "x")];
/** A JIT works these out beforehand, where another operation has shown it the type. */
export const typeTests = (it: string) => [
  call("type", it),
  ...["Sibling", "Child", "int"].map((kind) => call("isinstance", it, kind)),
];

const HOOKS: readonly (readonly [weight: number, site: Site])[] = [
  [5, hook("getitem", "self, other", subscripts)],
  [1, hook("missing", "self, other", subscripts)],
  [1.5, hook("setitem", "self, other, new", (it) => [assign(item(it, 0), "turn"), item(it, 0)])],
  [
    1.5,
    hook("contains", "self, other", (it) => [compare(1, "in", it), compare(str("k"), "not in", it)], isEven),
  ],
  [2, hook("bool", "self", (it) => [truthOf(it), unary("not", it)], isEven)],
  [
    2,
    hook(
      "len",
      "self",
      (it) => [truthOf(it), call("len", it)],
      (number) => number % 2,
    ),
  ],
  [
    2,
    hook("eq", "self, other", (it) => [
      compare(it, "==", 1),
      truthOf(compare(it, "!=", it)),
      compare(it, "in", list(1)),
    ]),
  ],
  [1, hook("lt", "self, other", (it) => [compare(it, "<", 1), truthOf(compare(1.5, ">", it))])],
  [
    1,
    hook(
      "hash",
      "self",
      (it) => [compare(it, "in", set(1)), compare(it, "in", dict([1, 1])), item(dict([1, 1]), it)],
      () => 1,
    ),
  ],
  [1, hook("add", "self, other", (it) => [binary(it, "+", 1), binary(it, "+", it), binary(it, "*", 2)])],
  [
    1,
    hook("radd", "self, other", (it) => [1, 1.5, str("k"), list(), []].map((left) => binary(left, "+", it))),
  ],
  [
    1,
    hook(
      "index",
      "self",
      (it) => [list(1, 2), [1, 2], str("ab")].map((all) => item(all, it)),
      (number) => number % 2,
    ),
  ],
  [
    2,
    hook(
      "iter",
      "self",
      (it) => [each("part", "part", it), call("tuple", it), assign(["left", "right"], it), list(`*${it}`)],
      (number) => call("iter", list(number, 0)),
    ),
  ],
  [
    1,
    hook(
      "str",
      "self",
      (it) => [call("str", it), fstring(it)].map((text) => compare(text, "==", str("text"))),
      (number) => str(isEven(number) ? "text" : "other"),
    ),
  ],
  [0.5, hook("enter", "self", (it) => [within(it, "left", call("print", show("left")))])],
  [2, hook("call", "self", callsOf)],
  [4, hook("getattribute", "self, other", attributeUses)],
  [2, hook("getattr", "self, other", attributeUses)],
  [1.5, hook("setattr", "self, other, new", (it) => [assign(dot(it, "x"), "turn"), dot(it, "x")])],
  [2, hook("class", "self", typeTests, (number) => (isEven(number) ? "Sibling" : "int"))],
  [1, hook("instancecheck", "self, other", () => typeTests("specimen"), isEven)],
  [
    4,
    {
      ...hook(
        "init",
        "self",
        () => callsOf("Child"),
        (number) => (number % 5 === 0 ? number : null),
      ),
      isOfClass: true,
    },
  ],
  [
    2,
    {
      ...hook(
        "init",
        "self, other",
        () => callsOf("Child", "self, other"),
        () => null,
      ),
      isOfClass: true,
    },
  ],
  [1, { ...hook("new", "self", () => callsOf("Child")), isOfClass: true }],
];

/** Names that `object` or `type` looks after. */
const RESERVED_NAMES = ["__class__", "__name__", "__doc__", "__module__"];

/** `methods` are those of the built-in base. */
export function drawSite(dice: Dice, methods: readonly string[]): Site {
  if (dice.chance(0.4)) return dice.weighted(HOOKS);
  const name = dice.weighted([
    [12, "x"],
    [1, dice.pick(RESERVED_NAMES)],
    [methods.length > 0 ? 5 : 0, dice.pick([...methods, ...methods, "x"])],
  ]);
  return dice.weighted(attributeSites(name));
}

/** Shows a value, or what comes of it in an operation that an optimiser may work out beforehand. */
export function consumed(dice: Dice, value: Expression, risk: number): Expression {
  if (dice.chance(0.65)) return show(value);
  const fallible = [binary(value, "+", 1), item(value, 0), item(value, slice(0, 1)), call("len", value)];
  const infallible = [
    truthOf(value),
    truthOf(value),
    compare(value, "is", null),
    ...[1, 1.5, str("text")].map((other) => truthOf(compare(value, "==", other))),
    call("type", value),
    call("isinstance", value, "int"),
  ];
  return show(dice.pick(dice.chance(0.3 * risk) ? fallible : infallible));
}
