import {
  type Argument,
  assign,
  call,
  def,
  defineClass,
  dict,
  dot,
  item,
  keyword,
  type Line,
  list,
  returns,
  send,
  set,
  str,
  type Term,
} from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { defineAndUse, say, usableMembers } from "../../parts/own-classes.js";
import { drawProtocolNumber, reduced, remade, unfold } from "../../parts/reductions.js";
import { reportingHook } from "../../parts/special-methods.js";
import { lines } from "../../probe-text.js";
import { show } from "../../show.js";

const HOLDER = defineClass("Holder", [], assign("__slots__", [str("x")]), def("f", "self"));

/** Some are found again by name, some are made again from their parts, and the rest refuse. */
const OBJECTS: readonly Term[] = [
  dot(call("Holder"), "f"),
  "Holder.x",
  "Holder.f",
  "Holder",
  "Holder.__dict__",
  "str.upper",
  "int.__add__",
  "dict.fromkeys",
  "object.__new__",
  "len",
  dot(list(1), "append"),
  dot(list(1), "__len__"),
  call("range", 1, 5),
  call("slice", 1, "a"),
  call("types.SimpleNamespace", keyword("x", 1)),
  set(1),
  call("frozenset", list(1)),
  call("property"),
  call("staticmethod", "len"),
  call("object"),
  send(dict(), "keys"),
  "NotImplemented",
  "Ellipsis",
  null,
  true,
  [1],
];

function reduceBuiltinObjects(builder: CaseBuilder): void {
  const { dice } = builder;
  const uses = dice.sample(OBJECTS, 4).map((object) => {
    const reduction = call(dot(call("type", object), "__reduce_ex__"), object, drawProtocolNumber(builder));
    return unfold(builder, dice.chance(0.3) ? send(object, "__reduce__") : reduction);
  });
  defineAndUse(builder, [HOLDER], uses);
}

const EXCEPTIONS: readonly (readonly [string, ...Argument[]])[] = [
  ["Exception"],
  ["ValueError", str("why"), 2],
  ["StopIteration", 1],
  ["AttributeError", str("why")],
  ["AttributeError", keyword("name", str("x")), keyword("obj", 1)],
  ["ImportError", str("why"), keyword("name", str("unit"))],
  ["OSError", 2, str("why"), str("file")],
  ["OSError", 2, str("why"), str("file"), null, str("other")],
];

function reduceException(builder: CaseBuilder): void {
  const { dice } = builder;
  const [base, ...given] = dice.pick(EXCEPTIONS);
  const members = [
    def("__init__", "self, *args, **kwargs", send(base, "__init__", "self", str("own"))),
    reportingHook("Sub", "__setattr__", null),
  ];
  const state = dice.pick([
    dict([str("y"), 1], [str("args"), [5]]),
    dict([str("y"), 1]),
    dict([1, 1]),
    list(),
    null,
  ]);
  const reduction = reduced("subject", drawProtocolNumber(builder));
  defineAndUse(
    builder,
    [
      defineClass("Sub", [base], ...usableMembers(builder, dice.some(members, 0.25))),
      assign("subject", "Sub"),
      assign("subject", call("Sub", ...given)),
    ],
    [
      ...dice.some([assign("subject.x", builder.freshValue())], 0.75),
      unfold(builder, reduction),
      send("subject", "__setstate__", state),
      dice.pick([unfold(builder, reduction), remade(reduction)]),
    ],
  );
}

/** An iterator that reads by index is reduced to its sequence and its place. */
function reduceIterator(builder: CaseBuilder): void {
  const { dice } = builder;
  const sequence = defineClass(
    "Holder",
    [],
    def("__len__", "self", say("Holder.__len__"), returns(2)),
    def("__getitem__", "self, key", returns(item(list(str("first"), str("second")), "key"))),
  );
  const advance = show(call("next", "subject", null));
  const reduction = unfold(builder, send("subject", "__reduce__"));
  const move = send("subject", "__setstate__", dice.pick([0, 1, 7, -3, str("1"), 2 ** 70]));
  const start: Line[] = Array.from({ length: dice.between(0, 3) }, () => advance);
  defineAndUse(
    builder,
    [sequence, assign("subject", call(dice.pick(["iter", "reversed"]), call("Holder")))],
    [...start, reduction, move, reduction, advance],
  );
}

export const builtinReducers: FeatureModule<"builtin-reducers"> = {
  name: "builtin-reducers",
  summary: "The __reduce__ of methods, descriptors, exceptions and iterators",
  requires: ["reduction"],
  isFine: true,
  signs: {
    attributes: {
      "__reduce__ __setstate__": ({ object }, scope) => scope.valueOf(object).kind === "builtin",
    },
    rules: ["reduce.built-in", "state.restored"],
  },
  probes: [
    lines("ValueError(1).__reduce__()[1]"),
    lines("str.upper.__reduce__()[1][1]"),
    lines("set().__reduce__()[0] is set"),
  ],
  steps: [
    { name: "reduce-builtin-objects", weight: 6, generate: reduceBuiltinObjects },
    { name: "reduce-exception", weight: 7, generate: reduceException },
    { name: "reduce-iterator", weight: 2, generate: reduceIterator },
  ],
};
