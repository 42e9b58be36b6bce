/** Subclasses of built-in types that override special methods and constructors. */

import {
  type Argument,
  assign,
  binary,
  call,
  compare,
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
  returns,
  send,
  slice,
  str,
  type Term,
  unary,
  update,
  yieldsFrom,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { show } from "../show.js";
import { BUILTIN_BASES, type BuiltinBase } from "./builtin-uses.js";
import { callBase, defineAndUse, say, usableLines, usableMembers } from "./own-classes.js";
import { reporter, reportingHook, SPECIAL_METHODS, usableMethods } from "./special-methods.js";

const S = "subject";

/** `show` gives only the type of a float, a dictionary or an instance of a subclass. */
const DESCRIBE = assign(
  "describe",
  lambda("value", list(dot(call("type", "value"), "__name__"), call("repr", "value"))),
);

const describe = (value: Term) => call("describe", value);

function anyBaseUses({ name, plain }: BuiltinBase): Term[] {
  return [
    call(name, S),
    call("Sub"),
    list(compare(S, "==", plain), compare(plain, "!=", S)),
    list(call("bool", S), call("str", S)),
    binary(str("%s"), "%", [S]),
    send(dict([plain, str("found")]), "get", S),
  ];
}

function override(builder: CaseBuilder, base: BuiltinBase, name: string, result: Term): Line {
  const mayHandOver =
    builder.has("builtin-special-methods") && base.stems.split(" ").includes(name.slice(2, -2));
  if (!mayHandOver || builder.dice.chance(0.5)) return reportingHook("Sub", name, result);
  return def(
    name,
    "self, *args",
    say(`Sub.${name}`, "args"),
    returns(callBase(builder, ["Sub", base.name], name, "*args")),
  );
}

/** A value that is already of the wanted type is asked to convert itself all the same. */
function ownConversions({ name, plain }: BuiltinBase): Line[][] {
  if (!["int", "float", "str"].includes(name)) return [];
  const hook = reportingHook("Sub", `__${name}__`, plain);
  const formatted = binary(str({ int: "%d", float: "%.1f" }[name] ?? "%s"), "%", call("Sub"));
  return [[defineClass("Sub", [name], hook), describe(call(name, call("Sub"))), formatted]];
}

export function overrideOnBuiltin(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = dice.pick(BUILTIN_BASES);
  const stems = base.stems.split(" ");
  const inherited = SPECIAL_METHODS.filter(({ names }) =>
    names.some((name) => stems.includes(name.slice(2, -2))),
  );
  const methods = [...usableMethods(builder, SPECIAL_METHODS, 1), ...usableMethods(builder, inherited, 5)];
  const overrides = methods.flatMap(({ names, result }) =>
    names.map((name) => override(builder, base, name, result)),
  );
  const missing =
    base.name === "dict"
      ? usableLines(builder, dice.some([reportingHook("Sub", "__missing__", 0)], 0.5))
      : [];
  // A hook that has no slot is looked up on the type all the same.
  const stored =
    base.name === "dict" ? [[assign(`${S}.__missing__`, reporter("stored", 1)), describe(item(S, 1))]] : [];
  const uses = [...dice.sample(base.uses, 7), ...dice.sample(anyBaseUses(base), 2)];
  if (!builder.once("describe", DESCRIBE)) return;
  defineAndUse(
    builder,
    [defineClass("Sub", [base.name], ...overrides, ...missing), assign(S, call("Sub", base.plain))],
    [
      ...uses.map(describe),
      ...stored,
      ...methods.slice(0, 5).map(({ use }) => use(S, builder)),
      ...ownConversions(base),
    ],
  );
}

const COMPARISON_STEMS = ["eq", "ne", "lt", "le", "gt", "ge"];
const ARITHMETIC_STEMS = ["add", "radd", "sub", "rsub", "truediv", "floordiv", "and", "or", "ror"];

/** A subclass has each special method of its base, and the base's own take an instance of it for one of theirs. */
export function inheritFromBuiltin(builder: CaseBuilder): void {
  const { name, plain, stems } = builder.dice.pick(BUILTIN_BASES);
  const methods = (wanted?: readonly string[]) =>
    builder.usable(
      [...new Set(stems.split(" "))].flatMap((stem) =>
        wanted?.includes(stem) === false ? [] : str(`__${stem}__`),
      ),
    );
  const byName = (wanted: readonly string[], left: Term, right: Term) =>
    each(call("repr", call(call("getattr", left, "name"), right)), "name", methods(wanted));
  const [left, right] = builder.dice.sample([plain, S], 2) as [Term, Term];
  defineAndUse(
    builder,
    [defineClass("Sub", [name]), assign(S, call("Sub", plain))],
    [
      each("name", "name", methods(), unary("not", call("hasattr", S, "name"))),
      byName(COMPARISON_STEMS, plain, S),
      byName(COMPARISON_STEMS, S, builder.dice.pick([plain, null])),
      // The repr of a set names its class, which each implementation chooses.
      ...(name.endsWith("set") ? [] : [byName(ARITHMETIC_STEMS, left, right)]),
    ],
  );
}

const DECLINED = [
  ["add", "radd", (left: Term, right: Term) => binary(left, "+", right)],
  ["sub", "rsub", (left: Term, right: Term) => binary(left, "-", right)],
  ["lt", "gt", (left: Term, right: Term) => compare(left, "<", right)],
  ["eq", "ne", (left: Term, right: Term) => compare(left, "==", right)],
] as const;

/** An override that declines leaves the operation to the other operand, though that is of the subclass's own base. */
export function declineOnBuiltin(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, plain } = dice.pick(BUILTIN_BASES);
  const operations = dice.sample(DECLINED, 2);
  const stems = operations.flatMap(([one, other]) => dice.some([one, other], 0.8));
  const hooks = stems.map((stem) => reportingHook("Sub", `__${stem}__`, "NotImplemented"));
  defineAndUse(
    builder,
    [defineClass("Sub", [name], ...usableMembers(builder, hooks)), assign(S, call("Sub", plain))],
    operations.flatMap(([, , apply]) => [show(apply(plain, S)), show(apply(S, plain))]),
  );
}

