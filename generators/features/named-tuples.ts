import {
  annotate,
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  del,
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
import type { FeatureModule } from "../feature-module.js";
import {
  anyDescriptor,
  defineAndSample,
  drawBase,
  fieldsOf,
  isMixin,
  matchPositions,
  namesOf,
  showUsable,
} from "../parts/library-classes.js";
import { say, usableMembers } from "../parts/own-classes.js";
import { duplicated, showTwin } from "../parts/round-trips.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

function drawPair(builder: CaseBuilder): Line {
  const { dice } = builder;
  const made = (fields: Term, ...options: Parameters<typeof call>[1][]) =>
    assign("Pair", call("collections.namedtuple", str("Pair"), fields, ...options));
  const typed = [annotate("x", "int"), annotate("y", "int", 7), def("f", "self", returns("self.y"))];
  const choices: (readonly [number, Line])[] = [
    [5, made(dice.pick([str("x y"), list(str("x"), str("y")), str("x, y")]))],
    [2, made(str("x y"), keyword("defaults", [7]))],
    [
      1,
      made(str(dice.pick(["x x", "x _y", "x def", "x count"])), ...dice.some([keyword("rename", true)], 0.7)),
    ],
    [4, defineClass("Pair", ["typing.NamedTuple"], ...typed)],
  ];
  return dice.weighted(choices.filter(([, line]) => builder.allows([line])));
}

function drawHeir(builder: CaseBuilder): Line {
  const { dice } = builder;
  const swapped = send(call("super", "Couple", "cls"), "__new__", "cls", "y", "x");
  const members = [
    assign("__slots__", []),
    assign("y", anyDescriptor(builder)),
    def("__new__", "cls, x, y", say("Couple.__new__", "x", "y"), returns(swapped)),
    def("__getitem__", "self, key", returns(str("Couple.__getitem__"))),
    def("__iter__", "self", say("Couple.__iter__"), returns(call("iter", list(5, 6)))),
  ];
  const bases = dice.sample(["Pair", ...namesOf(drawBase(builder, 0.7, isMixin))], 2);
  return defineClass("Couple", bases, ...usableMembers(builder, dice.some(members, 0.25)));
}

function usesOf(builder: CaseBuilder, kind: string): (Line | Line[])[] {
  const { dice } = builder;
  const pair = call(kind, 1, 2);
  const state = (made: Term) => showTwin(builder, made, ...fieldsOf("twin", ["x", "y", "z"]));
  const place = dot("pair", dice.pick(["x", "x", "z"]));
  return [
    state(pair),
    state(
      call(kind, ...dice.pick([[1], [1, 2, 3], [keyword("y", 2), keyword("x", 1)], [1, keyword("x", 1)]])),
    ),
    show([item(pair, 0), item(pair, -1), call("len", pair), each("part", "part", pair)]),
    call("repr", pair),
    show([compare(pair, "==", [1, 2]), compare([1, 3], ">", pair), call("len", set(pair, [1, 2]))]),
    showUsable(builder, call("type", binary(pair, "+", [3])), call("isinstance", pair, "tuple")),
    [assign("pair", pair), dice.pick([assign(place, 5), del(place)]), state("pair")],
    showUsable(
      builder,
      ...fieldsOf(kind, ["__slots__", "__match_args__"]),
      call("hasattr", pair, str("__dict__")),
    ),
    show(send("Pair.x", "__get__", dice.pick([pair, [8, 9], [], builder.anyInstance().name]))),
    state(send(pair, "_replace", keyword(dice.pick(["x", "y", "z"]), 5))),
    state(send(kind, "_make", dice.pick([list(3, 4), list(3), pair]))),
    show([dot(kind, "_fields"), call("list", send(send(pair, "_asdict"), "items"))]),
    state(duplicated(builder, pair)),
    matchPositions(pair, "Pair"),
    state(call("copy.replace", pair, keyword("y", 5))),
  ];
}

function defineNamedTuple(builder: CaseBuilder): void {
  const hasHeir = builder.dice.chance(0.65);
  const definitions = [drawPair(builder), ...(hasHeir ? [drawHeir(builder)] : [])];
  const names = hasHeir ? ["Pair", "Couple"] : ["Pair"];
  builder.reserve("pair", null);
  defineAndSample(builder, names, definitions, usesOf(builder, hasHeir ? "Couple" : "Pair"), 8);
}

const PAIR = lines("import collections", "A = collections.namedtuple('A', ['x', 'y'])");

export const namedTuples: FeatureModule<"named-tuples"> = {
  name: "named-tuples",
  summary: "Named tuples and their subclasses",
  isUnmodelled: true,
  themeChance: 0.04,
  modules: ["collections"],
  signs: { words: "collections.namedtuple typing.NamedTuple" },
  probes: [`${PAIR}A(1, 2).y\n`, `${PAIR}A(1, 2)[0]\n`],
  steps: [{ name: "define-named-tuple", weight: 10, generate: defineNamedTuple }],
};
