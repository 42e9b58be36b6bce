/** Objects used as integers, floats and bytes, and rounded. */

import { binary, bytes, call, item, list, slice, str, type Term } from "../../program/build.js";
import { type Hook, HUGE, LABEL, type Protocol } from "../hooks.js";
import type { Scene } from "../scene.js";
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

export function conversions({ dice }: Scene): Protocol {
  const [hooks, uses] = dice.prefer(CONVERSIONS, ([hooks]) => hooks.includes(INDEX), 0.5);
  return { hooks, use: (_, thing) => show(dice.pick(uses)(thing.name)) };
}
