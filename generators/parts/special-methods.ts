/** Every special method with its plainest operation. A case dwells on a few; with these a step tries many at once. */

import {
  assign,
  asynchronous,
  awaits,
  binary,
  bytes,
  call,
  compare,
  def,
  del,
  dot,
  each,
  item,
  type Line,
  lambda,
  list,
  loop,
  or,
  send,
  str,
  type Term,
  unary,
  update,
  within,
} from "../../program/build.js";
import type { CompareOperator } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { show, upToAddress } from "../show.js";
import { OPERATORS, UNARY_OPERATORS } from "./operators.js";
import { say } from "./own-classes.js";

export interface SpecialMethod {
  /** Most operations call one method, and `with` calls two. */
  readonly names: readonly string[];
  /** A result that the operation accepts. */
  readonly result: Term;
  readonly use: (subject: string, builder: CaseBuilder) => Line[];
}

const shown = (
  name: string,
  result: Term,
  use: (subject: string, builder: CaseBuilder) => Term,
): SpecialMethod => ({
  names: [name],
  result,
  use: (subject, builder) => [show(use(subject, builder))],
});

const calledBy = (callee: string, name: string, result: Term = str(name)) =>
  shown(name, result, (subject) => call(callee, subject));

const labelled = (name: string, use: (subject: string) => Term) => shown(name, str(name), use);

const performed = (name: string, use: (subject: string) => Line): SpecialMethod => ({
  names: [name],
  result: null,
  use: (subject) => [use(subject)],
});

/** The line runs in a coroutine, until it first suspends. A result of `None` is refused once the hook has run. */
const awaited = (names: string[], result: Term, use: (subject: string) => Line): SpecialMethod => ({
  names,
  result,
  use: (subject) => [asynchronous(def("main", "", use(subject))), show(send(call("main"), "send", null))],
});

const text = (callee: string, name: string) =>
  shown(name, str(name), (subject, builder) => upToAddress(builder, call(callee, subject)));

export const NUMBER_METHODS: readonly SpecialMethod[] = [
  ...OPERATORS.flatMap(([, [operator, stem]]) => [
    labelled(`__${stem}__`, (subject) => binary(subject, operator, 2)),
    labelled(`__r${stem}__`, (subject) => binary(2, operator, subject)),
    {
      names: [`__i${stem}__`],
      result: str(`__i${stem}__`),
      use: (subject: string) => [assign("total", subject), update("total", operator, 2), show("total")],
    },
  ]),
  ...UNARY_OPERATORS.map(([name, apply]) => labelled(name, apply)),
  labelled("__divmod__", (subject) => call("divmod", subject, 2)),
  labelled("__rdivmod__", (subject) => call("divmod", 2, subject)),
];

const COMPARISONS: Readonly<Record<string, CompareOperator>> = {
  __eq__: "==",
  __ne__: "!=",
  __lt__: "<",
  __le__: "<=",
  __gt__: ">",
  __ge__: ">=",
};

const ONE_ITEM = call("iter", list(5));

export const OTHER_METHODS: readonly SpecialMethod[] = [
  ...Object.entries(COMPARISONS).map(([name, operator]) =>
    labelled(name, (subject) => compare(subject, operator, 2)),
  ),
  calledBy("len", "__len__", 2),
  shown("__len__", 0, (subject) => unary("not", subject)),
  calledBy("bool", "__bool__", false),
  // A default hash is an address.
  shown("__hash__", 7, (subject) => compare(call("hash", subject), "==", 7)),
  labelled("__call__", (subject) => call(subject, 1)),
  shown("__call__", null, (subject) => call("callable", subject)),
  labelled("__getattr__", (subject) => dot(subject, "missing")),
  performed("__setattr__", (subject) => assign(dot(subject, "spare"), 1)),
  performed("__delattr__", (subject) => del(dot(subject, "absent"))),
  // Any operation that falls back on `__getitem__` must come to an end.
  shown("__getitem__", item(list(str("first")), item("args", -1)), (subject) => item(subject, 0)),
  performed("__setitem__", (subject) => assign(item(subject, 0), 1)),
  performed("__delitem__", (subject) => del(item(subject, 0))),
  shown("__contains__", true, (subject) => compare(1, "in", subject)),
  shown("__iter__", ONE_ITEM, (subject) => each("part", "part", subject)),
  calledBy("next", "__next__"),
  shown("__reversed__", ONE_ITEM, (subject) => call("list", call("reversed", subject))),
  {
    names: ["__enter__", "__exit__"],
    result: null,
    use: (subject) => [within(subject, "entered", call("print", str("inside")))],
  },
  awaited(["__await__"], ONE_ITEM, awaits),
  awaited(["__aiter__"], null, (subject) => asynchronous(loop("part", subject))),
  awaited(["__aenter__", "__aexit__"], null, (subject) => asynchronous(within(subject, "entered"))),
  text("repr", "__repr__"),
  text("str", "__str__"),
  text("format", "__format__"),
  shown("__dir__", list(str("listed")), (subject) => compare(str("listed"), "in", call("dir", subject))),
  shown("__index__", 1, (subject) => item(list(str("first"), str("second")), subject)),
  calledBy("int", "__int__", 4),
  shown("__float__", 2.5, (subject) => call("repr", call("float", subject))),
  shown("__complex__", call("complex", 1, 2), (subject) => call("repr", call("complex", subject))),
  shown("__bytes__", bytes("own"), (subject) => call("list", call("bytes", subject))),
  calledBy("round", "__round__"),
  ...["floor", "ceil", "trunc"].map((stem) => calledBy(`math.${stem}`, `__${stem}__`)),
  shown("__instancecheck__", true, (subject) => call("isinstance", 1, subject)),
  shown("__subclasscheck__", true, (subject) => call("issubclass", "int", subject)),
];

export const SPECIAL_METHODS = [...OTHER_METHODS, ...NUMBER_METHODS];

/** A result that the method's operations accept. */
export const resultOf = (name: string): Term =>
  SPECIAL_METHODS.find(({ names }) => names.includes(name))?.result ?? null;

/** Says whose it is and what it was given, so it shows how it was bound. */
export const reporter = (label: string, result: Term): Term =>
  lambda("*args", or(say(label, "args"), result));

export const reportingHook = (owner: string, name: string, result: Term): Line =>
  assign(name, reporter(`${owner}.${name}`, result));

export function usableMethods(
  builder: CaseBuilder,
  methods: readonly SpecialMethod[],
  count: number,
): SpecialMethod[] {
  return builder.dice
    .sample(methods, count)
    .filter(({ names, use }) => builder.allows([...names.map(str), ...use("subject", builder)]));
}
