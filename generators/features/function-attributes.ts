import {
  type Argument,
  assign,
  call,
  compare,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { isOnFunction } from "../inspection/queries.js";
import { collidingName, read } from "../parts/attributes.js";
import { examining } from "../parts/builtin-objects.js";
import { callByHand } from "../parts/descriptors.js";
import { withG } from "../parts/functions.js";
import { lines, withA } from "../probe-text.js";
import { builtinRepr, show } from "../show.js";

const FUNCTION_FIELDS: readonly (readonly [string, readonly Term[]])[] = [
  ["__name__", [str("renamed")]],
  ["__qualname__", [str("Outer.renamed")]],
  ["__doc__", [str("Changed.")]],
  ["__module__", [str("elsewhere")]],
  ["__defaults__", [[5], [5, 6], []]],
  ["__kwdefaults__", [dict([str("flag"), 7]), dict()]],
  ["__dict__", [dict([str("tag"), 1])]],
  ["__annotations__", [dict([str("k"), 1])]],
  ["__closure__", [[]]],
  ["__globals__", [dict()]],
  ["tag", [2]],
];

const CALLS: readonly (readonly Argument[])[] = [
  [],
  [],
  [3],
  [3, 4],
  [keyword("k", 3)],
  [keyword("flag", 3)],
  [keyword("flags", 3)],
  [keyword("Flag", 3)],
  [keyword("K", 3)],
  [keyword("galf", 3)],
  ["*g"],
  ["**g"],
  [3, keyword("k", 3)],
];

function useFunction(builder: CaseBuilder): void {
  const { dice } = builder;
  const [field, values] = dice.pick(FUNCTION_FIELDS);
  const place = dot("g", field);
  const change = dice.weighted<Line[]>([
    [5, [assign(place, dice.pick(values))]],
    [2, [assign(place, dice.pick([1, null]))]],
    [2, [del(place)]],
    [2, []],
  ]);
  const code = ["co_name", "co_argcount", "co_kwonlyargcount", "co_varnames", "co_freevars"].map(
    (name) => `g.__code__.${name}`,
  );
  const seen = dice.weighted<Term>([
    [5, call("g", ...dice.some(["a"], 0.8), ...dice.pick(CALLS))],
    [
      1,
      builder.usable([
        "g.__name__",
        ...code,
        dot(item("g.__closure__", 0), "cell_contents"),
        compare("g.__globals__", "is", call("globals")),
      ]),
    ],
    [1, builtinRepr("g")],
    [1, dot(call(call("functools.wraps", "g"), lambda("", 0)), dice.pick([field, "__wrapped__"]))],
  ]);
  if (!withG(builder, ...change, show(place), show(seen))) withG(builder, show(seen));
}

function useMethod(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, type } = builder.anyObject();
  const bind = (self: Term) =>
    dice.chance(0.7) ? send("g", "__get__", self) : call("types.MethodType", "g", self);
  const method = bind(name);
  if (!builder.allows([method])) return;
  const step = dice.weighted<Line>([
    [
      2,
      show(
        builder.usable([
          dot(method, "__self__"),
          compare(dot(method, "__func__"), "is", "g"),
          dot(method, "__name__"),
          dot(method, "__doc__"),
        ]),
      ),
    ],
    [
      2,
      list(
        compare(method, "==", bind(name)),
        compare(method, "!=", bind(builder.anyObject().name)),
        compare(method, "==", "g"),
      ),
    ],
    [1, compare(call("hash", method), "==", call("hash", bind(name)))],
    [2, show(call(method, ...dice.pick(CALLS)))],
    [
      builder.has("builtin-special-methods") ? 1 : 0,
      show(call(send(method, "__get__", "b", type?.name ?? "type"))),
    ],
    [1, show(callByHand(builder, "g"))],
    [1, show(dot(method, "tag"))],
    [1, assign(dot(method, dice.pick(["tag", "__self__", "__doc__"])), 1)],
    [1, show(call("types.MethodType", ...dice.pick<Term[]>([[1, name], ["g", null], ["g"]])))],
    [1, builtinRepr(method)],
  ]);
  withG(builder, step);
}

/** Of several parameters that are near a misspelt keyword, the nearest is suggested. */
function misspellKeyword(builder: CaseBuilder): void {
  const { dice } = builder;
  const near = ["value", "values", "valued", "Value", "valves", "vales"];
  const [given = "", ...names] = dice.sample(near, 4);
  builder.add(call(lambda(names.map((name) => `${name}=0`).join(", "), 0), keyword(given, 1)));
}

/** Each read of a method makes a new one, equal to the last. */
function compareReads(builder: CaseBuilder): void {
  const receiver = builder.anyObject();
  const name = collidingName(builder, receiver);
  const found = read(builder, receiver, name);
  builder.add(
    show(
      builder.usable([
        compare(found, "==", read(builder, builder.anyObject(), name)),
        call("getattr", found, str("__self__"), null),
      ]),
    ),
  );
}

export const functionAttributes: FeatureModule<"function-attributes"> = {
  name: "function-attributes",
  summary: "Functions and bound methods as objects",
  themeChance: 0.12,
  signs: {
    words:
      "__code__ __defaults__ __kwdefaults__ __closure__ __globals__ __self__ __func__ __wrapped__ types.MethodType types.BuiltinMethodType functools",
    writes: { "*": isOnFunction },
  },
  probes: [
    withA("def f(self): pass", "A().f.__func__ is A.f"),
    lines("def f(x=1): pass", "f.__defaults__"),
    lines("def f(): pass", "f.x = 1", "f.x"),
    lines("def f(): pass", "f.__name__"),
    withA("def f(self): pass", "a = A()", "a.f == a.f"),
  ],
  steps: [
    { name: "use-function", weight: 6, generate: useFunction },
    { name: "use-bound-method", weight: 6, generate: useMethod },
    { name: "misspell-keyword", weight: 0.7, generate: misspellKeyword },
    { name: "compare-reads", weight: 2, generate: compareReads },
    examining("examine-function", 2.5, {
      makers: ["g", lambda("", 0)],
      fields:
        "__name__ __qualname__ __doc__ __module__ __defaults__ __kwdefaults__ __dict__ __annotations__ __annotate__ __type_params__ __closure__ __code__",
      methods: "__get__ __call__",
    }),
    examining("examine-bound-method", 2.5, {
      makers: [
        send("g", "__get__", "a"),
        call("types.MethodType", call("functools.partial", "g"), 1),
        call("types.MethodType", "callable", "a"),
      ],
      fields: "__func__ __self__ __name__ __class__ tag",
      methods: "__get__ __call__ __eq__ __lt__ __getattribute__",
    }),
  ],
};