const echo = (...given: Argument[]) => call(lambda("*args", "args"), ...given);

/** An implementation has a short cut for the exact type in each of these. */
const CONSUMERS: readonly (Line | Line[])[] = [
  [assign(["first"], S), show("first")],
  [assign(["first", "*rest"], S), show("first")],
  show(each("first", ["first"], [S])),
  show(list(echo(`*${S}`), echo(0, `*${S}`))),
  show(list(`*${S}`)),
  show(list(call("list", S), call("tuple", S), call("sorted", S))),
  show(list(call("max", S), call("list", call("zip", S)), call("list", call("enumerate", S)))),
  [assign("total", list()), send("total", "extend", S), update("total", "+", S), show("total")],
  [def("work", "", yieldsFrom(S)), show(call("list", call("work")))],
  show(each(call("list", "part"), "part", item(send(S, "__reduce_ex__", 2), slice(3, 4)), "part")),
];

/** Iteration goes through the subclass's `__iter__`, whoever asks for it. */
export function iterateOverBuiltin(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = dice.pick(["list", "list", "tuple", "tuple", "str"]);
  defineAndUse(
    builder,
    [
      defineClass("Sub", [base], reportingHook("Sub", "__iter__", call("iter", list(5)))),
      assign(S, call("Sub", base === "str" ? str("1") : [1])),
    ],
    dice.sample(CONSUMERS, 4),
  );
}

/** `__new__` fills an immutable base and `__init__` a mutable one, each with what it is passed and no more. */
export function constructBuiltin(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, plain } = dice.pick(BUILTIN_BASES);
  const isMutable = ["list", "dict", "set"].includes(name);
  const passed = () => dice.some(["value"], 0.5);
  const maker =
    builder.has("super") && builder.has("class-method-super") && dice.chance(0.5) ? call("super") : name;
  const start = dice.some(
    [callBase(builder, ["Sub", name], "__init__", ...(isMutable ? passed() : []))],
    0.7,
  );
  const members = usableMembers(builder, [
    ...dice.some(
      [def("__new__", "cls, value, tag=0", returns(send(maker, "__new__", "cls", ...passed())))],
      isMutable ? 0.2 : 0.8,
    ),
    ...dice.some(
      [def("__init__", "self, value, tag=0", ...start, assign("self.tag", "tag"))],
      isMutable ? 0.9 : 0.6,
    ),
  ]);
  const made = dice.sample<Argument[]>(
    [[plain], [plain, 1], [plain, keyword("tag", 1)], [keyword("value", plain)]],
    2,
  );
  if (!builder.once("describe", DESCRIBE)) return;
  defineAndUse(
    builder,
    [defineClass("Sub", [name], ...members)],
    made.map((given) =>
      each(list(describe("made"), call("getattr", "made", str("tag"), null)), "made", [
        call("Sub", ...given),
      ]),
    ),
  );
}
