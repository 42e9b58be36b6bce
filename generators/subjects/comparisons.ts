/** Rich comparison, and hashing with its link to equality. */

import {
  assign,
  call,
  compare,
  dict,
  each,
  item,
  type Line,
  list,
  send,
  set,
  str,
  type Term,
} from "../../program/build.js";
import type { CompareOperator } from "../../program/syntax.js";
import { type Hook, HUGE, LABEL, type Protocol } from "../hooks.js";
import type { Scene } from "../scene.js";
import { show } from "../show.js";
import { NOT_IMPLEMENTED, operands } from "./operators.js";

export const comparisonHook = (stem: string): Hook => ({
  name: `__${stem}__`,
  signature: "self, other",
  good: [LABEL, true, false, NOT_IMPLEMENTED, NOT_IMPLEMENTED],
  bad: [null, 0, "self"],
});

const COMPARISONS: readonly (readonly (readonly [CompareOperator, string])[])[] = [
  [
    ["==", "eq"],
    ["!=", "ne"],
  ],
  [
    ["==", "eq"],
    ["!=", "ne"],
  ],
  [
    ["<", "lt"],
    [">", "gt"],
  ],
  [
    ["<=", "le"],
    [">=", "ge"],
  ],
];

export function comparisons({ dice }: Scene): Protocol {
  const pair = dice.pick(COMPARISONS);
  return {
    hooks: pair.map(([, stem]) => comparisonHook(stem)),
    use: (scene, thing) => {
      const [left, right] = operands(scene, thing);
      const [operator, stem] = dice.pick(pair);
      if (dice.chance(0.4))
        return [show(compare(left, operator, right)), show(compare(right, operator, left))];
      const compared = dice.weighted<() => Term>([
        [14, () => compare(left, operator, right)],
        [1, () => call(`operator.${stem}`, left, right)],
        [1, () => call(`object.__${stem}__`, left, right)],
        [1, () => compare([left], operator, [right])],
        [stem === "eq" ? 2 : 0, () => compare(left, "in", list(right))],
        [stem === "lt" ? 1 : 0, () => call("max", left, right)],
      ])();
      return show(compared);
    },
  };
}

/** A dictionary asks a key for its hash once, and for equality only when hashes meet. */
function useTable(scene: Scene, left: Term, right: Term): Line[] {
  const changes = [
    assign(item("table", right), 3),
    send("table", "pop", right, null),
    send("table", "update", dict([right, 4])),
    assign("table", send("table", "copy")),
    send("table", "clear"),
  ];
  return [
    assign("table", dict([str("k"), 1])),
    assign(item("table", left), 2),
    ...scene.dice.sample(changes, 2),
    list(call("sorted", send("table", "values")), compare(left, "in", "table")),
  ];
}

export const HASHING: Protocol = {
  hooks: [
    { name: "__hash__", signature: "self", good: [7, 7, -1], bad: [str("7"), true, HUGE, 1.5, null] },
    comparisonHook("eq"),
  ],
  use: (scene, thing) => {
    const [left, right] = operands(scene, thing);
    return scene.dice.weighted<() => Line | Line[]>([
      // A default hash is an address, and is left out by being too large.
      [6, () => each("n", "n", list(call("hash", thing.name)), compare("n", "in", call("range", -999, 999)))],
      [2, () => compare(`${thing.name}.__hash__`, "is", null)],
      [1, () => call("len", set(left, right))],
      [1.5, () => useTable(scene, left, right)],
      [1, () => send(dict([left, str("found")]), "get", right)],
    ])();
  },
};
