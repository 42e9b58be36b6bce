import { binary, bytes, call, item, list, slice, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, HUGE, LABEL, type Protocol } from "../hooks.js";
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
};
