import {
  assign,
  binary,
  bytes,
  call,
  defineClass,
  item,
  list,
  slice,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, HUGE, LABEL, type Protocol } from "../hooks.js";
import { defineAndUse, usableMembers } from "../parts/own-classes.js";
import { reportingHook, resultOf } from "../parts/special-methods.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

const INDEX: Hook = {
  name: "__index__",
  signature: "self",
  good: [1, 1, -1],
  bad: [str("1"), true, HUGE, 1.5, "self"],
};

const INT: Hook = { name: "__int__", signature: "self", good: [4], bad: [str("4"), true, 1.5, "self"] };

const TRUNC: Hook = { name: "__trunc__", signature: "self", good: [5], bad: [str("5"), 1.5, "self"] };

const FLOAT: Hook = { name: "__float__", signature: "self", good: [2.5], bad: [2, str("2.5"), "self"] };

const COMPLEX: Hook = {
  name: "__complex__",
  signature: "self",
  good: [call("complex", 1, 2)],
  bad: [1.5, str("1j"), "self"],
};

const BYTES: Hook = { name: "__bytes__", signature: "self", good: [bytes("own")], bad: [str("own"), 1] };

const rounding = (name: string): Hook => ({ name, signature: "self, *digits", good: [LABEL] });

const CONVERSIONS: readonly (readonly [readonly Hook[], readonly ((value: Term) => Term)[]])[] = [
  [
    [INDEX, INT],
    [
      (value) => item(list(str("first"), str("second")), value),
      (value) => item(list(1, 2, 3), slice(value, null)),
      (value) => binary(list(0), "*", value),
      (value) => call("operator.index", value),
      (value) => call("bin", value),
    ],
  ],
  [[INT, INDEX, TRUNC], [(value) => call("int", value)]],
  [[FLOAT, INDEX], [(value) => call("repr", call("float", value))]],
  [[COMPLEX, FLOAT, INDEX], [(value) => call("repr", call("complex", value))]],
  [[BYTES, INDEX], [(value) => call("list", call("bytes", value))]],
  [
    [rounding("__round__")],
    [
      (value) => call("round", value),
      (value) => call("round", value, 1),
      (value) => call("round", value, null),
    ],
  ],
  [
    [rounding("__floor__"), rounding("__ceil__"), TRUNC, FLOAT],
    ["math.floor", "math.ceil", "math.trunc"].map((callee) => (value: Term) => call(callee, value)),
  ],
];

function drawConversions({ dice }: CaseBuilder): Protocol {
  const [hooks, uses] = dice.prefer(CONVERSIONS, ([hooks]) => hooks.includes(INDEX), 0.5);
  return { hooks, use: (_, receiver) => show(dice.pick(uses)(receiver.name)) };
}

/** An object that could be converted in many ways shows which hook each conversion prefers. */
function convertEveryWay(builder: CaseBuilder): void {
  const { dice } = builder;
  const chosen = dice.sample(CONVERSIONS, 4);
  const hooks = dice.some([...new Set(chosen.flatMap(([hooks]) => hooks))], 0.7);
  const members = hooks.map(({ name }) => reportingHook("Holder", name, resultOf(name)));
  defineAndUse(
    builder,
    [defineClass("Holder", [], ...usableMembers(builder, members)), assign("subject", call("Holder"))],
    chosen.map(([, uses]) => show(dice.pick(uses)("subject"))),
  );
}

/** Each hook, the type that it should give, what makes one, and operations that call the hook. */
const RESULT_TYPES: readonly (readonly [hook: string, type: string, contents: Term, ...uses: Term[]])[] = [
  ["__int__", "int", 4, call("int", "subject")],
  [
    "__index__",
    "int",
    1,
    call("int", "subject"),
    call("float", "subject"),
    call("operator.index", "subject"),
  ],
  ["__trunc__", "int", 5, call("int", "subject"), call("math.trunc", "subject")],
  ["__float__", "float", 2.5, call("float", "subject"), call("complex", "subject")],
  ["__complex__", "complex", 2, call("complex", "subject")],
  ["__bytes__", "bytes", bytes("1"), call("bytes", "subject"), call("int.from_bytes", "subject", str("big"))],
];

/** A result may be of a subclass, or only convertible in its turn. Some operations keep it, and some copy or refuse it. */
function convertTwice(builder: CaseBuilder): void {
  const { dice } = builder;
  const [hook, type, contents, ...uses] = dice.pick(RESULT_TYPES);
  const isSubclass = dice.chance(0.65);
  const inner = dice.some(["__index__", hook], 0.6).map((name) => reportingHook("Sub", name, resultOf(name)));
  defineAndUse(
    builder,
    [
      defineClass("Sub", isSubclass ? [type] : [], ...usableMembers(builder, inner)),
      defineClass(
        "Holder",
        [],
        reportingHook("Holder", hook, call("Sub", ...(isSubclass ? [contents] : []))),
      ),
      assign("subject", call("Holder")),
    ],
    uses.map(show),
  );
}

export const conversions: FeatureModule<"conversions"> = {
  name: "conversions",
  summary: "__index__, __int__, __float__, __bytes__ and rounding",
  signs: { words: "__index__ __int__ __float__ __bytes__ __round__ __trunc__ __floor__ __ceil__ round" },
  probes: [
    withA("def __int__(self): return 1", "int(A())"),
    withA("def __float__(self): return 1.5", "float(A())"),
    withA("def __index__(self): return 1", "[2, 3][A()]"),
    withA("def __round__(self): return 1", "round(A())"),
    withA("def __bytes__(self): return b'a'", "bytes(A())"),
  ],
  hooks: drawConversions,
  steps: [
    { name: "convert-every-way", weight: 4, generate: convertEveryWay },
    { name: "convert-twice", weight: 4, generate: convertTwice },
  ],
};
